"""Puts a table's moves through the arbiter while a race is open."""

from math import inf
from typing import TYPE_CHECKING

from tapete.core.errors import TapeteError
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.table.arbiter import Arbiter, Runner, allowance, reaction
from tapete.room.table.attempt import Attempt

if TYPE_CHECKING:
    from tapete.room.table.live import Table


class Races:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.arbiter: Arbiter | None = None
        # A move that would end the race, made before the race has had its time.
        self._held: Attempt | None = None

    @property
    def _untimed(self) -> bool:
        return self._table.state.settings.untimed_races

    def restart(self) -> None:
        """Give an open race its whole time again, for a table that nobody was watching."""
        self.arbiter = self._held = None
        self.follow()

    def follow(self) -> None:
        """Keep up with the rules: a race that has gone takes its waiting entries with it."""
        race, old = self._table.state.snapshot.pending.race, self.arbiter
        if old and race and race.name == old.race.name:
            old.race = race
            return
        self.arbiter = Arbiter(race, self._table.services.clock.now()) if race else None
        for entrant in old.entrants.values() if old else ():
            self._table.refuse(entrant.attempt, Refusal("stale-move"))

    def info(self) -> replies.RaceInfo | None:
        if self.arbiter is None:
            return None
        seats = self._table.state.seats
        undecided = self.arbiter.undecided(self.runners()) if self._untimed else []
        return replies.RaceInfo(
            self.arbiter.race.name, tuple(s for s in undecided if not seats[s].bot)
        )

    def runners(self) -> dict[int, Runner]:
        """The seats that could still enter: bots, and people who are here."""
        table, runners = self._table, {}
        cap = table.services.config.limits.race_allowance_ms / 1000
        for number in self.arbiter.race.seats if self.arbiter else ():
            seat = table.state.seats[number]
            trips = [v.round_trip for v in table.presence.visitors if seat.player in v.players]
            if seat.bot or trips:
                allowed = allowance(max(trips), cap) if trips else 0.0
                runners[number] = Runner(allowed, seat.head_start_ms / 1000)
        return runners

    async def submit(self, attempt: Attempt, arrived_at: float, reported_ms: object = None) -> None:
        """Make a move now or, if the race says so, in its turn. The caller holds the lock."""
        table, arbiter = self._table, self.arbiter
        role = attempt.offer_in(table.state.snapshot).race if arbiter else None
        if arbiter is None or role is None:
            await table.play(attempt)
        elif role == "enters":
            allowed = self.runners().get(attempt.seat, Runner()).allowance
            self.enter(attempt, reaction(reported_ms, arrived_at - arbiter.opened_at, allowed))
        elif self._held is None:
            self._held = attempt
            self.decline(attempt.seat, arbiter.race.name)
            table.director.wake()
        elif self._held.id != attempt.id:
            raise Refusal("stale-move")

    def enter(self, attempt: Attempt, time: float) -> None:
        assert self.arbiter
        waiting = self.arbiter.entrants.get(attempt.seat)
        if self.arbiter.enter(attempt, time, self.runners().get(attempt.seat, Runner())):
            self._changed(attempt.seat)
        elif waiting and waiting.attempt.id != attempt.id:
            raise Refusal("stale-move")

    def decline(self, seat: int, race: str) -> None:
        if self.arbiter and self.arbiter.race.name == race and seat not in self.arbiter.decided:
            self.arbiter.decided.add(seat)
            self._changed(seat)

    def holds(self, seat: int) -> bool:
        return self._held is not None and self._held.seat == seat

    def closes_at(self) -> float:
        if self.arbiter is None:
            return -inf
        return self.arbiter.closes_at(
            self.runners(), self._untimed, self._table.services.clock.now()
        )

    def next_step(self) -> float:
        """When `step` has something to do."""
        verdict = self.arbiter.next_verdict(self.runners(), self._untimed) if self.arbiter else inf
        return min(verdict, self.closes_at() if self._may_release() else inf)

    async def step(self) -> None:
        """Judge the best entry, or let the held move through. The caller holds the lock."""
        table, arbiter = self._table, self.arbiter
        now = table.services.clock.now()
        if arbiter and arbiter.next_verdict(self.runners(), self._untimed) <= now:
            attempt = arbiter.take_best(self._untimed).attempt
        elif self._held and self._may_release() and self.closes_at() <= now:
            attempt, self._held = self._held, None
        else:
            return
        try:
            await table.play(attempt)
        except TapeteError as error:
            table.refuse(attempt, error)

    def _may_release(self) -> bool:
        # A seat that owes a card interrupts the turn; the held move waits that out.
        return self._held is not None and self._held.seat in self._table.state.snapshot.pending.must

    def _changed(self, seat: int) -> None:
        # A bot's decision is never announced: its timing would hint at the bot's cards.
        if self._untimed and not self._table.state.seats[seat].bot:
            self._table.announce()
        else:
            self._table.director.wake()
