"""Puts a table's moves through the arbiter while a race is open."""

import weakref
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from tapete.core.errors import TapeteError
from tapete.core.snapshot import Snapshot
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.table.arbiter import Arbiter, Entrant, Runner, allowance, reaction
from tapete.room.table.attempt import Attempt

if TYPE_CHECKING:
    from tapete.room.table.live import Table


@dataclass(slots=True)
class _Win:
    """A race that has been won, kept to measure those who come after."""

    arbiter: Arbiter
    runners: dict[int, Runner]
    snapshot: Snapshot
    winner: Entrant
    margin: float | None


class Races:
    def __init__(self, table: "Table") -> None:
        self._table: Table = weakref.proxy(table)
        self.arbiter: Arbiter | None = None
        # A move that would end the race, made before the race has had its time.
        self._held: Attempt | None = None
        self._win: _Win | None = None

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
            if not self._untimed:
                # What has just happened may have shown a bot a card.
                old.decided.clear()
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
        try:
            role = attempt.offer_in(table.state.snapshot).race
        except TapeteError:
            if self._came_second(attempt, arrived_at, reported_ms):
                raise Refusal("stale-move") from None
            raise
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
            await self._judge(arbiter, now)
        elif self._held and self._may_release() and self.closes_at() <= now:
            attempt, self._held = self._held, None
            await self._try(attempt)

    async def _try(self, attempt: Attempt) -> None:
        try:
            await self._table.play(attempt)
        except TapeteError as error:
            self._table.refuse(attempt, error)

    async def _judge(self, arbiter: Arbiter, now: float) -> None:
        best = arbiter.take_best(self._untimed, now)
        # A bot's touch that still lies ahead must not show: it would tell of the bot's cards.
        beaten = [e.time - best.time for e in arbiter.entrants.values() if e.touched_at <= now]
        win = _Win(
            arbiter, self.runners(), self._table.state.snapshot, best, min(beaten, default=None)
        )
        contested = len(arbiter.race.seats) > 1
        await self._try(best.attempt)
        # A miss leaves the same race open.
        if contested and self.arbiter is not arbiter:
            self._win = win
            self._tell(win)

    def _came_second(self, attempt: Attempt, arrived_at: float, reported_ms: object) -> bool:
        """Whether a move that is refused now was an entry in the race that was last won."""
        win = self._win
        if win is None or attempt.seat not in win.runners:
            return False
        if all(
            offer.token != attempt.token or offer.race != "enters"
            for offer in win.snapshot.offers(attempt.seat)
        ):
            return False
        if win.margin is None and attempt.seat != win.winner.attempt.seat:
            runner = win.runners[attempt.seat]
            time = reaction(reported_ms, arrived_at - win.arbiter.opened_at, runner.allowance)
            win.margin = max(0.0, time - runner.head_start - win.winner.time)
            self._tell(win)
        return True

    def _tell(self, win: _Win) -> None:
        ms = margin = None
        if not self._untimed:
            ms = round(1000 * (win.winner.touched_at - win.arbiter.opened_at))
            margin = None if win.margin is None else round(1000 * win.margin)
        verdict = replies.Verdict(win.arbiter.race.name, win.winner.attempt.seat, ms, margin)
        for visitor in self._table.presence.visitors:
            visitor.send(replies.encode(verdict))

    def _may_release(self) -> bool:
        # A seat that owes a card interrupts the turn; the held move waits that out.
        return self._held is not None and self._held.seat in self._table.state.snapshot.pending.must

    def _changed(self, seat: int) -> None:
        # A bot's decision is never announced: its timing would hint at the bot's cards.
        if self._untimed and not self._table.state.seats[seat].bot:
            self._table.announce()
        else:
            self._table.director.wake()
