"""The lines of an export, which docs/api.md describes. Every later release must read them."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from tapete.room.pads import log as pad_log
from tapete.room.players import Player
from tapete.room.puzzles.schedule import Practice
from tapete.room.tables import log

# Raise this with any change that an earlier release could not read, such as a new kind of entry.
VERSION = 2
# Stands for the player whose file it is.
YOU: Player = "you"

# The same in every copy of a match or a pad. See `origins.py`.
Origin = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
# In seconds since 1970.
_Time = Annotated[int, Field(ge=0)]
PadEntry = pad_log.Opened | pad_log.Change


class Head(log.Frozen):
    kind: Literal["tapete-export"] = "tapete-export"
    version: int = VERSION
    exported: _Time


class Mistake(log.Frozen):
    habit: Annotated[str, Field(pattern=r"^habit-[a-z-]{1,40}$")]
    cost: Annotated[float, Field(ge=0, le=1e9)]
    position: Annotated[int, Field(ge=0, le=10**6)]


class Reviewed(log.Frozen):
    """What progress keeps of a whole review."""

    deal: int
    seat: int
    mistakes: Annotated[list[Mistake], Field(max_length=200)]
    # Since version 2.
    accuracy: Annotated[float, Field(ge=0, le=100)] | None = None
    variant: (
        Annotated[str, Field(pattern=r"^[a-z-]+( [a-z_]+=[\w,]+)*$", max_length=1000)] | None
    ) = None


class MatchItem(log.Frozen):
    kind: Literal["match"] = "match"
    origin: Origin
    updated: _Time
    # When each deal ended, by its number. The whole match is 0.
    ended: dict[int, _Time]
    # Whether it is off the player's list.
    hidden: bool
    # Whether it was one board of an event.
    in_event: bool
    reviews: list[Reviewed]
    entries: list[Annotated[log.Entry, Field(discriminator="kind")]]


class PadItem(log.Frozen):
    kind: Literal["pad"] = "pad"
    origin: Origin
    updated: _Time
    entries: list[Annotated[PadEntry, Field(discriminator="kind")]]


class NameItem(log.Frozen):
    kind: Literal["name"] = "name"
    name: str


class RulesItem(log.Frozen):
    kind: Literal["rules"] = "rules"
    game: str
    name: str
    preset: str
    options: dict[str, Any]


class LessonItem(log.Frozen):
    kind: Literal["lesson"] = "lesson"
    lesson: str
    answers: list[str]
    done: bool


class PuzzleItem(log.Frozen):
    """It follows the matches. The id of a player's own mistake ends in its match's origin."""

    kind: Literal["puzzle"] = "puzzle"
    puzzle: str
    practice: Practice


class End(log.Frozen):
    """Shows that the file is whole, even once it has been unpacked."""

    kind: Literal["end"] = "end"
    items: int


Belonging = NameItem | RulesItem | LessonItem | PuzzleItem
BELONGING: TypeAdapter[Belonging] = TypeAdapter(Annotated[Belonging, Field(discriminator="kind")])
Item = MatchItem | PadItem | Belonging


def line_of(item: Head | Item | End) -> bytes:
    return f"{item.model_dump_json(exclude_none=True)}\n".encode()
