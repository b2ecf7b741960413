"""Looking after the database: forgetting old games, and copying it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from tapete.room.errors import CannotStart
from tapete.room.store import Store
from tapete.room.store.schema import copies, entries, members, pads, reviews, tables

# Few enough that no move waits long behind them.
_FORGOTTEN_AT_ONCE = 20


async def forget_before(store: Store, moment: int) -> int:
    """Delete the games and pads last used before a time, and say how many games that was."""
    count, is_board = 0, tables.c.id.contains(".")
    old = sa.select(tables.c.id).where(tables.c.updated < moment, tables.c.visited < moment)
    while rows := await store.read(old.where(~is_board).limit(_FORGOTTEN_AT_ONCE)):
        # An event's boards go with it, and never before it.
        theirs = sa.or_(*(tables.c.id.startswith(row.id) for row in rows))
        names = [row.id for row in await store.read(sa.select(tables.c.id).where(theirs))]
        keys = (t.c.table_id for t in (entries, members, reviews, copies))
        deletions = [key.table.delete().where(key.in_(names)) for key in (*keys, tables.c.id)]
        await store.write(*deletions, conflict="table-changed")
        count += len(rows)
    stale = sa.select(pads.c.id).group_by(pads.c.id).having(sa.func.max(pads.c.visited) < moment)
    await store.write(pads.delete().where(pads.c.id.in_(stale)), conflict="pad-changed")
    return count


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
