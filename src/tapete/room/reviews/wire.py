"""What the review and progress pages get. Their types are generated from these."""

from dataclasses import dataclass
from typing import Literal

from tapete.bots.strategy import Level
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
