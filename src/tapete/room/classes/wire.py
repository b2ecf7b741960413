"""What a class's page is sent. The page's types are generated from these."""

from dataclasses import dataclass

from tapete.core.options import Value
from tapete.core.tricks import Play
from tapete.games.bridge.auction import Call, Contract
from tapete.games.bridge.scoring import Result
from tapete.room.classes.log import ClassBoard, ClassSettings, HomeworkSeat
from tapete.room.classes.state import Phase
from tapete.room.tables.log import Said


@dataclass(frozen=True, slots=True)
class PersonInfo:
    """All else names a person by their `number`. The teacher's is 0."""

    number: int
    # Null for one who has deleted themselves.
    name: str | None
    place: int | None
    left: bool


@dataclass(frozen=True, slots=True)
class BoardInfo:
    number: int
    # Empty until the reader may see it.
    note: str


@dataclass(frozen=True, slots=True)
class ClassResult:
    table_id: str
    table: int
    board: int
    result: Result
    score_ns: int
    # By seat. A bot is null.
    people: tuple[int | None, ...]
    hinted: bool
    took_back: bool


@dataclass(frozen=True, slots=True)
class Message:
    # Null for one to all the tables.
    table: int | None
    text: str
    id: str


@dataclass(frozen=True, slots=True)
class NextBoard:
    table_id: str
    board: int
    seat: int
    # Whether the teacher has asked for it, so that the page goes there at once.
    by_teacher: bool


@dataclass(frozen=True, slots=True)
class LastMove:
    """The last move that a person made at a table, which the teacher can undo."""

    seat: int
    move: str
    inputs_kept: int
    take_backs: int


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a table has come in its board. It is all public at that table."""

    calls: tuple[Call, ...]
    contract: Contract | None
    # In the order in which they were played.
    cards: tuple[Play, ...]
    # By side.
    tricks: tuple[int, int]
    turn: int | None
    # The seats where a bot stands in for a person.
    covered: tuple[int, ...]
    undo: LastMove | None
    chat: tuple[Said, ...]


@dataclass(frozen=True, slots=True)
class ClassTable:
    """The board that a table is on, or last finished. Both are null before its first."""

    table_id: str | None
    board: int | None
    # By seat. A bot is null.
    people: tuple[int | None, ...]
    # Null until someone comes to the board and, at homework, once they have been away a while.
    progress: Progress | None


@dataclass(frozen=True, slots=True)
class ClassInfo:
    id: str
    code: str | None
    version: int
    title: str
    group: str | None
    homework: HomeworkSeat | None
    phase: Phase
    paused: bool
    settings: ClassSettings
    # The two convention cards.
    options: dict[str, Value]
    table_count: int
    # At homework, a pupil is told only of the teacher and themselves.
    people: tuple[PersonInfo, ...]
    you: int | None
    # As the reader gave it, without the number that tells namesakes apart.
    your_name: str
    next: NextBoard | None
    boards: tuple[BoardInfo, ...]
    results: tuple[ClassResult, ...]
    # The tables that have called, the earliest first. A pupil is told only of their own.
    calls: tuple[int, ...]
    messages: tuple[Message, ...]
    linked_homework: str | None
    # The rest is for the teacher alone. Only `prepared` has any hidden card.
    prepared: tuple[ClassBoard, ...] = ()
    edition: int = 0
    # The last board that she gave to all the tables.
    class_board: int | None = None
    tables: tuple[ClassTable, ...] = ()
    # The people who have a page of the class open.
    here: tuple[int, ...] = ()
