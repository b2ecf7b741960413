"""The open database. Reads and writes run off the event loop, and failures become refusals."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tapete.room.errors import Refusal
from tapete.room.logs.store import Conflict
from tapete.room.store import faults

_log = logging.getLogger(__name__)

T = TypeVar("T")

_HOW_TO_MEND = "Stop the room, and restore a backup or, with SQLite, run `tapete repair`"


class StoreFailure(Refusal):
    def __init__(self, cause: faults.Cause) -> None:
        super().__init__("store-damaged" if cause == "damaged" else "store-failed")
        self.cause = cause


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        # One thread, since SQLite takes one writer at a time. Reads have threads of their own, so
        # that a move waits neither for a long read nor for what the room computes on other threads.
        self._writer = ThreadPoolExecutor(1, "tapete-store")
        self._readers = ThreadPoolExecutor(4, "tapete-read")
        self._long_readers = ThreadPoolExecutor(2, "tapete-long-read")
        self.failures = 0
        # Damage does not heal, so this stays set.
        self.is_damaged = False

    def close(self) -> None:
        for threads in (self._long_readers, self._readers):
            threads.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.engine.dispose()

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        return await self._run(self._readers, lambda connection: connection.execute(query).all())

    async def read_long(self, work: Callable[[sa.Connection], T]) -> T:
        """For reading that grows with a player's history, or with the whole database."""
        return await self._run(self._long_readers, work)

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """All of the work, or none of it. A key that is taken raises `Conflict`."""

        def committed(connection: sa.Connection) -> T:
            with connection.begin():
                return work(connection)

        return await self._run(self._writer, committed)

    async def write(self, *statements: sa.Executable) -> None:
        await self.transact(lambda connection: [connection.execute(one) for one in statements])

    def upsert(self, table: sa.Table, row: dict[str, Any], *changed: str) -> sa.Executable:
        """Inserts a row. If its key is taken, only the `changed` columns are written."""
        dialect: Any = postgresql if self.engine.dialect.name == "postgresql" else sqlite
        insert, key = dialect.insert(table).values(row), table.primary_key.columns
        statement: sa.Executable = (
            insert.on_conflict_do_update(index_elements=key, set_={n: row[n] for n in changed})
            if changed
            else insert.on_conflict_do_nothing()
        )
        return statement

    def note_damage(self, words: str) -> None:
        if not self.is_damaged:
            self.is_damaged = True
            event = {"event": "store-damaged"}
            _log.error("the database is damaged (%s). %s", words, _HOW_TO_MEND, extra=event)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, run)
        except IntegrityError:
            raise Conflict("table-changed") from None
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    def _failure(self, error: Exception) -> StoreFailure:
        self.failures += 1
        cause, words = faults.cause_of(error), faults.words_of(error)
        if cause == "damaged":
            self.note_damage(words)
        else:
            _log.error("the store failed: %s", words, extra={"event": "store-failed"})
        if cause == "read-only":
            # A connection that was opened read-only stays so after the cause has gone.
            self.engine.dispose()
        return StoreFailure(cause)
