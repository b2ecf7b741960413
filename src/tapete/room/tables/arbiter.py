"""Orders the entries of a race by reaction time, not by arrival. See docs/architecture.md."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from math import inf
from random import Random

from tapete.core.game import Race
from tapete.room.tables.attempt import Attempt

# Nobody sees a card and touches another in less.
FASTEST = 0.150
# Added to the round trip: jitter, and the frame in which the card is painted.
SLACK = 0.060


@dataclass(frozen=True, slots=True)
class Runner:
    """What the arbiter needs to know of a seat that could enter, in seconds."""

    allowance: float = 0.0
    head_start: float = 0.0


def allowance(round_trip: float, cap: float) -> float:
    return min(round_trip + SLACK, cap)


def fixed_lot(race: str, seat: int) -> bytes:
    """Orders the entries alike for all who play a fixed deal."""
    return sha256(f"lot/{race}/{seat}".encode()).digest()


def reaction(reported_ms: object, elapsed: float, allowed: float) -> float:
    """A claim is believed only as far as the server's own clock allows."""
    is_number = isinstance(reported_ms, int | float) and not isinstance(reported_ms, bool)
    if is_number and -inf < reported_ms < inf:  # type: ignore[operator]
        claimed = min(max(reported_ms, 0), 10**9) / 1000  # type: ignore[call-overload]
        elapsed = min(max(claimed, elapsed - allowed), elapsed)
    return max(FASTEST, elapsed)


@dataclass(frozen=True, slots=True)
class Entrant:
    attempt: Attempt
    # From the opening of the race, less any head start.
    time: float
    # When the touch happens. A bot's lies in the future.
    touched_at: float


@dataclass(frozen=True, slots=True)
class Arbiter:
    """One open race. It does no I/O and reads no clock: it is told the time."""

    race: Race
    opened_at: float
    # A miss is given time too, to be seen beside the discard that it did not match.
    judged_at: float
    entrants: Mapping[int, Entrant]
    # Seats that have had their say: passed, or entered and been judged.
    decided: frozenset[int] = frozenset()
    # The seat of each entry that has been judged.
    judged: tuple[int, ...] = ()

    def entered(self, attempt: Attempt, time: float, runner: Runner) -> "Arbiter":
        entrant = Entrant(attempt, time - runner.head_start, self.opened_at + time)
        return replace(self, entrants={**self.entrants, attempt.seat: entrant})

    def undecided(self, runners: Mapping[int, Runner]) -> list[int]:
        return [seat for seat in runners if seat not in self.entrants and seat not in self.decided]

    def next_verdict(self, runners: Mapping[int, Runner], untimed: bool) -> float:
        """When the best entry can no longer be beaten by one that is still on its way."""
        if not self.entrants:
            return inf
        if untimed:
            return inf if self.undecided(runners) else self.opened_at
        best = min(self.entrants.values(), key=lambda entrant: entrant.time)
        lags = [r.allowance + r.head_start for s, r in runners.items() if s not in self.entrants]
        return max(best.touched_at, self.opened_at + best.time + max(lags, default=0.0))

    def take_best(
        self, untimed: bool, now: float, random: Random | None
    ) -> tuple["Arbiter", Entrant]:
        """A lot orders an untimed race, and settles a dead heat. With no `random` it is fixed."""
        if random:
            waiting = random.sample(list(self.entrants.values()), len(self.entrants))
        else:
            order = sorted(self.entrants, key=partial(fixed_lot, self.race.name))
            waiting = [self.entrants[seat] for seat in order]
        best = waiting[0] if untimed else min(waiting, key=lambda entrant: entrant.time)
        rest = {seat: entrant for seat, entrant in self.entrants.items() if entrant is not best}
        decided, judged = self.decided | {best.attempt.seat}, (*self.judged, best.attempt.seat)
        return replace(self, judged_at=now, entrants=rest, decided=decided, judged=judged), best

    def closes_at(self, runners: Mapping[int, Runner], untimed: bool, now: float) -> float:
        """When the race may be ended: its time is up, and every touch made has been judged."""
        if untimed:
            return inf if self.entrants or self.undecided(runners) else self.opened_at
        if any(entrant.touched_at <= now for entrant in self.entrants.values()):
            return inf
        slowest = max((runner.allowance for runner in runners.values()), default=0.0)
        return self.judged_at + self.race.seconds + slowest
