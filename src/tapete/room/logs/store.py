"""What a log needs from its store. `tapete.room.store` provides it on SQL."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from msgspec import Struct

from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.results.members import GroupResult
from tapete.room.results.result import SeatResult

Kind = Literal["table", "tournament", "pad", "group", "night", "class"]


class Conflict(Refusal):
    """Another process has claimed this log, or the store holds this place, id or code already."""


@dataclass(frozen=True, slots=True)
class Job:
    """Work that a log must do once, whether or not anyone is watching it.

    `wake` lets a slow table act. `collect` has a table's parent enter the result
    of the table that is its `subject`. `forget` takes the player who is its `subject` out of the
    log's state, and `unseat` only out of their seat. A night has three more: `regroup` after a
    change of members, `remind` before its start, and `close` long after it. A group's class
    has `regroup` too.
    """

    log_id: str
    name: Literal["wake", "collect", "forget", "unseat", "regroup", "remind", "close"]
    subject: str = ""
    # In seconds since 1970.
    due: float = 0.0


NoticeKind = Literal["your-turn", "time-short", "night"]


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to tell a player by Web Push, once, unless they are looking at the log by then.

    Nothing in it may depend on hidden cards. Times are in seconds since 1970.
    """

    player: Player
    kind: NoticeKind
    # The page that a tap opens, from the room's root and with no leading slash.
    path: str
    game: str
    # What the player knows the log by: a group's name, or who else is at a table.
    title: str = ""
    # When a night starts.
    starts: float | None = None
    due: float = 0.0


@dataclass(frozen=True, slots=True)
class Kept:
    """Something for a player to keep, unless they have one of that kind and name already."""

    player: Player
    kind: Literal["begun", "played"]
    name: str
    value: str
    updated: float


class Write(Struct, frozen=True):
    """Entries to append, and all that must be stored in the same transaction."""

    log_id: str
    epoch: int
    # The sequence number of the last entry, once these are appended. The first entry's is 1.
    seq: int
    entries: Sequence[str]
    # The seats that the log waits for, and until when, in seconds since 1970.
    turn: Sequence[int] = ()
    deadline: float | None = None
    # For lists: the log's summary, and its players by seat. None leaves them as they are.
    summary: str | None = None
    members: Sequence[Player | None] | None = None
    # True sets the log's code free.
    over: bool = False
    results: Sequence[SeatResult] = ()
    group_results: Sequence[GroupResult] = ()
    # A job replaces any with the same log, name and subject.
    jobs: Sequence[Job] = ()
    jobs_done: Sequence[Job] = ()
    # Ids of tables that belong to this log, and will be written later.
    children: Sequence[str] = ()
    # A notice replaces any of this log's, yet unsent, with the same player and kind.
    notices: Sequence[Notice] = ()
    # Players whose unsent notices from this log are dropped, before `notices` are stored.
    notices_withdrawn: Sequence[Player] = ()
    kept: Sequence[Kept] = ()


@dataclass(frozen=True, slots=True)
class Header:
    """What is known of a log without reading its entries."""

    id: str
    kind: Kind
    parent: str | None
    code: str | None
    epoch: int
    # Zero for a child that has no entries yet.
    seq: int
    deadline: float | None


@dataclass(frozen=True, slots=True)
class Claimed:
    header: Header
    entries: Sequence[str]
    due: Sequence[Job]


class LogStore(Protocol):
    """Any of these raises a refusal such as `store-failed`, having changed nothing."""

    async def create(
        self,
        kind: Kind,
        first: Callable[[str], Write],
        chosen: str | None = None,
        parent: str | None = None,
    ) -> str:
        """Start a log under a new id, which `first` is given. Returns the id.

        With a `chosen` id it gets no code to type, and a log that has that id already is left as
        it is. Only such a log can have a `parent`. A class of no group has both an id and a code.
        """

    async def append(self, write: Write) -> None:
        """Returns once the write is durable. Raises `Conflict` under any but the latest epoch."""

    async def header(self, log_id: str) -> Header | None:
        """Also notes that the log is in use, so that it is not forgotten."""

    async def entries(self, log_id: str) -> Sequence[str]: ...

    async def claim(self, log_id: str) -> Claimed:
        """Raise a log's epoch, so that whoever held it can no longer write, and read it."""

    async def moved(self, epochs: Mapping[str, int]) -> set[str]:
        """Those of these logs that no longer have these epochs: claimed since, or deleted."""
