"""What a browser may ask of an event."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from tapete.bots.strategy import Level
from tapete.games.bridge.auction import Contract
from tapete.room.events.log import Board, Format, Percent
from tapete.room.requests import Request
from tapete.room.table.log import Settings


class NewEvent(Request):
    format: Format
    tables: int = 2
    # How many to shuffle, or the boards themselves.
    boards: int | list[Board]
    title: str = ""
    name: str = ""
    settings: Settings = Settings()
    # True begins at once, with bots in every other place.
    start: bool = False


class Enter(Request):
    """Takes a place, or changes name. With no place free, asks the director for one."""

    type: Literal["enter"]
    name: str
    slot: int | None = None


class Withdraw(Request):
    type: Literal["withdraw"]


class Return(Request):
    """Takes one's place back from the bot that was standing in."""

    type: Literal["return"]


class Resize(Request):
    type: Literal["resize"]
    tables: int


class PlaceBot(Request):
    """Before the start, no level empties the place."""

    type: Literal["place-bot"]
    slot: int
    level: Level | None


class PlacePerson(Request):
    type: Literal["place-person"]
    slot: int
    person: int


class Begin(Request):
    type: Literal["start"]


class Correct(Request):
    """With no contract, the board was passed out."""

    type: Literal["correct"]
    table: int
    board: int
    contract: Contract | None
    tricks: int


class Award(Request):
    """With no percentages, goes back to the result as it was played."""

    type: Literal["award"]
    table: int
    board: int
    percent: tuple[Percent, Percent] | None


class Close(Request):
    type: Literal["close"]


DirectorAction = Resize | PlaceBot | PlacePerson | Begin | Correct | Award | Close
Action = Enter | Withdraw | Return | DirectorAction

NEW_EVENT = TypeAdapter(NewEvent)
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
