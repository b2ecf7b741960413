"""The entries of an event's append-only log. They are stored, so they may only ever grow."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from tapete.bots.strategy import Level
from tapete.games.bridge.scoring import Result
from tapete.room.identity import Player
from tapete.room.table.log import Frozen, Settings

Format = Literal["teams", "fixed", "mitchell", "howell"]
Percent = Literal[40, 50, 60]


class Board(Frozen):
    number: Annotated[int, Field(ge=1, le=9999)]
    dealer: Annotated[int, Field(ge=0, le=3)]
    vulnerable: Literal["None", "NS", "EW", "All"]
    # The 52 cards with spaces between: North's thirteen, then East's, South's and West's.
    pack: str


class Meeting(Frozen):
    """Two pairs at a table for one board. Pair `2t` starts N/S at table `t`, and `2t + 1` E/W."""

    round: int
    table: int
    board: int
    pairs: tuple[int, int]


class Slot(Frozen):
    """A place in a pair. With both a person and a bot, the bot is standing in."""

    player: Player | None = None
    bot: Level | None = None


class Opened(Frozen):
    kind: Literal["event"] = "event"
    format: Format
    title: str
    director: Player
    boards: tuple[Board, ...]
    settings: Settings


class Resized(Frozen):
    kind: Literal["tables"] = "tables"
    tables: int


class Named(Frozen):
    kind: Literal["name"] = "name"
    player: Player
    # Empty once someone with no place has left.
    name: str


class Placed(Frozen):
    """Slot `4t + s` is seat `s` of table `t` in the first round."""

    kind: Literal["place"] = "place"
    number: int
    slot: Slot


class Started(Frozen):
    """The movement is stored whole, so that no later version reseats an event in progress."""

    kind: Literal["start"] = "start"
    meetings: tuple[Meeting, ...]


class Played(Frozen):
    kind: Literal["played"] = "played"
    table: int
    board: int
    result: Result
    record: str
    # By seat. A bot's is null.
    names: tuple[str | None, ...]


class Ruled(Frozen):
    """The director's score or award, which replaces any earlier one. With neither, withdraws it."""

    kind: Literal["ruling"] = "ruling"
    table: int
    board: int
    result: Result | None = None
    awarded: tuple[Percent, Percent] | None = None


class Closed(Frozen):
    kind: Literal["close"] = "close"


Entry = Opened | Resized | Named | Placed | Started | Played | Ruled | Closed

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def read_entry(text: str) -> Entry:
    return _ENTRY.validate_json(text)
