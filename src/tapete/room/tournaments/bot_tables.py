"""The tables that have only bots. They play without pauses, and only the result is stored."""

import asyncio
from contextlib import suppress
from functools import partial
from secrets import randbits

from tapete.bots import roster
from tapete.core.game import Act
from tapete.room.clock import Clock
from tapete.room.errors import Refusal
from tapete.room.logs.registry import Registry
from tapete.room.tables.bots import Bots, OutsideFailed, OutsideQuestion
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table
from tapete.room.tournaments import pace
from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.tournament import Tournament


class BotTables:
    def __init__(self, clock: Clock, bots: Bots, tables: Registry[Table, TableState]) -> None:
        self._clock, self._bots, self._tables = clock, bots, tables
        self._playing: set[Tournament] = set()
        # One board at a time in the whole room, as quick bots share a thread with people's.
        self._one_board = asyncio.Semaphore()

    def wake(self, tournament: Tournament) -> None:
        if tournament not in self._playing and _next(tournament):
            self._playing.add(tournament)
            self._clock.start(partial(self._play_all, tournament))

    async def _play_all(self, tournament: Tournament) -> None:
        try:
            # If the store fails, the tournament's next visitor wakes the bots again.
            with suppress(Refusal):
                while assignment := _next(tournament):
                    async with self._one_board:
                        await self._play(tournament, assignment)
        finally:
            self._playing.discard(tournament)

    async def _play(self, tournament: Tournament, assignment: BoardAssignment) -> None:
        table_id, seed = tournament.table_id(assignment), randbits(53)
        state = tournament.state
        seats = state.seats_at(assignment)
        if (await self._tables.header(table_id)).seq:
            # People began it, and their moves stand.
            snapshot = (await self._tables.read(table_id)).snapshot
        else:
            rules, pack = state.opening(assignment)
            snapshot, _ = rules.apply(pack)
        while not snapshot.pending.over:
            seat = snapshot.pending.must[0]
            level = seats[seat].bot
            if level is None or tournament.closed:
                return
            if tournament.state is not state:
                state = tournament.state
                if assignment not in pace.due_for_bots(state):
                    return
            seen, move = snapshot.seen_by(seat), None
            if name := seats[seat].outside:
                with suppress(OutsideFailed):
                    question = OutsideQuestion(name, seed + seat, seen, table_id)
                    move = await self._bots.choose_outside(question)
            elif not any(other.outside for other in seats):
                move = roster(seen.game).claim(seen)
            if move is None:
                move = await self._bots.choose_unwatched(level, seed + seat, seen, tournament.id)
            assert move is not None
            snapshot, _ = snapshot.apply(Act(seat, move))
        await tournament.enter_bots_board(assignment, snapshot)


def _next(tournament: Tournament) -> BoardAssignment | None:
    return None if tournament.closed else next(iter(pace.due_for_bots(tournament.state)), None)
