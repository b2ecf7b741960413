"""What the page is told of an import. Its types are generated from these."""

from dataclasses import dataclass, field
from typing import Literal

from tapete.room.replies import Refused

Outcome = Literal["added", "updated", "unchanged", "kept_both"]


@dataclass(slots=True)
class Counts:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    # Added beside one that has gone on differently, or that an import may not alter.
    kept_both: int = 0

    def add(self, outcome: Outcome) -> None:
        setattr(self, outcome, getattr(self, outcome) + 1)


@dataclass(slots=True)
class ImportReport:
    # How many things the file holds, and how many have been dealt with.
    items: int
    done: int = 0
    finished: bool = False
    matches: Counts = field(default_factory=Counts)
    pads: Counts = field(default_factory=Counts)
    rules: Counts = field(default_factory=Counts)
    lessons: Counts = field(default_factory=Counts)
    puzzles: Counts = field(default_factory=Counts)
    name: Counts = field(default_factory=Counts)
    # How many could not be imported, and why, for the first few.
    left_out: int = 0
    problems: list[Refused] = field(default_factory=list)
    # Why it finished before the file's end. What it had added stays.
    stopped: Refused | None = None
