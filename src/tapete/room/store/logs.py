"""The one store of every kind of log. Their writes are committed in groups."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa
from msgspec import structs

from tapete.room import damage, ids
from tapete.room.clock import Clock
from tapete.room.errors import Refusal
from tapete.room.logs.store import Claimed, Conflict, Header, Job, Kind, Write
from tapete.room.meters import Durations
from tapete.room.store.commits import store_writes
from tapete.room.store.database import Database, StoreFailure
from tapete.room.store.jobs import jobs_due
from tapete.room.store.schema import entries, jobs, tables

# A busy room commits at most this often, in seconds: a full commit costs little more.
_GATHERING = 0.035
# A room is busy with this many writes in a second.
_BUSY_WRITES = 100
# Digits can be read aloud in any language. A crowded room gets longer codes.
_CODE_LENGTHS = (6, 6, 6, 8, 8, 10)
# Reading a log writes its time of visit at most this often, in seconds.
_VISIT_INTERVAL = 3600
_ENTRIES_AT_ONCE = 400


class SqlLogStore:
    """A `LogStore`."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._queue: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self.commits = Durations()
        # When the last writes were committed.
        self._lately: deque[float] = deque(maxlen=_BUSY_WRITES)

    async def create(
        self,
        kind: Kind,
        first: Callable[[str], Write],
        chosen: str | None = None,
        parent: str | None = None,
    ) -> str:
        if chosen and (parent or kind != "class"):
            # Having a code marks a log as unfinished. One of letters cannot be looked up.
            row = {"kind": kind, "parent": parent, "code": parent and ids.new_id()}
            with suppress(Conflict):
                await self._database.transact(partial(self._insert, row, first(chosen)))
            return chosen
        for drawn in new_codes():
            log_id = chosen or (ids.new_tournament_id() if kind == "tournament" else ids.new_id())
            row = {"kind": kind, "code": None if kind == "pad" else drawn}
            opening, *rest = _in_pieces(first(log_id))
            try:
                await self._database.transact(partial(self._insert, row, opening))
            except Conflict:
                if chosen and await self.header(chosen):
                    return chosen
                continue
            for piece in rest:
                await self.append(piece)
            return log_id
        raise Refusal("store-failed")

    async def append(self, write: Write) -> None:
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue.append((write, outcome))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await outcome

    async def header(self, log_id: str) -> Header | None:
        rows = await self._database.read(_row_of(log_id))
        if not rows:
            return None
        visited = rows[0].visited
        if not isinstance(visited, int) or visited < self._clock.wall() - _VISIT_INTERVAL:
            # On a full disk the log can still be read.
            with suppress(Refusal):
                await self.note_visits([log_id])
        return _header(rows[0])

    async def note_visits(self, log_ids: Sequence[str]) -> None:
        visit = tables.update().values(visited=int(self._clock.wall()))
        await self._database.write(visit.where(tables.c.id.in_(log_ids)))

    async def entries(self, log_id: str) -> list[str]:
        # In one query, so that a write cannot come between the entries and their count.
        count = sa.select(tables.c.seq).where(tables.c.id == log_id).scalar_subquery()
        rows = await self._database.read(entries_of(log_id).add_columns(count.label("seq")))
        if not rows or len(rows) != rows[0].seq:
            damage.report("log", log_id)
            raise Refusal("table-unreadable")
        return [row.entry for row in rows]

    async def claim(self, log_id: str) -> Claimed:
        def raise_epoch(connection: sa.Connection) -> Sequence[Any]:
            # The update locks the row, so no two processes read the same epoch.
            raised = tables.update().values(epoch=tables.c.epoch + 1)
            connection.execute(raised.where(tables.c.id == log_id))
            return connection.execute(_row_of(log_id)).all()

        try:
            rows = await self._database.transact(raise_epoch)
        except Refusal:
            # If the epoch cannot be raised (a full disk), load the log under the old one. Each
            # write must follow the last entry, which still stops two writers from forking it.
            rows = await self._database.read(_row_of(log_id))
        if not rows:
            raise Refusal("no-such-table")
        own = jobs_due(self._clock.wall()).where(jobs.c.table_id == log_id)
        stored = await self._database.read(own)
        due = [job for row in stored if (job := damage.from_row(Job, row, "job", log_id))]
        return Claimed(_header(rows[0]), await self.entries(log_id), due)

    async def moved(self, epochs: Mapping[str, int]) -> set[str]:
        held = tables.c.id.in_(list(epochs))
        totals = sa.select(sa.func.count(), sa.func.sum(tables.c.epoch)).where(held)
        # Epochs only grow, so equal totals mean that none has moved, and no row need be fetched.
        if tuple((await self._database.read(totals))[0]) == (len(epochs), sum(epochs.values())):
            return set()
        rows = await self._database.read(sa.select(tables.c.id, tables.c.epoch).where(held))
        return epochs.keys() - {row.id for row in rows if row.epoch == epochs[row.id]}

    async def with_code(self, code: str) -> str | None:
        rows = await self._database.read(sa.select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    def _insert(self, row: Mapping[str, object], write: Write, connection: sa.Connection) -> None:
        now = int(self._clock.wall())
        rest = {"id": write.log_id, "summary": "", "updated": now, "visited": now}
        connection.execute(tables.insert(), {**row, **rest})
        store_writes(connection, [write], now)

    async def _flush(self) -> None:
        while self._queue:
            group, self._queue = self._queue, []
            began = time.perf_counter()
            await self._commit(group)
            took = time.perf_counter() - began
            self.commits.add(took)
            self._lately.extend([began] * len(group))
            if len(self._lately) == _BUSY_WRITES and began - self._lately[0] < 1:
                await asyncio.sleep(_GATHERING - took)
        self._flushing = None

    async def _commit(self, group: Sequence[tuple[Write, asyncio.Future[None]]]) -> None:
        writes, now = [write for write, _ in group], int(self._clock.wall())
        try:
            await self._database.transact(partial(store_writes, writes=writes, now=now))
        except Exception as error:
            if len(group) == 1 or (isinstance(error, StoreFailure) and error.cause != "damaged"):
                for _, outcome in group:
                    outcome.set_exception(error)
            else:
                # What is wrong with one log's write must not fail the others.
                for one in group:
                    await self._commit([one])
        else:
            for _, outcome in group:
                outcome.set_result(None)


def new_codes() -> list[str]:
    """To be tried in turn, until one is free."""
    return [f"{secrets.randbelow(10**digits):0{digits}}" for digits in _CODE_LENGTHS]


def _in_pieces(write: Write) -> Iterator[Write]:
    """A long record would hold up everyone's commits. Only the last piece puts it in any list."""
    last = (len(write.entries) - 1) // _ENTRIES_AT_ONCE * _ENTRIES_AT_ONCE
    for end in range(_ENTRIES_AT_ONCE, last + 1, _ENTRIES_AT_ONCE):
        yield Write(write.log_id, write.epoch, end, write.entries[end - _ENTRIES_AT_ONCE : end])
    yield structs.replace(write, entries=write.entries[last:])


def entries_of(log_id: str) -> sa.Select[Any]:
    return sa.select(entries.c.entry).where(entries.c.table_id == log_id).order_by(entries.c.seq)


def _row_of(log_id: str) -> sa.Executable:
    return sa.select(tables).where(tables.c.id == log_id)


def _header(row: Any) -> Header:
    header = damage.from_row(Header, row, "log", row.id)
    if header is None:
        raise Refusal("table-unreadable")
    return header
