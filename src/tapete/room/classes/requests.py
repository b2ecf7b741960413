"""What a browser may ask of a class. Each request is safe to send again."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from tapete.bots.strategy import Level
from tapete.room.classes.log import ClassBoard, ClassSettings, HomeworkSeat
from tapete.room.requests import Request

# Random. The same id has its effect once.
_RequestId = Annotated[str, Field(min_length=16, max_length=64)]


class Lesson(Request):
    # The class numbers them from 1, in this order.
    boards: list[ClassBoard]
    title: str = ""
    # The two convention cards, such as `{"ns_system": "two-over-one"}`.
    options: dict[str, Any] = Field(default_factory=dict)


class NewClass(Lesson):
    id: _RequestId
    # The teacher's.
    name: str
    group: str | None = None
    tables: int = 1
    # Makes it homework, which each pupil plays alone in this seat.
    homework: HomeworkSeat | None = None
    settings: ClassSettings = ClassSettings()
    level: Level = "club"


class Enter(Request):
    """Joins, and takes a place if one is free. A place can be chosen only before the start."""

    type: Literal["enter"]
    name: str
    place: int | None = None


class Withdraw(Request):
    type: Literal["withdraw"]


class CallTeacher(Request):
    """Calls the teacher to one's own table, or withdraws the table's call."""

    type: Literal["call"]
    on: bool


class AnswerCall(Request):
    type: Literal["answer"]
    table: int


class Pause(Request):
    type: Literal["pause"]
    on: bool


class Announce(Request):
    type: Literal["announce"]
    id: _RequestId
    text: str
    # None is every table.
    table: int | None = None


class Deal(Request):
    """Has a board played now, for the first time or again. The first, to all, starts the class."""

    type: Literal["deal"]
    id: _RequestId
    board: int
    table: int | None = None


class Undo(Request):
    """Its fields are those of the `undo` that the teacher was shown for a table."""

    type: Literal["undo"]
    table_id: str
    inputs_kept: int
    take_backs: int


class Place(Request):
    """With no person, gives the place to a bot. Two people who both have places change them."""

    type: Literal["place"]
    place: int
    person: int | None


class Resize(Request):
    type: Literal["resize"]
    tables: int


class Adjust(Request):
    type: Literal["adjust"]
    setting: Literal["hints", "take_backs", "together", "notes_first"]
    on: bool


class SetBoards(Lesson):
    """A board that has been dealt stays, whatever is sent, and only its note can change."""

    type: Literal["set-boards"]
    # The one that was edited.
    edition: int


class LinkHomework(Request):
    """Shows the class's pupils the way to some homework."""

    type: Literal["link-homework"]
    homework: Annotated[str, Field(pattern=r"^cl-[a-z0-9]{12}$")]


class Close(Request):
    type: Literal["close"]


PupilAction = Enter | Withdraw | CallTeacher
# Those that change the class's own log. An undo changes only a table's.
TeacherAction = (
    AnswerCall
    | Pause
    | Announce
    | Deal
    | Place
    | Resize
    | Adjust
    | SetBoards
    | LinkHomework
    | Close
)
ClassAction = PupilAction | TeacherAction | Undo

NEW_CLASS = TypeAdapter(NewClass)
ACTION: TypeAdapter[ClassAction] = TypeAdapter(Annotated[ClassAction, Field(discriminator="type")])
