"""What the review and progress pages get. Their types are generated from these."""

from dataclasses import dataclass
from typing import Literal

from tapete.bots.strategy import Level
from tapete.coach.review.accuracy import Average
from tapete.coach.review.frames import Frame
from tapete.coach.review.verdicts import Verdict
from tapete.room.results.result import Totals


@dataclass(frozen=True, slots=True)
class SeatDeal:
    """What one review is of."""

    table: str
    deal: int
    seat: int


@dataclass(frozen=True, slots=True)
class Occupant:
    person: bool
    name: str
    bot: Level | None
    # Whether the person has deleted themselves.
    former: bool
    # The name of an outside player, and whether `bot` made any of its moves.
    outside: str | None
    outside_failed: bool


@dataclass(frozen=True, slots=True)
class Judged:
    # The positions of the seat's decisions, and the verdicts so far on the first of them.
    decisions: list[int]
    verdicts: list[Verdict]
    # True while the expert is being compiled, as it is once after an install.
    preparing: bool = False
    # From 0 to 100, once every decision has been judged, if any could be valued.
    accuracy: float | None = None


@dataclass(frozen=True, slots=True)
class Review:
    studied: SeatDeal
    game: str
    # How many are finished.
    deals: int
    seats: list[Occupant]
    your_seat: int | None
    frames: list[Frame]
    points: tuple[int, ...]
    # The deal's result, on the scale of the verdicts' values.
    worth: float
    judged: Judged
    # False until an event ends, as a new table would show its board to anyone.
    replayable: bool
    # Where other people may be waiting for the reader.
    awaited: Literal["table", "event"] | None


@dataclass(frozen=True, slots=True)
class MatchResult:
    """A match, as far as it was played."""

    table: str
    updated: int
    deals: int
    points: int
    # None while it goes on.
    won: bool | None


@dataclass(frozen=True, slots=True)
class Habit:
    name: str
    times: int
    cost: float
    # Its costliest case.
    example: SeatDeal
    position: int
    lesson: str | None


@dataclass(frozen=True, slots=True)
class TrendPoint:
    ended: int
    accuracy: float
    # Of this deal and the 19 before it.
    average: Average


@dataclass(frozen=True, slots=True)
class Trend:
    """A player's accuracy at one variant, in the deals that they played with no help."""

    # A preset, and then any rules that differ from it, as in `classic moon=new`.
    variant: str
    # The latest deals, the oldest first.
    points: list[TrendPoint]
    # From the 20 deals before the latest 20 to those. None until there are 40.
    change: Literal["up", "down", "unclear"] | None
    # How many deals were left out.
    helped: int
    # Empty for a variant that has not been measured.
    levels: dict[Level, Average]


@dataclass(frozen=True, slots=True)
class GameProgress:
    game: str
    lowest_wins: bool
    totals: Totals
    # The latest matches, the oldest first.
    results: list[MatchResult]
    # The number of deals that the habits come from, the costliest first.
    reviewed: int
    habits: list[Habit]
    # Those of the player's latest deals that have no whole review.
    unreviewed: list[SeatDeal]
    # The variant that was played last comes first.
    trends: list[Trend]
