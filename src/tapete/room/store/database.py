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

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        # One thread, since SQLite takes one writer at a time.
        self._writer = ThreadPoolExecutor(1, "tapete-store")
        self.failures = 0

    def close(self) -> None:
        self._writer.shutdown()
        self.engine.dispose()

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        def fetch() -> Sequence[Any]:
            with self.engine.connect() as connection:
                return connection.execute(query).all()

        try:
            return await asyncio.to_thread(fetch)
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """All of the work, or none of it. A key that is taken raises `Conflict`."""

        def run() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, run)
        except IntegrityError:
            raise Conflict("table-changed") from None
        except SQLAlchemyError as error:
            raise self._failure(error) from None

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

    def _failure(self, error: Exception) -> Refusal:
        self.failures += 1
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        _log.error("the store failed: %s", cause, extra={"event": "store-failed"})
        return Refusal("store-failed")
