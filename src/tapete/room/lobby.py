"""The room: opens tables, lets visitors in, and lists a player's games."""

import asyncio
from collections.abc import Sequence
from functools import partial

from pydantic import TypeAdapter

from tapete import games
from tapete.core.shuffling import Dealer, stack
from tapete.core.snapshot import Snapshot
from tapete.room import replies, requests, words
from tapete.room.clock import Clock
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.events.hall import Hall
from tapete.room.identity import Player, event_of
from tapete.room.pads import Pads
from tapete.room.shelf import Shelf
from tapete.room.store import Store
from tapete.room.table import log, seating
from tapete.room.table.live import Table
from tapete.room.table.presence import Visitor
from tapete.room.table.services import Services, write_for
from tapete.room.table.state import Change, TableState, replay
from tapete.room.thinking import Thinker

_SUMMARY = TypeAdapter(replies.Summary)


class Room:
    def __init__(self, config: Config, clock: Clock | None = None) -> None:
        self.config, self.clock = config, clock or Clock()
        self.store = Store(config.database)
        self.pads = Pads(self.store, config.limits.name_length)
        self.services = Services(
            config, self.clock, self.store, Thinker(config.patience), self._create, self._finished
        )
        self._tables = Shelf(
            self.clock,
            config.limits.idle_seconds,
            self._load,
            in_use=lambda table: bool(table.presence.visitors),
        )
        self.events = Hall(self.services, self._tables)

    async def close(self) -> None:
        self._tables.close()
        self.events.close()
        await self.clock.drain()
        self.services.thinker.close()
        self.store.close()

    @property
    def tables_in_memory(self) -> int:
        return len(self._tables.held)

    async def release_moved(self) -> None:
        await self._tables.release_moved(self.store)
        await self.events.release_moved()

    async def open_table(self, request: requests.NewTable, host: Player) -> str:
        rules, dealer = request.rules, self.config.dealer
        snapshot = Snapshot.open(games.find(rules.game), rules.preset, rules.options)
        snapshot.check_seat(request.seat)
        name = request.name and words.clean(request.name, "name", self.config.limits.name_length)
        seats = [*[log.Seat()] * request.seat, log.Seat(player=host, name=name)]
        change = seating.open_table(snapshot, request.settings, host, seats)
        if request.pack is not None:
            assert snapshot.pending.shuffle
            dealer = Dealer(stacked=stack([request.pack.split()], snapshot.pending.shuffle, ()))
        if request.start or request.pack is not None:
            seating.start(change, dealer)
        return await self._create(change)

    async def table_for(self, table_id: str, players: Sequence[Player]) -> Table:
        """A table that these players may look at. Its link is enough, except in an event."""
        if event_of(table_id):
            return await self.events.admit(table_id, players)
        return await self._tables.get(table_id)

    async def join(self, table_id: str, visitor: Visitor) -> Table:
        table = await self.table_for(table_id, visitor.players)
        await table.join(visitor)
        self.services.thinker.prepare(table.state.snapshot.game.name)
        return table

    def part(self, table: Table, visitor: Visitor) -> None:
        table.part(visitor)
        self._tables.put_down(table)

    async def games_of(self, players: Sequence[Player]) -> list[replies.Listing]:
        rows = {row.id: row for row in await self.store.tables_of(players)}
        return [
            replies.Listing(row.id, row.seat, row.updated, _SUMMARY.validate_json(row.summary))
            for row in rows.values()
        ]

    async def _create(self, change: Change) -> str:
        return await self.store.begin(partial(write_for, before=None, change=change))

    def _finished(self, table_id: str) -> None:
        if event_of(table_id):
            self.clock.start(partial(self.events.collect, table_id))

    async def _load(self, table_id: str) -> Table:
        stored = await self.store.claim(table_id)
        if stored is None:
            raise Refusal("no-such-table")
        state, move_ids = await asyncio.to_thread(_replayed, stored.entries)
        return Table(table_id, stored.code, stored.epoch, state, move_ids, self.services)


def _replayed(lines: list[str]) -> tuple[TableState, set[str]]:
    try:
        entries = [log.read_entry(line) for line in lines]
        state = replay(entries)
    except ValueError as error:
        raise Refusal("table-unreadable") from error
    return state, {e.move_id for e in entries if isinstance(e, log.Step) and e.move_id}
