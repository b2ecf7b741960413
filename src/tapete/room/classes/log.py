"""The entries of a class's append-only log. They are stored, so they may only ever grow.

People are numbered as they arrive, from the teacher's 0. Places are numbered by table and then by
seat. Homework is a class in which each pupil has a table to themselves.
"""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from tapete.bots.strategy import Level
from tapete.games.bridge.scoring import Result
from tapete.room.players import Player
from tapete.room.prepared.boards import PreparedBoard
from tapete.room.tables.log import Forgotten, Frozen

TEACHER = 0

# Where a pupil sits at each board of homework. `lesson` is declarer if the contract is fixed, else
# the hand that the board's theme is about, else whoever is to call. `leader` differs from it only
# where the contract is fixed.
HomeworkSeat = Literal["lesson", "leader", "north", "east", "south", "west"]


class ClassBoard(PreparedBoard):
    # The theme that it was dealt on, if any.
    theme: Annotated[str, Field(max_length=64)] | None = None


class ClassSettings(Frozen):
    """What the teacher can change at any time."""

    hints: bool = True
    take_backs: bool = True
    # Whether a table that has finished waits for her to give the next board.
    together: bool = False
    # Whether a board's note is shown as it is dealt, and not only once it has been played.
    notes_first: bool = False


class Opened(Frozen):
    kind: Literal["class"] = "class"
    group: str | None
    # None for a class that is given live.
    homework: HomeworkSeat | None
    level: Level


class Adjusted(Frozen):
    kind: Literal["settings"] = "settings"
    settings: ClassSettings


class BoardsSet(Frozen):
    kind: Literal["boards"] = "boards"
    title: str
    boards: tuple[ClassBoard, ...]
    # Those of bridge's options that are the two convention cards.
    options: dict[str, Any]


class Resized(Frozen):
    kind: Literal["tables"] = "tables"
    tables: int


class Enrolled(Frozen):
    """A newcomer, a new name, or the player to whom a group's membership has moved."""

    kind: Literal["enrol"] = "enrol"
    person: int
    player: Player
    name: str


class Left(Frozen):
    kind: Literal["leave"] = "leave"
    person: int


class Placed(Frozen):
    """The person gives up any other place. A bot has each place that no person has."""

    kind: Literal["place"] = "place"
    place: int
    person: int | None


class Dealt(Frozen):
    """A board takes the place of whatever a table was playing. With no table, at all of them."""

    kind: Literal["deal"] = "deal"
    board: int
    table: int | None
    # The id of the teacher's request. None where a table has gone on by itself.
    request: str | None = None


class Played(Frozen):
    kind: Literal["played"] = "played"
    table: int
    # Its number among the boards that the table has been dealt, from 1.
    number: int
    result: Result
    # By seat, whoever made most of its moves. A bot is null.
    people: tuple[int | None, ...]
    # Who was at the table then. They have seen the cards too.
    at_the_end: tuple[int, ...]
    hinted: bool
    took_back: bool


class Called(Frozen):
    """Someone calls the teacher to a table. With nobody, the call is withdrawn or answered."""

    kind: Literal["call"] = "call"
    table: int
    person: int | None


class Paused(Frozen):
    kind: Literal["pause"] = "pause"
    on: bool


class Announced(Frozen):
    """The teacher's message to one table or, with none, to all."""

    kind: Literal["message"] = "message"
    text: str
    table: int | None
    request: str


class HomeworkLinked(Frozen):
    kind: Literal["homework"] = "homework"
    homework: str


class Closed(Frozen):
    kind: Literal["close"] = "close"


Entry = (
    Opened
    | Adjusted
    | BoardsSet
    | Resized
    | Enrolled
    | Left
    | Placed
    | Dealt
    | Played
    | Called
    | Paused
    | Announced
    | HomeworkLinked
    | Closed
    | Forgotten
)

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def read_entry(text: str) -> Entry:
    return _ENTRY.validate_json(text)
