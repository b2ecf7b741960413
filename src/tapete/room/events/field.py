"""The tables that have only bots. They play without pauses, and only the result is stored."""

import asyncio
from functools import partial
from secrets import randbits

from tapete.core.game import Act
from tapete.room.errors import Refusal
from tapete.room.events import opening
from tapete.room.events.live import Event
from tapete.room.events.log import Meeting
from tapete.room.shelf import Shelf
from tapete.room.table.live import Table
from tapete.room.table.services import Services


class Field:
    def __init__(self, services: Services, tables: Shelf[Table]) -> None:
        self._services, self._tables = services, tables
        self._at_work: set[Event] = set()
        # One board at a time in the whole room, so that people's bots never queue for long.
        self._turn = asyncio.Lock()

    def wake(self, event: Event) -> None:
        if event not in self._at_work and _next(event):
            self._at_work.add(event)
            self._services.clock.start(partial(self._work, event))

    async def _work(self, event: Event) -> None:
        try:
            while meeting := _next(event):
                async with self._turn:
                    await self._play(event, meeting)
        except Refusal:
            # The store has logged its failure, and the next visit wakes the field again.
            pass
        finally:
            self._at_work.discard(event)

    async def _play(self, event: Event, meeting: Meeting) -> None:
        table_id, seats, seed = event.table_id(meeting), event.seats_at(meeting), randbits(53)
        if await self._services.store.exists(table_id):
            # People began it, and their calls and cards stand.
            snapshot = (await self._tables.get(table_id)).state.snapshot
        else:
            board = event.state.board(meeting.board)
            snapshot, _ = opening.rules_of(board).apply(opening.pack_of(board))
        while not snapshot.pending.over:
            seat = snapshot.pending.must[0]
            level = seats[seat].bot
            if level is None or _next(event) != meeting:
                return
            move = await self._services.thinker.choose(level, seed + seat, snapshot.seen_by(seat))
            assert move is not None
            snapshot, _ = snapshot.apply(Act(seat, move))
        async with event.lock:
            if event.state.is_for_bots(meeting):
                await event.score(meeting, snapshot, seats)


def _next(event: Event) -> Meeting | None:
    state = event.state
    return None if event.retired else next(filter(state.is_for_bots, state.unplayed), None)
