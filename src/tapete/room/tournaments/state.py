"""A tournament as its log leaves it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from tapete import games
from tapete.core import record
from tapete.core.game import Shuffled
from tapete.core.snapshot import Snapshot
from tapete.room import words
from tapete.room.players import FORMER, Player
from tapete.room.tables.log import Seat
from tapete.room.tournaments import log
from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.movement import Movement

Phase = Literal["gathering", "playing", "over"]
# A table and a board's number.
Key = tuple[int, int]


def key_of(entry: BoardAssignment | log.Played | log.Ruled) -> Key:
    return entry.table, entry.board


@dataclass(frozen=True)
class TournamentState:
    opened: log.Opened
    movement: Movement
    director: Player
    # The number of entries so far.
    seq: int = 1
    slots: tuple[log.Slot, ...] = ()
    names: Mapping[Player, str] = field(default_factory=dict)
    former: frozenset[Player] = frozenset()
    # The one slot that each person has held since the start. Any other would show them
    # boards a second time. A director who sat out the start has none.
    bound: Mapping[Player, int | None] = field(default_factory=dict)
    assignments: tuple[BoardAssignment, ...] = ()
    played: Mapping[Key, log.Played] = field(default_factory=dict)
    rulings: Mapping[Key, log.Ruled] = field(default_factory=dict)
    # The result that counts, as the game reads it. None where there is an award instead.
    results: Mapping[Key, Any] = field(default_factory=dict)
    # By seat, who each scored board belongs to. No later change of place alters it.
    authors: Mapping[Key, tuple[Seat, ...]] = field(default_factory=dict)
    # By entrant.
    agreements: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    scoring_version: int = 1
    closed: bool = False
    # For the game to keep what it has worked out from this state, since many readers share it.
    derived: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False)

    @property
    def tables(self) -> int:
        return len(self.slots) // self.movement.seats

    @property
    def phase(self) -> Phase:
        if not self.assignments:
            return "gathering"
        return "playing" if self.unplayed else "over"

    @cached_property
    def unplayed(self) -> list[BoardAssignment]:
        return [] if self.closed else [one for one in self.assignments if not self.is_scored(one)]

    @cached_property
    def shown_names(self) -> Mapping[Player, str]:
        """Namesakes are numbered as they arrived, so each is called the same at every table."""
        return dict(zip(self.names, words.numbered(self.names.values()), strict=True))

    @cached_property
    def holders(self) -> list[list[Seat]]:
        """For each slot, the people who have its scored boards or hold it now, in order."""
        found: list[dict[Player, Seat]] = [{} for _ in self.slots]
        for assignment in self.assignments:
            authors = self.authors.get(key_of(assignment), ())
            for number, author in zip(self.movement.slots_at(assignment), authors, strict=False):
                if author.player:
                    found[number][author.player] = author
        for people, slot in zip(found, self.slots, strict=True):
            if slot.player:
                now = self._person(slot.player)
                people[now.player or FORMER] = now
        return [list(people.values()) for people in found]

    @cached_property
    def with_people(self) -> set[int]:
        """The entrants for whom a person is playing."""
        return {self.movement.entrant_of(n) for n, slot in enumerate(self.slots) if not slot.bot}

    @cached_property
    def held(self) -> set[int]:
        """The entrants with a place that a person holds, or that is kept for one."""
        return {self.movement.entrant_of(n) for n, slot in enumerate(self.slots) if slot.is_held}

    @cached_property
    def insiders(self) -> set[Player]:
        """The director, and those who have a place."""
        return {self.director, *(slot.player for slot in self.slots if slot.player)}

    def is_scored(self, assignment: BoardAssignment) -> bool:
        return key_of(assignment) in self.results

    def board(self, number: int) -> log.StoredBoard:
        return next(board for board in self.opened.boards if board.number == number)

    def assignment(self, key: Key) -> BoardAssignment | None:
        return next((one for one in self.assignments if key_of(one) == key), None)

    def opening(self, assignment: BoardAssignment) -> tuple[Snapshot, Shuffled]:
        """A board's match and its pack. Every table plays by the rules that the first did."""
        board = self.board(assignment.board)
        agreements = [self.agreements.get(entrant, {}) for entrant in assignment.pairs]
        header = record.header(self.movement.rules_of(board, agreements))
        header["options"] |= self.movement.format_options(self.opened.format)
        header["rules_version"] = self.opened.rules_version
        return record.open_header(header, games.find), Shuffled(tuple(board.pack.split()))

    def seats_at(self, assignment: BoardAssignment) -> tuple[Seat, ...]:
        slots = (self.slots[number] for number in self.movement.slots_at(assignment))
        return tuple(
            self._person(slot.player)
            if slot.player and not slot.bot
            else Seat(bot=slot.bot, outside=slot.outside)
            for slot in slots
        )

    def slot_of(self, players: Sequence[Player]) -> int | None:
        return next((n for n, slot in enumerate(self.slots) if slot.player in players), None)

    def waiting(self) -> list[Player]:
        """The people who have given a name and have no place."""
        placed = {slot.player for slot in self.slots}
        return [player for player, name in self.names.items() if name and player not in placed]

    def next_for(self, entrant: int) -> BoardAssignment | None:
        return next((one for one in self.unplayed if entrant in one.pairs), None)

    def is_for_bots(self, assignment: BoardAssignment) -> bool:
        return self.with_people.isdisjoint(assignment.pairs)

    def boards_open_to(self, players: Sequence[Player]) -> set[int]:
        """The boards whose cards these players may see: those that they can no longer play."""
        numbers = {board.number for board in self.opened.boards}
        if self.phase == "over":
            return numbers
        slots = (self.bound.get(player) for player in players)
        own = {self.movement.entrant_of(slot) for slot in slots if slot is not None}
        ahead = {one.board for one in self.unplayed if own.intersection(one.pairs)}
        return numbers - ahead if own else set()

    def results_open_to(self, players: Sequence[Player]) -> set[int]:
        """The same, except that a director who cannot play sees every result, to rule on it."""
        if {self.bound[player] for player in players if player in self.bound} == {None}:
            return {board.number for board in self.opened.boards}
        return self.boards_open_to(players)

    def _person(self, player: Player) -> Seat:
        name = self.shown_names[player]
        return Seat(player=FORMER if player in self.former else player, name=name)
