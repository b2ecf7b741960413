"""A table as its log leaves it. Pure: the same fold serves live play and loading."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tapete import games
from tapete.core import record
from tapete.core.events import Event, Fact
from tapete.core.game import Act, Input, Shuffled
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.room.identity import Player
from tapete.room.table import log

_CHAT_KEPT = 50

Phase = Literal["gathering", "playing", "sheet", "over"]


@dataclass(frozen=True, slots=True)
class Look:
    """Cards shown once to a seat, which has not yet said that it has seen them."""

    id: int
    seat: int
    fact: Fact


@dataclass(frozen=True, slots=True)
class TableState:
    snapshot: Snapshot
    bot_seed: int
    # The number of entries so far, which is also the last one's sequence number.
    seq: int = 0
    settings: log.Settings = field(default_factory=log.Settings)
    host: Player = ""
    seats: tuple[log.Seat, ...] = ()
    sheet_read: frozenset[int] = frozenset()
    looks: tuple[Look, ...] = ()
    alerts: tuple[log.Alerted, ...] = ()
    chat: tuple[log.Said, ...] = ()
    rematch: str | None = None
    event: str | None = None
    # The match before this deal's shuffle, from which a take-back replays.
    before_deal: Snapshot | None = None
    # The moves that people chose: each one's place among this deal's inputs, and its seat.
    chosen: tuple[tuple[int, int], ...] = ()
    take_backs: int = 0
    # The deal and the place of each move that a bot made while standing in for a person.
    covered: frozenset[tuple[int, int]] = frozenset()

    @property
    def phase(self) -> Phase:
        snapshot = self.snapshot
        if snapshot.pending.over:
            return "over"
        if snapshot.inputs:
            return "playing"
        return "sheet" if snapshot.finished else "gathering"

    @property
    def token_mark(self) -> str:
        """Ends each offer's token, as a decision that is taken back must not get its old one."""
        return f"~{self.take_backs}" if self.take_backs else ""

    @property
    def allows_hints(self) -> bool:
        alone = sum(seat.player is not None for seat in self.seats) == 1
        return not self.event and (alone or self.settings.hints)

    @property
    def allows_take_backs(self) -> bool:
        return not self.event and not self.snapshot.game.tests_memory

    def seat_of(self, players: Sequence[Player]) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player in players:
                return number
        return None

    def plays_as(self, seat: int) -> int:
        """Whose moves a person makes. Alone with bots, dummy takes over from declarer."""
        resting = self.snapshot.pending.resting
        partner = dict(resting).get(seat) if resting else None
        if partner is None or not self.settings.play_for_partner or self.seats[seat].bot:
            return seat
        people = [number for number, other in enumerate(self.seats) if other.player]
        return partner if people == [seat] else seat

    def sees_as(self, seat: int) -> int:
        if self.settings.watch_partner:
            return dict(self.snapshot.pending.resting).get(seat, seat)
        return self.plays_as(seat)

    def mover_for(self, seat: int) -> int:
        """The seat whose person or bot makes this seat's moves."""
        for own, partner in self.snapshot.pending.resting:
            if partner == seat == self.plays_as(own):
                return own
        return seat

    def is_covered(self, seat: int) -> bool:
        return any(taken.player and taken.bot for taken in self.seats[seat : seat + 1])

    def was_covered(self, before: Snapshot) -> bool:
        """Whether a stand-in made the move that followed this moment."""
        return _moment(before) in self.covered

    def people_playing(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player and not seat.bot]

    def unread_sheets(self) -> list[int]:
        """The people whom the score sheet is waiting for."""
        return [number for number in self.people_playing() if number not in self.sheet_read]


