"""What a table can be told, and the work that it can ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tapete.bots.strategy import Level
from tapete.coach.advice import Hint
from tapete.coach.judging import Judgement
from tapete.core.errors import TapeteError
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.room import requests
from tapete.room.players import Player
from tapete.room.tables import log
from tapete.room.tables.fold import Change
from tapete.room.tables.live import Check, Timer
from tapete.room.tables.policy import Policy


@dataclass(frozen=True, slots=True)
class Think:
    timer: Timer
    level: Level
    seed: int
    seen: Seen[Any]
    # The outside player that is asked first.
    outside: str | None = None


@dataclass(frozen=True, slots=True)
class FindHint:
    handle: int
    seat: int
    seen: Seen[Any]
    tokens: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CheckMove:
    check: Check
    seen: Seen[Any]
    command: requests.MakeMove


@dataclass(frozen=True, slots=True)
class OpenRematch:
    change: Change


Effect = Think | FindHint | CheckMove | OpenRematch


@dataclass(frozen=True, slots=True)
class Arrived:
    handle: int
    players: tuple[Player, ...]


@dataclass(frozen=True, slots=True)
class Departed:
    handles: frozenset[int]


@dataclass(frozen=True, slots=True)
class Sent:
    handle: int
    command: requests.Command
    # Read before it was queued: waiting for another's commit is not part of a reaction.
    arrived_at: float


@dataclass(frozen=True, slots=True)
class TimerDue:
    timer: Timer


@dataclass(frozen=True, slots=True)
class TimerFailed:
    """What the timer did was refused, as when the store is down."""

    timer: Timer


@dataclass(frozen=True, slots=True)
class BotChose:
    timer: Timer
    move: Move | None
    # The outside player that was asked, and whether a built-in bot chose in its place.
    outside: str | None = None
    covered: bool = False


@dataclass(frozen=True, slots=True)
class HintFound:
    asked: FindHint
    # None if the coach failed.
    hint: Hint | None


@dataclass(frozen=True, slots=True)
class MoveChecked:
    asked: CheckMove
    # None if the move is good enough, or the coach failed or was late.
    blunder: Judgement | None


@dataclass(frozen=True, slots=True)
class CheckedMoveRefused:
    """As when the decision has passed meanwhile, or the store is down."""

    check: Check
    error: TapeteError


@dataclass(frozen=True, slots=True)
class RematchStored:
    table_id: str


@dataclass(frozen=True, slots=True)
class Reseated:
    """The seats as the table's tournament or night now has them."""

    seats: Sequence[log.Seat]


@dataclass(frozen=True, slots=True)
class ClassChanged:
    """The table as its class now has it."""

    seats: Sequence[log.Seat]
    policy: Policy
    paused: bool


@dataclass(frozen=True, slots=True)
class Undone:
    """The teacher takes a move back. `take_backs` is how many there had been when she saw it."""

    inputs_kept: int
    take_backs: int


@dataclass(frozen=True, slots=True)
class PlayerDeleted:
    player: Player


@dataclass(frozen=True, slots=True)
class Unseated:
    """The player is no longer in the table's group."""

    player: Player


@dataclass(frozen=True, slots=True)
class Woken:
    """Changes nothing, but has the timers planned."""


Signal = (
    Arrived
    | Departed
    | Sent
    | TimerDue
    | TimerFailed
    | BotChose
    | HintFound
    | MoveChecked
    | CheckedMoveRefused
    | RematchStored
    | Reseated
    | ClassChanged
    | Undone
    | PlayerDeleted
    | Unseated
    | Woken
)
