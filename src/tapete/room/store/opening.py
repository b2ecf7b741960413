"""Opening the database, and bringing it up to date."""

import logging
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import SQLAlchemyError

from tapete.room.errors import CannotStart
from tapete.room.store.backfill import index_some_logs

FILE_NAME = "tapete.sqlite3"
# Any number of our own, on which processes that start together wait to migrate.
_MIGRATION_LOCK = 8642


def sqlite_url(folder: Path) -> str:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(
            "bad-data-folder", folder=str(folder), cause=str(error.strerror)
        ) from None
    url = sa.URL.create("sqlite", database=str(folder.resolve() / FILE_NAME))
    return url.render_as_string()


def connect(url: str) -> sa.Engine:
    try:
        engine = _engine(sa.make_url(url))
        if engine.dialect.name == "sqlite":
            sa.event.listen(engine, "connect", _prepare_sqlite)
            sa.event.listen(engine, "begin", _begin_sqlite)
        with engine.begin() as connection:
            _wait_for_other_processes(connection)
            migrate(connection, "head")
        more = True
        while more:
            with engine.begin() as connection:
                _wait_for_other_processes(connection)
                more = index_some_logs(connection)
    except CannotStart:
        raise
    except CommandError:
        raise CannotStart("newer-database") from None
    except (SQLAlchemyError, ImportError, ValueError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise CannotStart("bad-database", cause=cause) from None
    return engine


def migrate(connection: sa.Connection, revision: str) -> None:
    """In the caller's transaction, so a migration that is cut short has changed nothing."""
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, revision)


def _wait_for_other_processes(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() == "sqlite" and _is_in_memory(url):
        raise CannotStart("memory-database")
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


def _is_in_memory(url: sa.URL) -> bool:
    return not url.database or ":memory:" in url.database or url.query.get("mode") == "memory"


def _prepare_sqlite(connection: Any, _record: object) -> None:
    # The driver would not put a migration's DDL in the transaction, so we begin them ourselves.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    # In WAL mode, only FULL keeps a commit through a power cut.
    connection.execute("PRAGMA synchronous=FULL")
    # Each table in play writes to a page of its own, again and again.
    connection.execute("PRAGMA cache_size=-16000")
    connection.execute("PRAGMA wal_autocheckpoint=4000")


def _begin_sqlite(connection: Any) -> None:
    connection.connection.driver_connection.execute("BEGIN")
