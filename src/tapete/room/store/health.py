"""Whether the database can be relied on, for `/healthz` and the log."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from typing import Literal

from tapete.room.clock import Clock
from tapete.room.store import faults, sqlite_file
from tapete.room.store.database import Database, StoreFailure
from tapete.room.store.schema import uptime

_log = logging.getLogger(__name__)

Trouble = faults.Cause | Literal["checking", "missing"]

# Anyone may ask, so an answer serves for this long, in seconds.
_FRESH = 1.0
# Beside the one real row. SQLite would not go to the disk for a write that changes nothing.
_TRIAL_ROW = 0


class Health:
    def __init__(self, database: Database, clock: Clock, unchecked: bool) -> None:
        self._database, self._clock, self._unchecked = database, clock, unchecked
        self._file = sqlite_file.file_of(database.engine.url)
        self._trying = asyncio.Lock()
        self._found: Trouble | None = None
        self._fresh_until = clock.now()

    async def trouble(self) -> Trouble | None:
        async with self._trying:
            if self._clock.now() >= self._fresh_until:
                self._note(await asyncio.to_thread(self._look_at_file) or await self._try_a_write())
                self._fresh_until = self._clock.now() + _FRESH
        if self._database.is_damaged:
            return "damaged"
        return self._found or ("checking" if self._unchecked else None)

    async def check_pages(self) -> None:
        """Reads the whole of a file that was too large to check before the room opened."""
        if not (self._file and self._unchecked):
            return
        try:
            with closing(sqlite3.connect(self._file, check_same_thread=False)) as connection:
                damage = await _first_damage(connection)
        except sqlite3.Error as error:
            damage = faults.words_of(error)
        if damage:
            self._database.note_damage(damage)
        self._unchecked = False

    def _look_at_file(self) -> Trouble | None:
        """Connections that are open go on writing to a file that has been deleted or protected."""
        if self._file is None:
            return None
        if sqlite_file.unwritable(self._file):
            return "read-only"
        return None if self._file.exists() else "missing"

    async def _try_a_write(self) -> Trouble | None:
        try:
            await self._database.write(
                self._database.upsert(uptime, {"id": _TRIAL_ROW, "alive": 0.0}),
                uptime.delete().where(uptime.c.id == _TRIAL_ROW),
            )
        except StoreFailure as failure:
            return failure.cause
        return None

    def _note(self, found: Trouble | None) -> None:
        if found and found != self._found:
            _log.error("the database is %s", found, extra={"event": "unhealthy", "cause": found})
        elif self._found and not found:
            _log.warning("the database works again", extra={"event": "healthy"})
        self._found = found


async def _first_damage(connection: sqlite3.Connection) -> str | None:
    checking = asyncio.ensure_future(asyncio.to_thread(sqlite_file.first_damage, connection))
    try:
        return await asyncio.shield(checking)
    except asyncio.CancelledError:
        # A room that is closing must not wait for the rest of the pages.
        connection.interrupt()
        await asyncio.gather(checking, return_exceptions=True)
        raise
