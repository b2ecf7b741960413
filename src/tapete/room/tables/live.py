"""All that a running table knows: its log's state, and what lasts only while it is in memory."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct

from tapete.core.snapshot import Snapshot
from tapete.room.config import Config
from tapete.room.replies import Blunder
from tapete.room.tables.arbiter import Arbiter, Entrant, Runner, allowance
from tapete.room.tables.attempt import Attempt
from tapete.room.tables.presence import Presence
from tapete.room.tables.state import TableState
from tapete.room.tables.take_back import Proposal

_SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5}

TimerKind = Literal[
    "bot-move",
    "bot-race-entry",
    "race-step",
    "rules-timeout",
    "turn-clock",
    "sheet-clock",
    "race-clock",
    "stand-in",
    "seat-return",
    "host-away",
    "take-back",
    "take-back-lapse",
    "forced-card",
    "sheet-skip",
]


class Timer(NamedTuple):
    """Something that the table will do by itself. It is cancelled when it is no longer planned."""

    kind: TimerKind
    seat: int = 0
    # What it is for, such as a decision's tokens. Any other value is another timer.
    subject: object = None

    @property
    def is_clock(self) -> bool:
        """Whether it is a person's time running out."""
        return self.kind in ("turn-clock", "sheet-clock", "race-clock")


@dataclass(frozen=True, slots=True)
class Context:
    """What a decision reads of the world around its table, and never changes."""

    table_id: str
    code: str | None
    config: Config
    # For pauses, lots and seeds. Shuffles come from the configured dealer.
    random: Random
    # By visitor's handle, the median of the latest round trips, in seconds.
    round_trips: Mapping[int, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Win:
    """A race that has been won, kept to measure those who come after."""

    arbiter: Arbiter
    runners: Mapping[int, Runner]
    snapshot: Snapshot
    winner: Entrant
    margin: float | None


@dataclass(frozen=True, slots=True)
class Check:
    """A move that the coach is checking, or has asked about."""

    attempt: Attempt
    # How many there had been, since after a take-back a token comes round again.
    take_backs: int
    question: Blunder | None = None

    def is_of(self, table: TableState, attempt: Attempt) -> bool:
        """Whether an attempt answers the same decision."""
        return (self.take_backs, self.attempt.token) == (table.take_backs, attempt.token)


class Live(Struct):
    """Every field's value is immutable, so a decision works on a shallow copy."""

    context: Context
    table: TableState
    presence: Presence
    arbiter: Arbiter | None = None
    # A move that would end the race, made before the race has had its time.
    held: Attempt | None = None
    win: Win | None = None
    take_back: Proposal | None = None
    # The seats whose hint is on its way.
    hints_due: frozenset[int] = frozenset()
    check: Check | None = None
    # Set by the table's class, which stores it and tells the table before it lets anyone in.
    paused: bool = False
    # Bots wait until then, so that people can follow what has just happened.
    rested_at: float = -inf
    # The name of the rules' own timer, and when it runs out.
    rules_timer: tuple[str, float] | None = None
    timers: Mapping[Timer, float] = {}
    # The clocks that were running when the last player left.
    stopped_clocks: Mapping[Timer, float] = {}
    # The timers that have gone off, and wait for a bot's answer.
    thinking: frozenset[Timer] = frozenset()

    @property
    def pace(self) -> float:
        return self.context.config.pace * _SPEEDS[self.table.settings.speed]

    @property
    def untimed(self) -> bool:
        return self.table.settings.untimed_races

    @property
    def deadline(self) -> float | None:
        """When the first person whose turn it is runs out of time."""
        return min((at for timer, at in self.timers.items() if timer.is_clock), default=None)

    def next_timer(self) -> Timer | None:
        waiting = (timer for timer in self.timers if timer not in self.thinking)
        return min(waiting, key=self.timers.__getitem__, default=None)

    def holds(self, seat: int) -> bool:
        return self.held is not None and self.held.seat == seat

    def runners(self) -> dict[int, Runner]:
        """The seats that could still enter the open race: bots, and people who are here."""
        cap, runners = self.context.config.limits.race_allowance_ms / 1000, {}
        measured = self.context.round_trips
        for number in self.arbiter.race.seats if self.arbiter else ():
            seat, visitors = self.table.seats[number], self.presence.visitors.values()
            trips = [measured.get(v.handle, 0.0) for v in visitors if seat.player in v.players]
            if seat.bot or trips:
                allowed = allowance(max(trips), cap) if trips else 0.0
                runners[number] = Runner(allowed, seat.head_start_ms / 1000)
        return runners

    def race_closes_at(self, now: float) -> float:
        return self.arbiter.closes_at(self.runners(), self.untimed, now) if self.arbiter else -inf

    def verdict_at(self) -> float:
        return self.arbiter.next_verdict(self.runners(), self.untimed) if self.arbiter else inf

    def release_at(self, now: float) -> float:
        """When the held move may be made. A seat that owes a card interrupts the turn first."""
        if self.held is None or self.held.seat not in self.table.snapshot.pending.must:
            return inf
        return self.race_closes_at(now)
