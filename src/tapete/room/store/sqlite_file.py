"""A SQLite database as a file: where it is, whether it is sound, and putting a new one in place.

Nothing here opens the file but through SQLite: closing it would drop the process's locks on it.
"""

import glob
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import sqlalchemy as sa

from tapete.room.errors import CannotStart
from tapete.room.store import faults

_JOURNALS = ("-wal", "-shm", "-journal")


def file_of(url: str | sa.URL) -> Path | None:
    """With symbolic links followed, so that one file has one name. None if it is not SQLite's."""
    try:
        url = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise CannotStart("bad-database", cause=faults.words_of(error)) from None
    if url.get_backend_name() != "sqlite":
        return None
    name = url.database
    if not name or ":memory:" in name or url.query.get("mode") == "memory":
        raise CannotStart("memory-database")
    if name.startswith("file:") and "uri" in url.query:
        name = url2pathname(urlsplit(name).path)
    return Path(os.path.realpath(name))


def beside(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def journals_of(file: Path) -> list[Path]:
    return [beside(file, suffix) for suffix in _JOURNALS]


def unwritable(file: Path) -> Path | None:
    """The first of its folder, itself and its journals that is there and cannot be written."""
    for path in (file.parent, file, *journals_of(file)):
        if not os.access(path, os.W_OK) and os.access(path, os.F_OK):
            return path
    return None


def require_writable(file: Path) -> None:
    if path := unwritable(file):
        raise CannotStart("read-only-file", path=str(path))
    if not os.access(file.parent, os.F_OK):
        raise CannotStart("no-data-folder", folder=str(file.parent))


def require_content(file: Path) -> None:
    """SQLite would take an empty file for a new database, and delete the journal beside it."""
    if not file.is_file():
        raise CannotStart("no-database", path=str(file))
    if not file.stat().st_size:
        raise CannotStart("empty-database", path=str(file))


def prepare(connection: sqlite3.Connection) -> None:
    # One value that is not UTF-8 would fail a whole query, and be quoted in the log.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    # A damaged page is noticed as it is read, before a write can spread the damage.
    connection.execute("PRAGMA cell_size_check=ON")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA checkpoint_fullfsync=ON")
    # In WAL mode, only FULL keeps a commit through a power cut.
    connection.execute("PRAGMA synchronous=FULL")


def first_damage(connection: sqlite3.Connection) -> str | None:
    """Reads every page, and says in SQLite's words what is wrong with the first bad one."""
    try:
        (found,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if faults.cause_of(error) != "damaged":
            raise
        return faults.words_of(error)
    return None if found == "ok" else str(found).splitlines()[-1]


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """A file to build a database in. It takes the other's name only once it is whole."""
    stem = f".{file.name}.partial-"
    # A process that was killed may have left one. Each has its own, so none renames another's.
    _remove(*file.parent.glob(f"{glob.escape(stem)}*"))
    draft = file.with_name(stem + secrets.token_hex(4))
    try:
        # It will hold every hand in play.
        draft.touch(0o600, exist_ok=False)
        yield draft
        # SQLite would apply an earlier database's journal to this one.
        _remove(*journals_of(file))
        draft.replace(file)
        _sync_folder(file.parent)
    finally:
        _remove(draft, *journals_of(draft))


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """SQLite has synced what the file holds, but its new name is in the folder."""
    # Windows and some network drives cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
