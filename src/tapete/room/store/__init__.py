"""The durable store. Writes are committed in groups, off the event loop."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tapete.room.errors import Refusal
from tapete.room.identity import new_link_id
from tapete.room.meters import Durations
from tapete.room.store.database import connect
from tapete.room.store.schema import entries, members, pads, tables
from tapete.room.store.writes import Write, execute_all

_log = logging.getLogger(__name__)

_LISTED = 200
# A busy room waits this long between commits, since each costs the same however full it is.
_GATHERING = 0.02
# Digits can be read aloud in any language. A crowded room gets longer codes.
_CODE_LENGTHS = (6, 6, 6, 8, 8, 10)


class Conflict(Refusal):
    """Another process has claimed this log, or the store holds this place, id or code already."""


@dataclass(frozen=True, slots=True)
class Claimed:
    code: str | None
    epoch: int
    entries: list[str]


class Store:
    def __init__(self, url: str) -> None:
        self._engine = connect(url)
        self._writer = ThreadPoolExecutor(1, "tapete-store")
        self._queue: list[tuple[Write, asyncio.Future[Refusal | None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self.commits, self.failures = Durations(), 0

    def close(self) -> None:
        self._writer.shutdown()
        self._engine.dispose()

    async def append(self, write: Write) -> None:
        """Returns once the write is durable. If it raises, nothing was written."""
        outcome: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self._queue.append((write, outcome))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        if failure := await outcome:
            raise failure

    async def begin(self, first: Callable[[str, str], Write], prefix: str = "") -> str:
        """Start a log under a new id and code, which `first` is given. Returns the id."""
        for digits in _CODE_LENGTHS:
            link_id, code = prefix + new_link_id(), f"{secrets.randbelow(10**digits):0{digits}}"
            try:
                await self.append(first(link_id, code))
            except Conflict:
                continue
            return link_id
        raise Refusal("store-failed")

    async def claim(self, table_id: str) -> Claimed | None:
        """A log, for this process to go on with. Whichever had it can no longer write to it."""
        if not await self.exists(table_id):
            return None
        raised = {"epoch": tables.c.epoch + 1, "visited": int(time.time())}
        # On a full disk it can still be looked at, and its key still keeps it from forking.
        with suppress(Refusal):
            claim = tables.update().where(tables.c.id == table_id).values(raised)
            await self.write(claim, conflict="table-changed")
        rows = await self.read(
            sa.select(tables.c.code, tables.c.epoch, entries.c.entry)
            .join_from(tables, entries, tables.c.id == entries.c.table_id)
            .where(tables.c.id == table_id)
            .order_by(entries.c.seq)
        )
        return Claimed(rows[0].code, rows[0].epoch, [row.entry for row in rows]) if rows else None

    async def epochs(self, table_ids: Sequence[str]) -> dict[str, int]:
        rows = await self.read(
            sa.select(tables.c.id, tables.c.epoch).where(tables.c.id.in_(table_ids))
        )
        return {row.id: row.epoch for row in rows}

    async def exists(self, table_id: str) -> bool:
        return bool(await self.read(sa.select(tables.c.id).where(tables.c.id == table_id)))

    async def table_with_code(self, code: str) -> str | None:
        rows = await self.read(sa.select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def tables_of(self, players: Sequence[str]) -> Sequence[Any]:
        """Rows of id, seat, updated and summary: unfinished tables first, the latest first."""
        return await self.read(
            sa.select(tables.c.id, members.c.seat, tables.c.updated, tables.c.summary)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player.in_(players))
            .order_by(tables.c.code.is_(None), tables.c.updated.desc())
            .limit(_LISTED)
        )

    async def latest_pad(self, pad_id: str) -> tuple[int, str] | None:
        query = sa.select(pads).where(pads.c.id == pad_id).order_by(pads.c.version.desc())
        rows = await self.read(query.limit(1))
        return (rows[0].version, rows[0].content) if rows else None

    async def append_pad(self, pad_id: str, version: int, content: str) -> None:
        row = {"id": pad_id, "version": version, "content": content, "visited": int(time.time())}
        await self.write(pads.insert().values(row), conflict="pad-changed")

    async def write(self, *statements: sa.Executable, conflict: str) -> None:
        """One transaction, for what is not a log. `conflict` is the code for a taken key."""

        def execute() -> None:
            with self._engine.begin() as connection:
                for statement in statements:
                    connection.execute(statement)

        try:
            await asyncio.get_running_loop().run_in_executor(self._writer, execute)
        except IntegrityError:
            raise Conflict(conflict) from None
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        def fetch() -> Sequence[Any]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        try:
            return await asyncio.to_thread(fetch)
        except SQLAlchemyError as error:
            raise self._failure(error) from None

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            group, self._queue = self._queue, []
            writes = [write for write, _ in group]
            began = time.perf_counter()
            failures = await loop.run_in_executor(self._writer, self._commit, writes)
            self.commits.add(time.perf_counter() - began)
            for (_, outcome), failure in zip(group, failures, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(failure)
            if len(group) + len(self._queue) > 1:
                await asyncio.sleep(_GATHERING)
        self._flushing = None

    def _commit(self, writes: list[Write]) -> list[Refusal | None]:
        try:
            with self._engine.begin() as connection:
                execute_all(connection, writes)
        except IntegrityError:
            if len(writes) == 1:
                return [Conflict("table-changed")]
            # One table's conflict must not fail the others.
            return [self._commit([write])[0] for write in writes]
        except Exception as error:
            return [self._failure(error), *(Refusal("store-failed") for _ in writes[1:])]
        return [None] * len(writes)

    def _failure(self, error: Exception) -> Refusal:
        self.failures += 1
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        _log.error("the store failed: %s", cause, extra={"event": "store-failed"})
        return Refusal("store-failed")
