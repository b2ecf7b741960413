"""A decision as it is built up: entries to store, replies to send, and work to start."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tapete.core.errors import TapeteError
from tapete.core.events import Event
from tapete.core.game import Act
from tapete.room.errors import Refusal
from tapete.room.players import Player
from tapete.room.replies import ServerMessage, Update, refused
from tapete.room.tables import log, payloads, take_back
from tapete.room.tables.arbiter import Arbiter
from tapete.room.tables.attempt import Attempt
from tapete.room.tables.fold import Change
from tapete.room.tables.live import Live
from tapete.room.tables.presence import Visitor
from tapete.room.tables.signals import Effect

# The entries that leave the seats and the settings as they were.
_IN_PLAY = (log.Step, log.SheetRead, log.LookDismissed, log.Said, log.Alerted)
# Tables share their equal moves, which keeps their histories small.
_act = lru_cache(4096)(Act)


@dataclass(slots=True)
class Decision:
    """Nothing in it takes effect until its entries are stored."""

    # The table as it will then be, with its next timers.
    live: Live
    now: float
    entries: list[log.Entry] = field(default_factory=list)
    # Each goes to the visitor with that handle, in this order.
    replies: list[tuple[int, ServerMessage]] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)

    def change(self) -> Change:
        return Change(self.live.table)

    def play(self, attempt: Attempt) -> None:
        """Make a move that is known to be on offer."""
        state = self.live.table
        change = Change(state).play(_act(attempt.seat, attempt.move), attempt.move_id)
        if attempt.alert is not None:
            place = len(state.deal.moves)
            change.add(log.Alerted(seat=attempt.seat, move=place, text=attempt.alert))
        self.commit(change, attempt)

    def commit(self, change: Change, attempt: Attempt | None = None) -> None:
        """Take a change, with any shuffle that follows it, and tell of it."""
        live, entries = self.live, change.entries
        if not change.shuffle_if_due(live.context.config.dealer).entries:
            return
        self.record(change)
        self.follow_race()
        if change.events:
            rest = sum(event.public.rest for event in change.events) * live.pace
            live.rested_at = max(live.rested_at, self.now + rest)
        state, chat = live.table, [entry for entry in entries if isinstance(entry, log.Said)]
        rearranged = not all(isinstance(entry, _IN_PLAY) for entry in entries)
        if live.take_back and not live.take_back.stands_in(state):
            live.take_back, rearranged = None, True
        told: Iterable[Visitor] = live.presence.visitors.values()
        if all(isinstance(entry, log.Alerted) for entry in entries):
            # Partner must not learn even that there was an alert.
            alerter = state.alerts[-1].seat
            told = [v for v in told if payloads.sees_alerts(state.seat_of(v.players), alerter)]
        self.update(
            told,
            table=rearranged or state.phase == "over",
            play=len(chat) < len(entries),
            events=change.events,
            chat=chat,
            ack=attempt,
        )

    def record(self, change: Change) -> None:
        """Take a change, and tell nobody."""
        self.entries += change.entries
        self.live.table = change.state

    def weigh_take_back(self, proposal: take_back.Proposal | None) -> None:
        """Carry it out if nobody else need agree, and otherwise show where it stands."""
        state = self.live.table
        if proposal and not proposal.awaited(state):
            self.commit(self.change().add(take_back.entry(state, proposal)))
        else:
            self.live.take_back = proposal
            self.announce()

    def follow_race(self) -> None:
        """Keep up with the rules: a race that has gone takes its waiting entries with it."""
        live = self.live
        race, old = live.table.snapshot.pending.race, live.arbiter
        if old and race and race.name == old.race.name:
            # In a timed race bots decide again, as what has just happened may have shown a card.
            decided = old.decided if live.untimed else frozenset()
            live.arbiter = replace(old, race=race, decided=decided)
            return
        live.arbiter = Arbiter(race, self.now, self.now, {}) if race else None
        for entrant in old.entrants.values() if old else ():
            lost = Refusal("stale-move", cause="lot") if live.untimed else Refusal("stale-move")
            self.refuse(entrant.attempt, lost)

    def refuse(self, attempt: Attempt, error: TapeteError) -> None:
        """All of the mover's pages hear of it, as the sender may have reconnected."""
        if attempt.sender:
            self.tell(attempt.sender.players[0], refused(error, attempt.id))

    def tell(self, player: Player | None, message: ServerMessage) -> None:
        self.replies += [(page.handle, message) for page in self.live.presence.pages_of(player)]

    def announce(self, but: int | None = None) -> None:
        """Tell of a change that is not in the log: who is here, or who has passed in a race."""
        others = [one for one in self.live.presence.visitors.values() if one.handle != but]
        self.update(others, table=True, play=self.live.untimed)

    def update(
        self,
        visitors: Iterable[Visitor],
        *,
        table: bool = False,
        play: bool = False,
        events: Sequence[Event] = (),
        chat: Sequence[log.Said] = (),
        ack: Attempt | None = None,
    ) -> None:
        live, state = self.live, self.live.table
        race, said = payloads.race_info(live), tuple(chat)
        table_info = payloads.table_info(live, self.now) if table else None
        # All of the mover's pages get the acknowledgement, as the sender may have reconnected.
        mover = ack.sender.players if ack and ack.sender else None
        for visitor in visitors:
            seat = state.seat_of(visitor.players)
            update = Update(
                table=table_info(visitor) if table_info else None,
                play=payloads.play_info(state, seat, race, visitor.counting) if play else None,
                changes=None,
                facts=tuple([event.seen_by(seat) for event in events]),
                chat=said,
                ack=ack.id if ack and visitor.players == mover else None,
            )
            self.replies.append((visitor.handle, update))
