"""What the files page sends and gets. Its types are generated from these."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from tapete.coach.boards.double_dummy import Slip, Step
from tapete.core.cards import Card
from tapete.formats.board import Comment
from tapete.games.bridge.auction import Call, Contract

_Card = Annotated[str, Field(pattern="^[2-9TJQKA][SHDC]$")]
_Hand = Annotated[list[_Card], Field(min_length=13, max_length=13)]
# The page's type would otherwise be a tuple of tuples.
_ANY_LENGTH = WithJsonSchema(
    {"items": {"items": {"type": "string"}, "type": "array"}, "type": "array"}
)
_Seat = Annotated[int, Field(ge=0, le=3)]


class _Question(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    hands: Annotated[list[_Hand], Field(min_length=4, max_length=4), _ANY_LENGTH]


class DealQuestion(_Question):
    dealer: _Seat | None
    vulnerable: Literal["None", "NS", "EW", "All"] | None


class PlayQuestion(_Question):
    strain: Literal["S", "H", "D", "C", "NT"]
    declarer: _Seat
    play: Annotated[list[_Card], Field(max_length=52)]
    # The page already has the steps before this one.
    start: Annotated[int, Field(ge=0, le=52)] = 0


@dataclass(frozen=True, slots=True)
class PlayAnswer:
    # The opening leader, then the winner of each whole trick.
    leaders: list[int]
    steps: list[Step]
    slips: list[Slip]


@dataclass(frozen=True, slots=True)
class Abilities:
    upload_bytes: int
    solver: bool


@dataclass(frozen=True, slots=True)
class Ending:
    """With no contract, the board was passed out or its contract is unknown."""

    contract: Contract | None
    passed_out: bool
    tricks: int | None
    score_ns: int | None


@dataclass(frozen=True, slots=True)
class TravellerLine:
    pairs: tuple[str, ...]
    ending: Ending
    percentages: tuple[float, ...] | None
    times: int
    imps: tuple[float, ...] | None
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Alert:
    place: int
    text: str


@dataclass(frozen=True, slots=True)
class FileBoard:
    number: int | None
    dealer: int | None
    vulnerable: Literal["None", "NS", "EW", "All"] | None
    # Empty where a hand is hidden.
    hands: tuple[tuple[Card, ...], ...]
    calls: tuple[Call, ...]
    alerts: list[Alert]
    play: tuple[Card, ...]
    leaders: list[int]
    ending: Ending
    players: tuple[str, ...]
    event: str
    room: str
    traveller: list[TravellerLine]
    commentary: tuple[Comment, ...]


@dataclass(frozen=True, slots=True)
class FileProblem:
    board: int | None
    line: int
    fatal: bool
    code: str
    details: dict[str, str | int]


@dataclass(frozen=True, slots=True)
class Opened:
    boards: list[FileBoard]
    # The first few, wrong records before warnings, and the counts of all.
    problems: list[FileProblem]
    left_out: int
    warnings: int
    # The Windows code page in which it was read. Null for Unicode.
    code_page: int | None