@dataclass(slots=True)
class Change:
    """Entries on their way to the store, with the state and the events that they lead to."""

    state: TableState
    entries: list[log.Entry] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    @staticmethod
    def opening(setup: log.Setup) -> "Change":
        snapshot = record.open_header(setup.header, games.find)
        return Change(TableState(snapshot, setup.bot_seed, seq=1), [setup])

    def add(self, *entries: log.Entry) -> "Change":
        for entry in entries:
            self.entries.append(entry)
            if isinstance(entry, log.Step):
                self._take(record.decode(entry.line, self.state.snapshot.game), entry.move_id)
            else:
                self.state = replace(self._after(entry), seq=self.state.seq + 1)
        return self

    def play(self, step: Input, move_id: str | None = None) -> "Change":
        self.entries.append(log.Step(line=record.encode(step), move_id=move_id))
        self._take(step, move_id)
        return self

    def shuffle_if_due(self, dealer: Dealer) -> "Change":
        """Add the shuffles that follow. A new deal waits until the score sheet is read."""
        while (wanted := self.state.snapshot.pending.shuffle) and not self._held():
            self.play(dealer.shuffle(wanted))
        return self

    def _held(self) -> bool:
        state = self.state
        if state.phase == "sheet":
            return bool(state.unread_sheets()) or not state.sheet_read
        return state.phase == "gathering"

    def _after(self, entry: log.TableEntry) -> TableState:
        state = self.state
        match entry:
            case log.TakenBack():
                return _rewound(state, entry.inputs_kept)
            case log.Setup():
                return replace(state, snapshot=record.open_header(entry.header, games.find))
            case log.Adjusted():
                return replace(state, settings=entry.settings)
            case log.Seating():
                return replace(state, host=entry.host, seats=entry.seats)
            case log.SheetRead():
                return replace(state, sheet_read=state.sheet_read | {entry.seat})
            case log.LookDismissed():
                gone = (entry.seat, entry.look)
                return replace(state, looks=tuple(x for x in state.looks if (x.seat, x.id) != gone))
            case log.Said():
                return replace(state, chat=(*state.chat, entry)[-_CHAT_KEPT:])
            case log.Alerted():
                others = (alert for alert in state.alerts if alert.move != entry.move)
                return replace(state, alerts=(*others, entry))
            case log.RematchOpened():
                return replace(state, rematch=entry.table)
            case log.Assigned():
                return replace(state, event=entry.event)

    def _take(self, step: Input, move_id: str | None) -> None:
        state, by_person = self.state, move_id is not None
        snapshot, events = state.snapshot.apply(step)
        self.events += events
        looks = state.looks if snapshot.inputs else ()
        if looks and isinstance(step, Act) and step.seat in state.snapshot.pending.must:
            # Whoever goes on with their turn has finished looking.
            looks = tuple(look for look in looks if look.seat != step.seat)
        for event in events:
            for seat, fact in event.private:
                if fact.look:
                    looks += (Look(state.seq + 1, seat, fact),)
        read = frozenset() if isinstance(step, Shuffled) else state.sheet_read
        alerts = state.alerts if snapshot.inputs else ()
        place = len(state.snapshot.inputs)
        chosen, covered = state.chosen, state.covered
        if isinstance(step, Act) and by_person:
            chosen += ((place, step.seat),)
        elif isinstance(step, Act) and state.is_covered(step.seat):
            covered |= {_moment(state.snapshot)}
        self.state = replace(
            state,
            seq=state.seq + 1,
            snapshot=snapshot,
            looks=looks,
            sheet_read=read,
            alerts=alerts,
            covered=covered,
            before_deal=state.before_deal if place else state.snapshot,
            chosen=chosen if snapshot.inputs else (),
        )


def _moment(snapshot: Snapshot) -> tuple[int, int]:
    return len(snapshot.finished), len(snapshot.inputs)


def _rewound(state: TableState, inputs_kept: int) -> TableState:
    snapshot, kept = state.before_deal, state.snapshot.inputs[:inputs_kept]
    assert snapshot
    for step in kept:
        snapshot, _ = snapshot.apply(step)
    moves = sum(isinstance(step, Act) for step in kept)
    return replace(
        state,
        snapshot=snapshot,
        alerts=tuple(alert for alert in state.alerts if alert.move < moves),
        chosen=tuple((place, seat) for place, seat in state.chosen if place < inputs_kept),
        take_backs=state.take_backs + 1,
        covered=frozenset(moment for moment in state.covered if moment < _moment(snapshot)),
    )


def replay(entries: Sequence[log.Entry]) -> TableState:
    first, *rest = entries
    assert isinstance(first, log.Setup)
    return Change.opening(first).add(*rest).state
