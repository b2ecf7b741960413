"""Copying a SQLite database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tapete.room.errors import CannotStart
from tapete.room.store import faults, sqlite_file

_ROOMS_TABLES = "SELECT count(*) FROM sqlite_master WHERE name IN ('alembic_version', 'entries')"


def back_up(database: Path, target: Path) -> None:
    """A consistent, checked copy in one file, while the room goes on playing. Or no file at all."""
    try:
        sqlite_file.require_content(database)
        if target.exists():
            raise CannotStart("backup-exists", path=str(target))
        with closing(sqlite3.connect(database)) as room:
            _require_a_room(room, database)
            with sqlite_file.draft_of(target) as draft, closing(sqlite3.connect(draft)) as copy:
                sqlite_file.prepare(copy)
                room.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
                # Pages are copied unread, damage and all.
                if damage := sqlite_file.first_damage(copy):
                    raise CannotStart("damaged-database", path=str(database), cause=damage)
    except (OSError, sqlite3.Error) as error:
        raise _refusal(error, database, target) from None


def _require_a_room(room: sqlite3.Connection, database: Path) -> None:
    if room.execute(_ROOMS_TABLES).fetchone() != (2,):
        raise CannotStart("foreign-database", path=str(database))


def _refusal(error: Exception, database: Path, target: Path) -> CannotStart:
    cause = faults.words_of(error)
    if faults.cause_of(error) == "damaged":
        return CannotStart("damaged-database", path=str(database), cause=cause)
    return CannotStart("backup-failed", database=str(database), path=str(target), cause=cause)
