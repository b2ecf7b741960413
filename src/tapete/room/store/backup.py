"""Copying a SQLite database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tapete.room.errors import CannotStart


def back_up(database: Path, target: Path) -> None:
    """A consistent copy in one file, while the room goes on playing."""
    if not database.is_file():
        raise CannotStart("no-database", path=str(database))
    if target.exists():
        raise CannotStart("backup-exists", path=str(target))
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        # It holds every hand in play.
        partial.touch(0o600)
        with closing(sqlite3.connect(database)) as room, closing(sqlite3.connect(partial)) as copy:
            room.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotStart("backup-failed", path=str(target), cause=str(cause)) from None
    finally:
        if partial.exists():
            partial.unlink()
