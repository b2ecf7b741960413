"""What the page is told of daily deals and challenges. Its types are generated from these."""

from dataclasses import dataclass
from typing import Literal

from tapete.bots.strategy import Level
from tapete.core.days import Day
from tapete.room.daily.streaks import Streak
from tapete.room.requests import Request
from tapete.room.reviews.wire import SeatDeal


class Begin(Request):
    speed: Literal["slow", "normal", "fast"] = "normal"


@dataclass(frozen=True, slots=True)
class Begun:
    key: str
    # Null if the player has finished this deal already.
    table: str | None


@dataclass(frozen=True, slots=True)
class ListedDeal:
    key: str
    game: str
    # Null for a challenge.
    day: Day | None
    # Null until the player has finished it.
    score: int | None = None
    expert: int | None = None
    accuracy: float | None = None
    # Where the player has begun it, and has yet to finish.
    table: str | None = None


@dataclass(frozen=True, slots=True)
class Today:
    day: Day
    # Until the next day's deals.
    seconds_left: float
    streak: Streak
    deals: list[ListedDeal]
    # The latest of the other deals that the player has finished or sent, the latest first.
    earlier: list[ListedDeal]


@dataclass(frozen=True, slots=True)
class Line:
    # Empty for someone who has no name, or has deleted themselves.
    name: str
    score: int
    accuracy: float | None = None
    you: bool = False
    helped: bool = False
    # Anyone can write any cards in an export, so such a result has no place in a group's table.
    imported: bool = False
    place: int | None = None


@dataclass(frozen=True, slots=True)
class GroupTable:
    name: str
    # The best first.
    lines: list[Line]
    # How many members have not finished the deal.
    to_play: int


@dataclass(frozen=True, slots=True)
class DealResult:
    key: str
    game: str
    day: Day | None
    lowest_wins: bool
    # For its review. Null if the room has forgotten the table, or the player may no longer see it.
    studied: SeatDeal | None
    own: Line
    expert: int | None
    streak: Streak
    # With the player's own, the results of those who sent or accepted the same challenges.
    challenge: list[Line]
    groups: list[GroupTable]


@dataclass(frozen=True, slots=True)
class ExpertScore:
    # Null while it plays, and where it cannot search.
    score: int | None
    done: bool


@dataclass(frozen=True, slots=True)
class ChallengeInfo:
    """It leaves out the sender's score, which would tell how the deal goes."""

    game: str
    preset: str
    level: Level
    name: str
    # Whether it is also today's daily deal.
    is_daily: bool
    state: Literal["new", "begun", "played"]
