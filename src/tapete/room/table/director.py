"""Whatever happens at a table by itself: bots, timers, verdicts, and cover for the absent.

`wake` works out from the table's state which jobs should be waiting, so that a restart
needs no memory of them. With nobody watching there are none.
"""

import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import exp, inf
from random import Random
from typing import TYPE_CHECKING

from tapete.bots.strategy import Level
from tapete.core.errors import TapeteError
from tapete.core.events import Event
from tapete.core.game import Timeout
from tapete.core.moves import Offer
from tapete.room.clock import Alarm, Job
from tapete.room.table import log, seating
from tapete.room.table.attempt import Attempt
from tapete.room.table.state import Change

if TYPE_CHECKING:
    from tapete.room.table.live import Table

# In seconds. A pause never depends on the cards, or it would be a tell.
_PAUSE = (0.6, 1.0)
_SETTLED_PAUSE = 0.25
_RETRY = 1.0
_MEDIAN_REACTION: dict[Level, float] = {"beginner": 2.5, "club": 1.5, "expert": 0.9}
_REACTION_SPREAD = 0.25

_Plan = tuple[Hashable, float, Job]


class Director:
    def __init__(self, table: "Table") -> None:
        self._table: Table = weakref.proxy(table)
        self._whole_table, self._clock = weakref.ref(table), table.services.clock
        self._alarms: dict[Hashable, Alarm] = {}
        self._random = Random()
        self._rested_at = self._clock.now()
        self._timer: tuple[str, float] | None = None

    def rest_after(self, events: Sequence[Event]) -> None:
        """Hold the bots back until people have had time to follow these events."""
        if events:
            rest = sum(event.public.rest for event in events) * self._table.pace
            self._rested_at = max(self._rested_at, self._clock.now() + rest)

    def wake(self) -> None:
        table = self._table
        watched = table.presence.visitors and not table.retired
        plans = {key: (when, job) for key, when, job in self._plans()} if watched else {}
        if not watched:
            self._timer = None
        for key in self._alarms.keys() - plans.keys():
            self._alarms.pop(key).cancel()
        for key, (when, job) in plans.items():
            if key not in self._alarms and when < inf:
                self._alarms[key] = self._at(when, partial(self._run, key, job))

    def _at(self, when: float, job: Job) -> Alarm:
        return self._clock.at(when, partial(_keeping, self._whole_table(), job))

    async def _run(self, key: Hashable, job: Job) -> None:
        pause = _RETRY
        try:
            await job()
            pause = 0.0
        except TapeteError as error:
            pause *= error.code != "stale-move"
        finally:
            if key in self._alarms:
                # Still wanted, so it came to nothing: plan it afresh.
                again = self._clock.now() + pause
                self._alarms[key] = self._at(again, partial(self._forget, key))

    async def _forget(self, key: Hashable) -> None:
        self._alarms.pop(key, None)
        self.wake()

    def _plans(self) -> Iterator[_Plan]:
        yield from self._absences()
        table = self._table
        if table.state.settings.turn_seconds:
            yield from self._turn_clocks()
        if table.state.phase != "playing":
            return
        pending = table.state.snapshot.pending
        for seat in pending.must:
            if self._is_automatic(seat) and not table.races.holds(seat):
                yield self._turn(seat)
        if arbiter := table.races.arbiter:
            for seat in arbiter.undecided(table.races.runners()):
                if table.state.seats[seat].bot:
                    name = arbiter.race.name
                    yield ("enter", seat, name), self._clock.now(), partial(self._enter, seat, name)
        if (step_at := table.races.next_step()) < inf:
            yield ("race", step_at), step_at, self._race_step
        if pending.timer:
            if self._timer is None or self._timer[0] != pending.timer.name:
                self._timer = (pending.timer.name, self._clock.now() + pending.timer.seconds)
            expires_at = max(self._timer[1], table.races.closes_at())
            yield ("timer", expires_at), expires_at, partial(self._expire, pending.timer.name)
        else:
            self._timer = None

    def _absences(self) -> Iterator[_Plan]:
        table = self._table
        state, presence = table.state, table.presence
        if any(seat.bot and presence.here(seat.player) for seat in state.seats):
            yield "return", self._clock.now(), self._reclaim
        if not presence.here(state.host) and self._clock.now() < presence.away_at(state.host):
            yield "host", presence.away_at(state.host), self._announce
        if table.take_back and not table.take_back.awaited(state):
            yield "take-back", self._clock.now(), self._take_back
        # Only a player is kept waiting: a spectator never hands someone's game to a bot.
        # Nor does waiting in an event, where the others may simply have come early.
        if not state.event and presence.any_seated(state):
            for number in self._awaited():
                player = state.seats[number].player
                if player and not state.seats[number].bot and not presence.here(player):
                    yield ("cover", number), presence.away_at(player), partial(self._cover, number)

    def _turn_clocks(self) -> Iterator[_Plan]:
        table, state = self._table, self._table.state
        if not table.presence.any_seated(state):
            return
        due = max(self._rested_at, self._clock.now()) + state.settings.turn_seconds
        for seat in state.unread_sheets() if state.phase == "sheet" else ():
            yield ("sheet", seat, state.snapshot.standing.deals), due, partial(self._read, seat)
        for seat in state.snapshot.pending.must:
            if not self._is_automatic(seat) and not table.races.holds(seat):
                yield ("clock", *self._decision(seat)), due, partial(self._out_of_time, seat)

    def _decision(self, seat: int) -> tuple[Hashable, ...]:
        tokens = tuple(offer.token for offer in self._offers(seat, entering=False))
        return seat, tokens, self._table.state.take_backs

    def _awaited(self) -> Sequence[int]:
        state = self._table.state
        if state.phase == "sheet":
            return state.unread_sheets()
        movers = [state.mover_for(seat) for seat in state.snapshot.pending.must]
        asked = self._table.take_back
        return [*movers, *asked.awaited(state)] if asked else movers

    def _is_automatic(self, seat: int) -> bool:
        state = self._table.state
        return (
            bool(state.seats[state.mover_for(seat)].bot) or seat in state.snapshot.pending.settled
        )

    def _offers(self, seat: int, entering: bool) -> tuple[Offer, ...]:
        offers = self._table.state.snapshot.offers(seat)
        return tuple(offer for offer in offers if (offer.race == "enters") == entering)

    def _turn(self, seat: int) -> _Plan:
        pause = _SETTLED_PAUSE if self._everyone_settled() else self._random.uniform(*_PAUSE)
        when = max(self._rested_at, self._clock.now()) + pause * self._table.pace
        return ("turn", *self._decision(seat)), when, partial(self._take_turn, seat, when)

    def _everyone_settled(self) -> bool:
        state = self._table.state
        return len(state.snapshot.pending.settled) == len(state.seats)

    async def _think(self, seat: int, entering: bool) -> Attempt | None:
        table, offers = self._table, self._offers(seat, entering)
        if not offers:
            return None
        state = table.state
        if not entering and seat in state.snapshot.pending.settled:
            return Attempt(seat, next(offers[0].moves()), offers[0].token)
        seen = replace(state.snapshot.seen_by(seat), offers=offers)
        level = state.seats[seat].bot or "beginner"
        move = await table.services.thinker.choose(level, state.bot_seed + seat, seen)
        if move is None:
            return None
        return Attempt(seat, move, next(offer.token for offer in offers if offer.allows(move)))

    async def _take_turn(self, seat: int, due: float) -> None:
        # Unless something else has happened since, which people are still following.
        if self._rested_at <= due:
            await self._move(seat, still_wanted=partial(self._is_automatic, seat))

    async def _out_of_time(self, seat: int) -> None:
        await self._move(seat, still_wanted=lambda: True)

    async def _move(self, seat: int, still_wanted: Callable[[], bool]) -> None:
        table = self._table
        take_backs = table.state.take_backs
        attempt = await self._think(seat, entering=False)
        async with table.lock:
            if attempt and still_wanted() and table.state.take_backs == take_backs:
                await table.races.submit(attempt, self._clock.now())

    async def _enter(self, seat: int, race: str) -> None:
        table = self._table
        attempt = await self._think(seat, entering=True)
        async with table.lock:
            arbiter, level = table.races.arbiter, table.state.seats[seat].bot
            if arbiter and arbiter.race.name == race and level:
                if attempt is None:
                    table.races.decline(seat, race)
                else:
                    delay = _MEDIAN_REACTION[level] * exp(self._random.gauss(0, _REACTION_SPREAD))
                    table.races.enter(attempt, self._clock.now() - arbiter.opened_at + delay)

    async def _race_step(self) -> None:
        async with self._table.lock:
            await self._table.races.step()
        self.wake()

    async def _expire(self, name: str) -> None:
        table = self._table
        async with table.lock:
            timer = table.state.snapshot.pending.timer
            if timer and timer.name == name and table.races.closes_at() <= self._clock.now():
                await table.commit(Change(table.state).play(Timeout()))

    async def _read(self, seat: int) -> None:
        table = self._table
        async with table.lock:
            if table.state.phase == "sheet" and seat in table.state.unread_sheets():
                await table.commit(Change(table.state).add(log.SheetRead(seat=seat)))

    async def _cover(self, seat: int) -> None:
        table = self._table
        async with table.lock:
            change = Change(table.state)
            if seat in self._awaited() and not table.presence.here(table.state.seats[seat].player):
                seating.amend(change, seat, bot=table.state.settings.level)
            await table.commit(change)

    async def _take_back(self) -> None:
        async with self._table.lock:
            await self._table.weigh_take_back(self._table.take_back)

    async def _reclaim(self) -> None:
        async with self._table.lock:
            await self._table.reclaim_seats()

    async def _announce(self) -> None:
        self._table.announce()


async def _keeping(_table: object, job: Job) -> None:
    """A job may outlast its table's place in the room."""
    await job()
