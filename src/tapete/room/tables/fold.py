"""Adds a log's entries up to a table's state. The same fold serves live play and loading."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from tapete import games
from tapete.core import record
from tapete.core.events import Event
from tapete.core.game import Act, Input, Shuffled
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.room.players import Player
from tapete.room.tables import log
from tapete.room.tables.authorship import DealNotes, FinishedDeal, MoveMade, anonymous
from tapete.room.tables.policy import FIXED_DEAL, TOURNAMENT
from tapete.room.tables.state import Afterwards, Look, TableState

_CHAT_KEPT = 50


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
                self.state = replace(_after(self.state, entry), seq=self.state.seq + 1)
        return self

    def play(self, step: Input, move_id: str | None = None) -> "Change":
        self.entries.append(log.Step(line=record.encode(step), move_id=move_id))
        self._take(step, move_id)
        return self

    def shuffle_if_due(self, dealer: Dealer) -> "Change":
        """Add the shuffles that follow. A new deal waits until the score sheet is read."""
        while (wanted := self.state.snapshot.pending.shuffle) and not _holds_shuffle(self.state):
            self.play(self.state.dealer(dealer).shuffle(wanted))
        return self

    def _take(self, step: Input, move_id: str | None) -> None:
        state = self.state
        snapshot, events = state.snapshot.apply(step)
        self.events += events
        deal, finished = state.deal, state.finished
        if isinstance(step, Act):
            moves = (*deal.moves, _made(state, step, move_id))
            ids = deal.move_ids | {move_id} if move_id else deal.move_ids
            deal = DealNotes(moves, ids, deal.hinted, deal.took_back)
        before_deal = state.before_deal if state.snapshot.inputs else state.snapshot
        if len(snapshot.finished) > len(finished):
            assert before_deal
            totals = zip(before_deal.standing.scores, snapshot.standing.scores, strict=True)
            points = tuple(after - before for before, after in totals)
            imported = state.from_export is not None
            finished += (FinishedDeal(deal, state.seats, state.settings, points, imported),)
            deal = DealNotes()
        self.state = replace(
            state,
            seq=state.seq + 1,
            snapshot=snapshot,
            looks=_looks_after(state, step, snapshot, events),
            sheet_read=frozenset() if isinstance(step, Shuffled) else state.sheet_read,
            alerts=state.alerts if snapshot.inputs else (),
            before_deal=before_deal,
            race_opening=_race_opening(state, snapshot) if state.fixed else None,
            deal=deal,
            finished=finished,
        )


def replay(lines: Iterable[str]) -> TableState:
    entries = map(log.read_entry, lines)
    if not isinstance(first := next(entries, None), log.Setup):
        raise ValueError("not a table")
    change = Change.opening(first)
    for entry in entries:
        change.add(entry)
    return change.state


def _holds_shuffle(state: TableState) -> bool:
    if state.phase == "sheet":
        return bool(state.unread_sheets()) or not state.sheet_read
    return state.phase == "gathering"


def _race_opening(state: TableState, after: Snapshot) -> Snapshot | None:
    race, last = after.pending.race, state.race_opening and state.race_opening.pending.race
    return after if race and not (last and last.name == race.name) else state.race_opening


def _made(state: TableState, act: Act, move_id: str | None) -> MoveMade:
    snapshot, seat = state.snapshot, state.mover_for(act.seat)
    place, fact = len(snapshot.inputs), len(snapshot.events)
    if move_id and move_id != log.FORCED:
        return MoveMade(place, seat, state.seats[seat], "person", fact)
    no_choice = move_id == log.FORCED or act.seat in snapshot.pending.settled
    return MoveMade(place, seat, state.seats[seat], "room" if no_choice else "bot", fact)


def _looks_after(
    state: TableState, step: Input, after: Snapshot, events: Sequence[Event]
) -> tuple[Look, ...]:
    looks = state.looks if after.inputs else ()
    if looks and isinstance(step, Act) and step.seat in state.snapshot.pending.must:
        # Whoever goes on with their turn has finished looking.
        looks = tuple(look for look in looks if look.seat != step.seat)
    for event in events:
        for seat, fact in event.private:
            if fact.look:
                looks += (Look(state.seq + 1, seat, fact),)
    return looks


def _after(state: TableState, entry: log.TableEntry) -> TableState:
    match entry:
        case log.TakenBack():
            return _rewound(state, entry)
        case log.Setup():
            return replace(state, snapshot=record.open_header(entry.header, games.find))
        case log.Adjusted():
            return replace(state, settings=entry.settings)
        case log.PolicySet():
            return replace(state, policy=entry.policy)
        case log.Seating() if state.phase == "over":
            return replace(state, host=entry.host, afterwards=_afterwards(state, entry.seats))
        case log.Seating():
            removed = state.removed - {seat.player for seat in entry.seats}
            return replace(state, host=entry.host, seats=entry.seats, removed=removed)
        case log.Removed():
            return replace(state, removed=state.removed | {entry.player})
        case log.Imported():
            return replace(state, imported_seat=entry.seat)
        case log.FromExport():
            return replace(state, from_export=entry)
        case log.SheetRead():
            return replace(state, sheet_read=state.sheet_read | {entry.seat})
        case log.LookDismissed():
            gone = (entry.seat, entry.look)
            return replace(state, looks=tuple(x for x in state.looks if (x.seat, x.id) != gone))
        case log.Said():
            chat = (*state.chat, entry)[-_CHAT_KEPT:]
            return replace(state, chat=chat, unread_chat=_unread_after(state, entry))
        case log.Alerted():
            others = (alert for alert in state.alerts if alert.move != entry.move)
            return replace(state, alerts=(*others, entry))
        case log.RematchOpened():
            return replace(state, rematch=entry.table)
        case log.Assigned():
            return replace(state, parent=entry.event, policy=TOURNAMENT)
        case log.Grouped():
            return replace(state, grouped=entry)
        case log.FixedDeal():
            return replace(state, fixed=entry, policy=FIXED_DEAL, bot_seed=log.FIXED_BOT_SEED)
        case log.HintAsked():
            return replace(state, deal=replace(state.deal, hinted=state.deal.hinted | {entry.seat}))
        case log.Looked():
            looked = {**state.looked, entry.player: state.moment}
            return replace(state, looked=looked, unread_chat={**state.unread_chat, entry.player: 0})
        case log.ForcedCardsSet():
            rest = state.plays_forced - {entry.player}
            return replace(state, plays_forced=rest | {entry.player} if entry.on else rest)
        case log.Forgotten():
            return _without(state, entry.player)


def _unread_after(state: TableState, line: log.Said) -> dict[Player, int]:
    """Whoever writes has the chat in front of them."""
    return {
        seat.player: state.unread_chat.get(seat.player, 0) + 1
        for number, seat in enumerate(state.seats if state.is_slow else ())
        if seat.player and number != line.seat
    }


def _afterwards(state: TableState, seats: tuple[log.Seat, ...]) -> Afterwards:
    pairs = enumerate(zip(state.lineup, seats, strict=True))
    left = frozenset(number for number, (old, new) in pairs if old.player and not new.player)
    return Afterwards(seats, left | (state.afterwards.left if state.afterwards else frozenset()))


def _rewound(state: TableState, entry: log.TakenBack) -> TableState:
    snapshot, kept = state.before_deal, state.snapshot.inputs[: entry.inputs_kept]
    assert snapshot
    for step in kept:
        snapshot, _ = snapshot.apply(step)
    moves = tuple(made for made in state.deal.moves if made.place < entry.inputs_kept)
    now = state.moment._replace(facts=len(snapshot.events))
    return replace(
        state,
        snapshot=snapshot,
        looked={player: min(then, now) for player, then in state.looked.items()},
        alerts=tuple(alert for alert in state.alerts if alert.move < len(moves)),
        take_backs=state.take_backs + 1,
        deal=replace(state.deal, moves=moves, took_back=state.deal.took_back | {entry.seat}),
    )


def _without(state: TableState, player: Player) -> TableState:
    """The table with nothing of a player's in it: no name, and no line of chat."""
    notes = (state.deal, *(deal.notes for deal in state.finished))
    held = (*enumerate(state.seats), *((m.seat, m.occupant) for deal in notes for m in deal.moves))
    speakers = {(number, seat.name) for number, seat in held if seat.player == player}
    return replace(
        state,
        seats=tuple(anonymous(seat, player) for seat in state.seats),
        chat=tuple(line for line in state.chat if (line.seat, line.name) not in speakers),
        deal=state.deal.without(player),
        finished=tuple(deal.without(player) for deal in state.finished),
    )
