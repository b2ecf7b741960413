"""What a browser may ask of a bridge tournament, beyond what it may ask of any."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from tapete.games.bridge.auction import Contract
from tapete.room.convention_card import ConventionCard
from tapete.room.requests import Request
from tapete.room.tables.log import Settings
from tapete.room.tournaments import requests
from tapete.room.tournaments.bridge.boards import Board
from tapete.room.tournaments.bridge.movements import Format

Percent = Literal[40, 50, 60]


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


class SetCard(Request):
    """For one's own pair or, by the director, for any."""

    type: Literal["set-card"]
    pair: int
    card: ConventionCard


Action = requests.Action | Correct | Award | SetCard

NEW_EVENT = TypeAdapter(NewEvent)
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="type")])
