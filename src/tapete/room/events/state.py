"""An event as its log leaves it. Pure: the same fold serves live play and loading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Literal

from tapete.core.seats import put
from tapete.room.events import log
from tapete.room.events.log import Meeting
from tapete.room.identity import Player

Phase = Literal["gathering", "playing", "over"]
# A table and a board's number.
Key = tuple[int, int]


def key_of(meeting: Meeting | log.Played | log.Ruled) -> Key:
    return meeting.table, meeting.board


def pair_of(slot: int) -> int:
    return slot // 4 * 2 + slot % 2


def slots_at(meeting: Meeting) -> list[int]:
    """Who sits North, East, South and West."""
    return [pair // 2 * 4 + pair % 2 + partner for partner in (0, 2) for pair in meeting.pairs]


@dataclass(frozen=True)
class EventState:
    opened: log.Opened
    # The number of entries so far.
    seq: int = 1
    slots: tuple[log.Slot, ...] = ()
    names: Mapping[Player, str] = field(default_factory=dict)
    # The one slot that each person has held since the start. Any other would show them
    # boards a second time. A director who sat out the start has none.
    bound: Mapping[Player, int | None] = field(default_factory=dict)
    meetings: tuple[Meeting, ...] = ()
    played: Mapping[Key, log.Played] = field(default_factory=dict)
    rulings: Mapping[Key, log.Ruled] = field(default_factory=dict)
    closed: bool = False

    @property
    def tables(self) -> int:
        return len(self.slots) // 4

    @property
    def phase(self) -> Phase:
        if not self.meetings:
            return "gathering"
        return "playing" if self.unplayed else "over"

    @cached_property
    def unplayed(self) -> list[Meeting]:
        return [] if self.closed else [m for m in self.meetings if not self.is_scored(m)]

    def is_scored(self, meeting: Meeting) -> bool:
        return key_of(meeting) in self.played or key_of(meeting) in self.rulings

    def board(self, number: int) -> log.Board:
        return next(board for board in self.opened.boards if board.number == number)

    def meeting(self, key: Key) -> Meeting | None:
        return next((meeting for meeting in self.meetings if key_of(meeting) == key), None)

    def slot_of(self, players: Sequence[Player]) -> int | None:
        return next((n for n, slot in enumerate(self.slots) if slot.player in players), None)

    def waiting(self) -> list[Player]:
        """The people who have given a name and have no place."""
        placed = {slot.player for slot in self.slots}
        return [player for player, name in self.names.items() if name and player not in placed]

    def has_people(self, pair: int) -> bool:
        return any(not slot.bot for n, slot in enumerate(self.slots) if pair_of(n) == pair)

    def next_for(self, pair: int) -> Meeting | None:
        return next((meeting for meeting in self.unplayed if pair in meeting.pairs), None)

    def is_for_bots(self, meeting: Meeting) -> bool:
        return not any(map(self.has_people, meeting.pairs))

    def is_ready(self, meeting: Meeting) -> bool:
        """People play their boards in order. Bots remember nothing, and can be anywhere."""
        people = filter(self.has_people, meeting.pairs)
        return all(self.next_for(pair) == meeting for pair in people)

    def boards_open_to(self, players: Sequence[Player]) -> set[int]:
        """The boards whose cards these players may see: those that they can no longer play."""
        numbers = {board.number for board in self.opened.boards}
        if self.phase == "over":
            return numbers
        pairs = {pair_of(slot) for p in players if (slot := self.bound.get(p)) is not None}
        ahead = {meeting.board for meeting in self.unplayed if pairs & set(meeting.pairs)}
        return numbers - ahead if pairs else set()

    def results_open_to(self, players: Sequence[Player]) -> set[int]:
        """The same, except that a director who cannot play sees every result, to rule on it."""
        if {self.bound[player] for player in players if player in self.bound} == {None}:
            return {board.number for board in self.opened.boards}
        return self.boards_open_to(players)

    def after(self, *entries: log.Entry) -> "EventState":
        return replace(reduce(_after, entries, self), seq=self.seq + len(entries))


def _after(state: EventState, entry: log.Entry) -> EventState:
    match entry:
        case log.Opened():
            raise ValueError("an event opens once")
        case log.Resized(tables=tables):
            return replace(state, slots=(*state.slots, *[log.Slot()] * 4 * tables)[: 4 * tables])
        case log.Named():
            return replace(state, names={**state.names, entry.player: entry.name})
        case log.Placed(number=number, slot=slot):
            joined = {slot.player: number} if slot.player and state.meetings else {}
            slots = put(state.slots, number, slot)
            return replace(state, slots=slots, bound={**state.bound, **joined})
        case log.Started():
            placed = {slot.player: n for n, slot in enumerate(state.slots) if slot.player}
            bound = {state.opened.director: None, **placed}
            return replace(state, meetings=entry.meetings, bound=bound)
        case log.Played():
            return replace(state, played={**state.played, key_of(entry): entry})
        case log.Ruled():
            others = {key: ruling for key, ruling in state.rulings.items() if key != key_of(entry)}
            given = {key_of(entry): entry} if entry.result or entry.awarded else {}
            return replace(state, rulings=others | given)
        case log.Closed():
            return replace(state, closed=True)


def replay(lines: Sequence[str]) -> EventState:
    first, *rest = map(log.read_entry, lines)
    if not isinstance(first, log.Opened):
        raise ValueError("not an event")
    return EventState(first).after(*rest)
