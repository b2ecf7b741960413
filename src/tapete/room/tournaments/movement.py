"""What a game provides in order to be played in tournaments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.core.snapshot import Snapshot
from tapete.room.tournaments.log import BoardAssignment, StoredBoard


@dataclass(frozen=True, kw_only=True)
class Movement:
    """A slot is one person's place. An entrant is the slots that move and score together."""

    seats: int
    entrant_of: Callable[[int], int]
    # The slots at an assignment's table, by seat.
    slots_at: Callable[[BoardAssignment], Sequence[int]]
    # The most tables that a format allows, given the room's own limit.
    most_tables: Callable[[str, int], int]
    # Who plays what, from the format, the number of tables and the boards' numbers.
    assignments: Callable[[str, int, Sequence[int]], tuple[BoardAssignment, ...]]
    # A match of this one board before its cards are dealt, given each entrant's agreements.
    rules_of: Callable[[StoredBoard, Sequence[Mapping[str, Any]]], Snapshot]
    # The options that a format sets on every board.
    format_options: Callable[[str], Mapping[str, Any]] = lambda _: {}
    # What a finished board is scored by, as JSON-ready data, and how to read that back.
    result_of: Callable[[Snapshot], Any]
    read_result: Callable[[Any], Any]
    # Raised when results come to be compared otherwise. A finished tournament keeps its own.
    scoring_version: int = 1
