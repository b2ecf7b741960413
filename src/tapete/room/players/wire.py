"""What a browser may ask about its player, and what it is told."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from tapete.room.requests import Request

_Short = Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[\w/-]+$")]


@dataclass(frozen=True, slots=True)
class SavedRules:
    game: str
    name: str
    preset: str
    options: dict[str, Any]


@dataclass(frozen=True, slots=True)
class LessonProgress:
    answers: list[str]
    # Whether it has ever been finished.
    done: bool


@dataclass(frozen=True, slots=True)
class ListedPad:
    id: str
    game: str
    names: list[str]
    updated: int


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    # The browser and the system, such as "Firefox · Android". It may be empty.
    label: str
    seen: int
    # Whether it is the one that asks.
    current: bool


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    games: int
    # Whether they have nothing in the room yet: no name, no game, and nothing kept.
    new: bool


@dataclass(frozen=True, slots=True)
class Me:
    person: Person
    saved_rules: list[SavedRules]
    # By `game/name`.
    lessons: dict[str, LessonProgress]
    pads: list[ListedPad]
    devices: list[Device]
    # The other people who play in this browser.
    others: list[Person]


@dataclass(frozen=True, slots=True)
class LinkPreview:
    """Whose a private link is, and who plays in the browser that has opened it."""

    theirs: Person
    here: Person


class Carry(Request):
    # What follows `#carry=` in a private link, or its code as someone typed it.
    tokens: str
    # True keeps the browser's player apart from the link's. Without it, the browser lists the
    # games of both, as the first releases did, unless they sit at one table.
    switch: bool = False


class _Keeping(Request):
    # True leaves alone what the room has already. A browser hands over its old storage so.
    if_new: bool = False


class Rename(_Keeping):
    type: Literal["rename"]
    name: str


class SaveRules(_Keeping):
    type: Literal["save-rules"]
    game: _Short
    name: str
    preset: _Short
    options: dict[str, Any]


class DropRules(Request):
    type: Literal["drop-rules"]
    game: _Short
    name: str


class SaveLesson(_Keeping):
    """A lesson that has been done stays done."""

    type: Literal["save-lesson"]
    lesson: _Short
    answers: list[str]
    done: bool


class KeepPad(Request):
    type: Literal["keep-pad"]
    pad: _Short


class DropPad(Request):
    """Takes a pad off the player's list. Its link still works."""

    type: Literal["drop-pad"]
    pad: _Short


class SignOut(Request):
    type: Literal["sign-out"]
    device: _Short


class Switch(Request):
    """To one of the browser's other people or, with none, to a new player."""

    type: Literal["switch"]
    person: _Short | None


class Delete(Request):
    """It names the person, as another tab may have switched to someone else."""

    type: Literal["delete"]
    person: _Short


KeptChange = Rename | SaveRules | DropRules | SaveLesson | KeepPad | DropPad
PlayerChange = KeptChange | SignOut | Switch | Delete

CARRY = TypeAdapter(Carry)
PLAYER_CHANGE: TypeAdapter[PlayerChange] = TypeAdapter(
    Annotated[PlayerChange, Field(discriminator="type")]
)
