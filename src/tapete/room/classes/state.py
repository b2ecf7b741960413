"""A class as its log leaves it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from tapete.room import words
from tapete.room.classes import log
from tapete.room.ids import board_table_id
from tapete.room.players import Player
from tapete.room.tables.policy import CLASS, Policy

Phase = Literal["gathering", "playing", "over"]

SEATS = 4


@dataclass(frozen=True, slots=True)
class Person:
    player: Player
    name: str
    left: bool = False
    # The place that they have, or last had.
    place: int | None = None


@dataclass(frozen=True, slots=True)
class DealtBoard:
    """One playing of a board at a table. It is an ordinary table, with a log of its own."""

    table: int
    # Among those of its table, from 1.
    number: int
    board: int
    by_teacher: bool
    played: log.Played | None = None

    def was_finished_by(self, person: int | None) -> bool:
        people = (*self.played.people, *self.played.at_the_end) if self.played else ()
        return person is not None and person in people

    def table_id(self, class_id: str) -> str:
        return board_table_id(class_id, self.table, self.number)


@dataclass(frozen=True)
class ClassState:
    opened: log.Opened
    # The number of entries so far.
    seq: int = 1
    settings: log.ClassSettings = field(default_factory=log.ClassSettings)
    title: str = ""
    boards: tuple[log.ClassBoard, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    # How many times the boards have been set.
    edition: int = 0
    people: tuple[Person, ...] = ()
    places: tuple[int | None, ...] = ()
    # By table, in order. The last is the one that the table is on.
    dealt: Mapping[int, tuple[DealtBoard, ...]] = field(default_factory=dict)
    # The last board that the teacher gave to all the tables.
    class_board: int | None = None
    # By table, who has called. The earliest is first.
    calls: Mapping[int, int] = field(default_factory=dict)
    paused: bool = False
    messages: tuple[log.Announced, ...] = ()
    # The ids of the teacher's requests that must not act twice.
    requests: frozenset[str] = frozenset()
    linked_homework: str | None = None
    closed: bool = False

    @property
    def is_homework(self) -> bool:
        return self.opened.homework is not None

    @property
    def phase(self) -> Phase:
        if self.closed:
            return "over"
        return "playing" if self.is_homework or self.class_board else "gathering"

    @property
    def tables(self) -> int:
        return len(self.places) // SEATS

    @property
    def policy(self) -> Policy:
        return CLASS.model_copy(update=self.settings.model_dump(include={"hints", "take_backs"}))

    @cached_property
    def names(self) -> Sequence[str]:
        """By person. Namesakes are numbered as they arrived."""
        return list(words.numbered([person.name for person in self.people]))

    @cached_property
    def all_dealt(self) -> Sequence[DealtBoard]:
        return [one for boards in self.dealt.values() for one in boards]

    @cached_property
    def latest(self) -> Sequence[DealtBoard]:
        """The board that each table is on, or has last finished."""
        return [boards[-1] for boards in self.dealt.values()]

    @cached_property
    def in_play(self) -> Sequence[DealtBoard]:
        return [] if self.closed else [one for one in self.latest if not one.played]

    def person_of(self, players: Sequence[Player]) -> int | None:
        """The earliest, of a browser that acts for several."""
        return next((n for n, one in enumerate(self.people) if one.player in players), None)

    def place_of(self, person: int | None) -> int | None:
        return self.places.index(person) if person is not None and person in self.places else None

    def people_at(self, table: int) -> tuple[int | None, ...]:
        return self.places[SEATS * table : SEATS * (table + 1)]

    def has_people(self, table: int) -> bool:
        return any(person is not None for person in self.people_at(table))

    def board(self, number: int) -> log.ClassBoard:
        return next(board for board in self.boards if board.number == number)

    def current(self, table: int) -> DealtBoard | None:
        return self.dealt[table][-1] if table in self.dealt else None

    def boards_played_by(self, person: int | None) -> set[int]:
        return {one.board for one in self.all_dealt if one.was_finished_by(person)}
