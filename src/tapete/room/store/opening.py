"""Opening the database: making sure of it, and bringing it up to date."""

import logging
import sqlite3
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy.exc import SQLAlchemyError

from tapete.room.errors import CannotStart
from tapete.room.store import faults, sqlite_file
from tapete.room.store.backfill import batches_to_index, index_logs
from tapete.room.store.schema import uptime

_log = logging.getLogger(__name__)

FILE_NAME = "tapete.sqlite3"
# Any number of our own, on which processes that start together wait to migrate.
_MIGRATION_LOCK = 8642
# In bytes. Reading every page of a larger file would delay the start, so the open room does it.
_CHECKED_AT_ONCE = 16 * 2**20


def sqlite_url(folder: Path) -> str:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(
            "bad-data-folder", folder=str(folder), cause=str(error.strerror)
        ) from None
    return url_of(folder.resolve() / FILE_NAME)


def url_of(file: Path) -> str:
    return sa.URL.create("sqlite", database=str(file)).render_as_string()


def connect(url: str) -> tuple[sa.Engine, bool]:
    """Also says whether it is a SQLite file whose pages have yet to be checked."""
    file, engine = sqlite_file.file_of(url), None
    try:
        engine = engine_for(url)
        unchecked = file is not None and not _make_sure_of(file, engine)
        bring_up_to_date(engine)
        _try_a_write(engine)
    except (CannotStart, CommandError, SQLAlchemyError, sqlite3.Error, OSError) as error:
        if engine:
            engine.dispose()
        raise refusal_for(error, file) from None
    return engine, unchecked


def refusal_for(error: Exception, file: Path | None) -> CannotStart:
    if isinstance(error, CannotStart):
        return error
    if isinstance(error, CommandError):
        return CannotStart("newer-database")
    cause, words = faults.cause_of(error), faults.words_of(error)
    if cause == "damaged" and file:
        return CannotStart("damaged-database", path=str(file), cause=words)
    if cause == "read-only":
        return CannotStart("read-only-database", cause=words)
    return CannotStart("bad-database", cause=words)


def bring_up_to_date(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        _wait_for_other_processes(connection)
        migrate(connection, "head")
        batches = batches_to_index(connection)
    for batch in batches:
        with engine.begin() as connection:
            _wait_for_other_processes(connection)
            index_logs(connection, batch)


def migrate(connection: sa.Connection, revision: str) -> None:
    """In the caller's transaction, so a migration that is cut short has changed nothing."""
    command.upgrade(_migrations(connection=connection), revision)


def revisions() -> list[str]:
    """The oldest first."""
    scripts = ScriptDirectory.from_config(_migrations()).walk_revisions()
    return [script.revision for script in scripts][::-1]


def engine_for(url: str) -> sa.Engine:
    try:
        engine = _engine(sa.make_url(url))
    except (ImportError, ValueError) as error:
        raise CannotStart("bad-database", cause=faults.words_of(error)) from None
    if engine.dialect.name == "sqlite":
        sa.event.listen(engine, "connect", _prepare_sqlite)
        sa.event.listen(engine, "begin", _begin_sqlite)
    return engine


def _make_sure_of(file: Path, engine: sa.Engine) -> bool:
    """Creates the file, or refuses one that is not fit. Returns whether all its pages are sound."""
    sqlite_file.require_writable(file)
    if not file.exists():
        _create(file)
        return True
    sqlite_file.require_content(file)
    with engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    # A migration must never run over damage, however long the check takes.
    if file.stat().st_size > _CHECKED_AT_ONCE and revision == revisions()[-1]:
        return False
    with closing(sqlite3.connect(file)) as checking:
        if damage := sqlite_file.first_damage(checking):
            raise CannotStart("damaged-database", path=str(file), cause=damage)
    if revision is None:
        _log.warning("%s holds no room, so a new one starts in it", file, extra={"event": "new"})
    return True


def _create(file: Path) -> None:
    """Under another name, so that a kill leaves no empty file for the next start to refuse."""
    with sqlite_file.draft_of(file) as draft:
        engine = engine_for(url_of(draft))
        try:
            bring_up_to_date(engine)
        finally:
            engine.dispose()


def _try_a_write(engine: sa.Engine) -> None:
    try:
        with engine.begin() as connection:
            connection.execute(uptime.update().values(alive=uptime.c.alive))
    except SQLAlchemyError as error:
        # On a full disk the room still opens, and says so at /healthz.
        if faults.cause_of(error) == "read-only":
            raise


def _migrations(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def _wait_for_other_processes(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def _engine(url: sa.URL) -> sa.Engine:
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        # Writes keep to one connection, as each write empties the others' caches.
        return sa.create_engine(url, hide_parameters=True, pool_use_lifo=True)
    if find_spec("psycopg") is None:
        raise CannotStart("no-postgres-driver")
    # It warns again of each failed group of writes, which the store has dealt with.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    # A server that has vanished must fail a move, not hold every table for minutes.
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
    url = url.set(drivername="postgresql+psycopg", query={**timeouts, **url.query})
    return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)


def _prepare_sqlite(connection: Any, _record: object) -> None:
    # The driver would not put a migration's DDL in the transaction, so we begin them ourselves.
    connection.isolation_level = None
    sqlite_file.prepare(connection)
    connection.execute("PRAGMA journal_mode=WAL")
    # Each table in play writes to a page of its own, again and again.
    connection.execute("PRAGMA cache_size=-16000")
    connection.execute("PRAGMA wal_autocheckpoint=4000")


def _begin_sqlite(connection: Any) -> None:
    connection.connection.driver_connection.execute("BEGIN")
