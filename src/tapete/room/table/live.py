"""A table in memory. Every change is computed, then stored, and only then adopted and told."""

import asyncio
from collections.abc import Sequence

from tapete.core.errors import TapeteError
from tapete.core.game import Act
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.store import Conflict
from tapete.room.table import log, picture, seating, take_back
from tapete.room.table.attempt import Attempt
from tapete.room.table.changes import Shown
from tapete.room.table.director import Director
from tapete.room.table.presence import Presence, Visitor
from tapete.room.table.races import Races
from tapete.room.table.services import Services, write_for
from tapete.room.table.state import Change, TableState

_SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.5}
# The entries that leave the seats and the settings as they were.
_IN_PLAY = (log.Step, log.SheetRead, log.LookDismissed, log.Said, log.Alerted)


class Table:
    def __init__(
        self,
        table_id: str,
        code: str | None,
        epoch: int,
        state: TableState,
        move_ids: set[str],
        services: Services,
    ) -> None:
        self.id, self._code, self.epoch, self.state = table_id, code, epoch, state
        self.move_ids, self.services = move_ids, services
        # One change at a time: held from reading the state until the result is told.
        self.lock = asyncio.Lock()
        self.presence = Presence(services.clock.now, services.config.limits.away_seconds)
        # They hold it weakly, so that it is freed without a pause for the cycle collector.
        self.races = Races(self)
        self.director = Director(self)
        self.take_back: take_back.Proposal | None = None
        # The seats whose hint is on its way.
        self.hints_due: set[int] = set()
        # Set once this copy may no longer write: it has left memory, or the store has moved on.
        self.retired = False

    @property
    def pace(self) -> float:
        return self.services.config.pace * _SPEEDS[self.state.settings.speed]

    async def join(self, visitor: Visitor) -> None:
        async with self.lock:
            if self.retired:
                raise Refusal("table-changed")
            seat = self.state.seat_of(visitor.players)
            watching = len(self.presence.spectators(self.state))
            if seat is None and watching >= self.services.config.limits.spectators:
                raise Refusal("too-many-spectators")
            if not self.presence.visitors:
                self.races.restart()
            self.presence.arrive(visitor)
            self._send([visitor], table=True, play=True, chat=self.state.chat)
            self.announce(but=visitor)

    def part(self, visitor: Visitor) -> None:
        if visitor in self.presence.visitors:
            self.presence.depart(visitor, self.state)
            self.announce()

    def announce(self, but: Visitor | None = None) -> None:
        """Tell of a change that is not in the log: who is here, or who has passed in a race."""
        others = [visitor for visitor in self.presence.visitors if visitor is not but]
        self._send(others, table=True, play=self.state.settings.untimed_races)
        self.director.wake()

    def show_count(self, visitor: Visitor, counting: bool) -> None:
        visitor.counting = counting
        self._send([visitor], play=True)

    def acknowledge(self, attempt: Attempt) -> None:
        """Confirm a move that had its effect when it was first sent."""
        if attempt.sender:
            self._send([attempt.sender], ack=attempt)

    async def play(self, attempt: Attempt) -> None:
        """Make a move now, or raise. The caller holds the lock."""
        attempt.offer_in(self.state.snapshot)
        change = Change(self.state).play(Act(attempt.seat, attempt.move), attempt.move_id)
        if attempt.alert is not None:
            place = sum(isinstance(step, Act) for step in self.state.snapshot.inputs)
            change.add(log.Alerted(seat=attempt.seat, move=place, text=attempt.alert))
        await self.commit(change, attempt)
        self.services.meters.moves[self.state.snapshot.game.name] += 1

    def refuse(self, attempt: Attempt, error: TapeteError) -> None:
        if attempt.sender:
            attempt.sender.send(replies.encode(replies.refused(error, attempt.id)))

    async def weigh_take_back(self, proposal: take_back.Proposal | None) -> None:
        """Carry it out if nobody else need agree, and otherwise show where it stands."""
        if proposal and not proposal.awaited(self.state):
            await self.commit(Change(self.state).add(take_back.entry(self.state, proposal)))
        else:
            self.take_back = proposal
            self.announce()

    async def reclaim_seats(self) -> None:
        """Give people who are back the seats that bots were covering."""
        change = Change(self.state)
        for number, seat in enumerate(self.state.seats):
            if seat.bot and self.presence.here(seat.player):
                seating.amend(change, number, bot=None)
        await self.commit(change)

    async def commit(self, change: Change, attempt: Attempt | None = None) -> None:
        """The caller holds the lock. If this raises, nothing has changed."""
        before = self.state
        if not change.shuffle_if_due(self.services.config.dealer).entries:
            return
        if self.retired:
            raise Refusal("table-changed")
        try:
            await self.services.store.append(
                write_for(self.id, self._code, before, change, self.epoch)
            )
        except Conflict:
            self.retire()
            raise
        self.state = change.state
        if attempt and attempt.move_id:
            self.move_ids.add(attempt.move_id)
        self.races.follow()
        self.director.rest_after(change.events)
        chat = [entry for entry in change.entries if isinstance(entry, log.Said)]
        moved = not all(isinstance(entry, _IN_PLAY) for entry in change.entries)
        if self.take_back and not self.take_back.stands_in(self.state):
            self.take_back, moved = None, True
        told = self.presence.visitors
        if all(isinstance(entry, log.Alerted) for entry in change.entries):
            # Partner must not learn even that there was one.
            alerter = self.state.alerts[-1].seat
            told = [v for v in told if picture.sees_alerts(self.state.seat_of(v.players), alerter)]
        self._send(
            told,
            table=moved or self.state.phase == "over",
            play=len(chat) < len(change.entries),
            change=change,
            chat=chat,
            ack=attempt,
        )
        self.director.wake()
        if self.state.phase == "over" != before.phase:
            self.services.finished(self.id)

    def retire(self) -> None:
        """Drop this copy. Its visitors reconnect, and get the table from the store."""
        self.retired = True
        for visitor in list(self.presence.visitors):
            visitor.close()
        self.director.wake()

    def _send(
        self,
        visitors: Sequence[Visitor],
        *,
        table: bool = False,
        play: bool = False,
        change: Change | None = None,
        chat: Sequence[log.Said] = (),
        ack: Attempt | None = None,
    ) -> None:
        state, race, said = self.state, self.races.info(), tuple(chat)
        events = change.events if change else ()
        private = any(event.private for event in events)
        public = tuple(event.public for event in events)
        mover = ack.sender.players if ack and ack.sender else None
        for visitor in visitors:
            seat = state.seat_of(visitor.players)
            info = self._info(visitor) if table else None
            facts = tuple(event.seen_by(seat) for event in events) if private else public
            update = replies.Update(info, None, None, facts, said, None)
            if play and (now := picture.play_info(state, seat, race, visitor.counting)):
                if visitor.shown:
                    update.changes = visitor.shown.change_to(now)
                else:
                    update.play, visitor.shown = now, Shown(now)
            if ack and visitor.players == mover:
                update.ack = ack.id
            visitor.send(replies.encode(update))

    def _info(self, visitor: Visitor) -> replies.TableInfo:
        return picture.table_info(
            self.id, self._code, self.pace, self.state, self.presence, visitor, self.take_back
        )
