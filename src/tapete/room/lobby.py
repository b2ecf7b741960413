"""The room: opens tables, keeps the busy ones in memory, and lists a player's."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial

from pydantic import TypeAdapter

from tapete import games
from tapete.core.snapshot import Snapshot
from tapete.room import replies, requests, words
from tapete.room.clock import Alarm, Clock
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.identity import Player, new_link_id
from tapete.room.pads import Pads
from tapete.room.store import Conflict, Store
from tapete.room.table import log, seating
from tapete.room.table.live import Table
from tapete.room.table.presence import Visitor
from tapete.room.table.services import Services, write_for
from tapete.room.table.state import Change, TableState, replay
from tapete.room.thinking import Thinker

# Digits can be read aloud in any language. A crowded room gets longer codes.
_CODE_LENGTHS = (6, 6, 6, 8, 8, 10)

_SUMMARY = TypeAdapter(replies.Summary)


class Room:
    def __init__(self, config: Config, clock: Clock | None = None) -> None:
        self.config, self.clock = config, clock or Clock()
        self.store = Store(config.database)
        self.pads = Pads(self.store, config.limits.name_length)
        self._services = Services(config, self.clock, self.store, Thinker(), self._create)
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._evictions: dict[str, Alarm] = {}

    async def close(self) -> None:
        for table in self._tables.values():
            table.retire()
        await self.clock.drain()
        self._services.thinker.close()
        self.store.close()

    async def open_table(self, request: requests.NewTable, host: Player) -> str:
        rules = request.rules
        snapshot = Snapshot.open(games.find(rules.game), rules.preset, rules.options)
        name = request.name and words.clean(request.name, "name", self.config.limits.name_length)
        change = seating.open_table(
            snapshot, request.settings, host, [log.Seat(player=host, name=name)]
        )
        if request.start:
            seating.start(change, self.config.dealer)
        return await self._create(change)

    async def join(self, table_id: str, visitor: Visitor) -> Table:
        table = self._tables.get(table_id)
        if table is None or table.retired:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        await table.join(visitor)
        return table

    def part(self, table: Table, visitor: Visitor) -> None:
        table.part(visitor)
        if not table.presence.visitors and self._tables.get(table.id) is table:
            self._evict_later(table)

    async def games_of(self, players: Sequence[Player]) -> list[replies.Listing]:
        rows = {row.id: row for row in await self.store.tables_of(players)}
        return [
            replies.Listing(row.id, row.seat, row.updated, _SUMMARY.validate_json(row.summary))
            for row in rows.values()
        ]

    async def _create(self, change: Change) -> str:
        for digits in _CODE_LENGTHS:
            table_id = new_link_id()
            code = f"{secrets.randbelow(10**digits):0{digits}}"
            try:
                await self.store.append(write_for(table_id, code, None, change))
            except Conflict:
                continue
            return table_id
        raise Refusal("store-failed")

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self.store.load(table_id)
            if stored is None:
                raise Refusal("no-such-table")
            code, lines = stored
            state, move_ids = await asyncio.to_thread(_replayed, lines)
            table = self._tables[table_id] = Table(table_id, code, state, move_ids, self._services)
            self._evict_later(table)
            return table
        finally:
            del self._loading[table_id]

    def _evict_later(self, table: Table) -> None:
        if earlier := self._evictions.get(table.id):
            earlier.cancel()
        when = self.clock.now() + self.config.limits.idle_seconds
        self._evictions[table.id] = self.clock.at(when, partial(self._evict, table))

    async def _evict(self, table: Table) -> None:
        async with table.lock:
            if not table.presence.visitors and self._tables.get(table.id) is table:
                table.retire()
                del self._tables[table.id], self._evictions[table.id]


def _replayed(lines: list[str]) -> tuple[TableState, set[str]]:
    try:
        entries = [log.read_entry(line) for line in lines]
        state = replay(entries)
    except ValueError as error:
        raise Refusal("table-unreadable") from error
    return state, {e.move_id for e in entries if isinstance(e, log.Step) and e.move_id}
