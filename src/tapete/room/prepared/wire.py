"""What the pages of themes and prepared boards send and get."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from tapete.room.prepared.boards import PreparedBoard
from tapete.room.requests import Request

_FOUR = Field(min_length=4, max_length=4)


class HandFields(Request):
    """As they were typed. An empty one asks nothing."""

    points: str = ""
    # Of spades, hearts, diamonds and clubs.
    lengths: Annotated[tuple[str, ...], _FOUR] = ("",) * 4
    shape: str = ""


class DealRequest(Request):
    count: int = 1
    first: Annotated[int, Field(ge=1, le=9000)] = 1
    theme: str | None = None
    # By seat.
    hands: Annotated[tuple[HandFields, ...], _FOUR] | None = None
    # Where these are null, each board's number decides.
    dealer: Annotated[int, Field(ge=0, le=3)] | None = None
    vulnerable: Literal["None", "NS", "EW", "All"] | None = None
    # The options of bridge, for the two convention cards.
    options: dict[str, Any] = Field(default_factory=dict)
    seed: int | None = None


class BoardSet(Request):
    boards: list[PreparedBoard]
    title: Annotated[str, Field(max_length=200)] = ""
    options: dict[str, Any] = Field(default_factory=dict)


class CallsSoFar(Request):
    calls: list[str]


@dataclass(frozen=True, slots=True)
class ThemeInfo:
    name: str
    # Whose lesson it is, in seats after the dealer.
    learner: int
