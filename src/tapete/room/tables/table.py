"""The task that runs a table: it decides, stores, adopts and tells, one signal at a time."""

from collections.abc import Sequence
from functools import partial
from random import SystemRandom

from tapete.core.errors import TapeteError
from tapete.core.moves import Move
from tapete.room import replies, requests
from tapete.room.clock import Alarm
from tapete.room.logs.actor import Actor, Watcher
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Job, Write
from tapete.room.players import Player
from tapete.room.tables import log, signals
from tapete.room.tables.bots import Bots, OutsideFailed, OutsideQuestion
from tapete.room.tables.changes import Shown
from tapete.room.tables.creating import create_table
from tapete.room.tables.decide import decide, resume
from tapete.room.tables.decision import Decision
from tapete.room.tables.live import Context, Timer
from tapete.room.tables.policy import Policy
from tapete.room.tables.state import TableState
from tapete.room.tables.writes import write_for

# A slow table in memory runs its own timers. Its stored job is only for when it has left memory,
# so the job is never due sooner than this.
_SOONEST_WAKE = 10.0
# An alarm as late as this, in seconds, means that the computer has been asleep.
_OVERSLEPT = 90.0
_RANDOM = SystemRandom()
_JOB_SIGNALS: dict[str, type[signals.PlayerDeleted | signals.Unseated]] = {
    "forget": signals.PlayerDeleted,
    "unseat": signals.Unseated,
}


class Table(Actor[TableState]):
    def __init__(self, header: Header, state: TableState, services: Services, bots: Bots) -> None:
        super().__init__(header, services)
        self._bots, self._clock = bots, services.clock
        now = self._clock.now()
        deadline = header.deadline and now + header.deadline - self._clock.wall()
        context = Context(header.id, header.code, services.config, _RANDOM, self.round_trips)
        self._live = resume(context, state, now, deadline)
        self._shown: dict[int, Shown] = {}
        self._departed: set[int] = set()
        self._alarm: Alarm | None = None
        self._alarm_for: tuple[Timer, float] | None = None
        self._set_alarm()

    @property
    def state(self) -> TableState:
        return self._live.table

    @property
    def wants_round_trips(self) -> bool:
        return self._live.arbiter is not None

    async def join(self, watcher: Watcher) -> None:
        await self.in_turn(partial(self._admit, watcher))

    async def part(self, watcher: Watcher) -> None:
        await super().part(watcher)
        self._shown.pop(watcher.handle, None)
        self._departed.add(watcher.handle)
        await self.in_turn(self._take_departures)

    async def receive(self, watcher: Watcher, command: requests.Command) -> None:
        arrived_at = self._clock.now()
        if isinstance(command, requests.Explain):
            snapshot = self.state.snapshot
            meanings = await self._bots.explain(snapshot.game.name, snapshot.view(None), self.id)
            watcher.send(replies.encode(replies.Explanation(meanings)))
            return
        sent = signals.Sent(watcher.handle, command, arrived_at)
        if isinstance(command, requests.MakeMove):
            with self._clock.precedence.moving():
                await self._signal(sent)
            self._services.meters.answers.add(self._clock.now() - arrived_at)
        else:
            await self._signal(sent)

    async def reseat(self, seats: Sequence[log.Seat]) -> None:
        await self._signal(signals.Reseated(seats))

    async def follow_class(self, seats: Sequence[log.Seat], policy: Policy, paused: bool) -> None:
        await self._signal(signals.ClassChanged(seats, policy, paused))

    async def undo(self, inputs_kept: int, take_backs: int) -> None:
        await self._signal(signals.Undone(inputs_kept, take_backs))

    async def unseat(self, player: Player) -> None:
        await self._signal(signals.Unseated(player))

    async def run_job(self, job: Job) -> None:
        signal = _JOB_SIGNALS[job.name](job.subject) if job.subject else signals.Woken()
        await self.in_turn(partial(self._take, signal, job))

    def close(self) -> None:
        super().close()
        self._set_alarm()

    async def _signal(self, signal: signals.Signal) -> None:
        await self.in_turn(partial(self._take, signal))

    async def _admit(self, watcher: Watcher) -> None:
        arrival = signals.Arrived(self._number(watcher), watcher.players)
        decision = decide(self._live, arrival, self._clock.now())
        self._add(watcher)
        self._adopt(decision)

    async def _take_departures(self) -> None:
        """Those who have left together, as when a network fails, are one piece of news."""
        if self._departed:
            handles, self._departed = frozenset(self._departed), set()
            await self._take(signals.Departed(handles))

    async def _take(self, signal: signals.Signal, job: Job | None = None) -> None:
        """If this raises, nothing has changed and nobody has been told."""
        decision = decide(self._live, signal, self._clock.now())
        if decision.entries or job:
            await self._append(self._write(decision, job))
        self._adopt(decision)
        for effect in decision.effects:
            match effect:
                case signals.Think():
                    self._clock.start(partial(self._think, effect))
                case signals.FindHint():
                    self._clock.start(partial(self._find_hint, effect))
                case signals.CheckMove():
                    self._clock.start(partial(self._check, effect))
                case signals.OpenRematch():
                    # Within this turn, so that two people's taps open one table.
                    table_id = await create_table(self._services, effect.change)
                    await self._take(signals.RematchStored(table_id))

    def _write(self, decision: Decision, job: Job | None) -> Write:
        live, wall = decision.live, self._clock.wall()
        jobs, done = [], [job] if job else []
        if live.table.is_slow and live.timers:
            wait = max(min(live.timers.values()) - decision.now, _SOONEST_WAKE)
            jobs.append(Job(self.id, "wake", due=wall + wait))
        elif self.state.is_slow:
            done.append(Job(self.id, "wake"))
        deadline = live.deadline
        return write_for(
            self.id,
            self.state,
            live.table,
            decision.entries,
            wall,
            epoch=self.epoch,
            deadline=None if deadline is None else wall + deadline - decision.now,
            jobs=jobs,
            jobs_done=done,
        )

    def _adopt(self, decision: Decision) -> None:
        self._live, meters = decision.live, self._services.meters
        for entry in decision.entries:
            if isinstance(entry, log.Step) and "move" in entry.line:
                meters.moves[self.state.snapshot.game.name] += 1
        for handle, reply in decision.replies:
            if watcher := self.watchers.get(handle):
                watcher.send(replies.encode(self._shortened(handle, reply)))
        self._set_alarm()

    def _shortened(self, handle: int, reply: replies.ServerMessage) -> replies.ServerMessage:
        """A watcher gets the play whole once, and from then on only what differs."""
        if not isinstance(reply, replies.Update) or reply.play is None:
            return reply
        if shown := self._shown.get(handle):
            changes = shown.change_to(reply.play)
            return replies.Update(reply.table, None, changes, reply.facts, reply.chat, reply.ack)
        self._shown[handle] = Shown(reply.play)
        return reply

    def _set_alarm(self) -> None:
        timer = None if self.closed else self._live.next_timer()
        wanted = (timer, self._live.timers[timer]) if timer else None
        if wanted is None or wanted != self._alarm_for:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_for = wanted
            self._alarm = None
            if wanted:
                ring = partial(self._ring, wanted[0], max(wanted[1], self._clock.now()))
                self._alarm = self._clock.at(wanted[1], ring)

    async def _ring(self, timer: Timer, expected: float) -> None:
        if self.state.is_slow and self._clock.now() - expected > _OVERSLEPT:
            # The store moves the deadline on by the time lost, and the table is loaded again.
            self.close()
            return
        # The alarm is spent, so the next one must be set even if it is for the same timer.
        self._alarm_for = None
        await self.in_turn(partial(self._take_timer, signals.TimerDue(timer)))

    async def _think(self, asked: signals.Think) -> None:
        def is_wanted() -> bool:
            return asked.timer in self._live.thinking and not self.closed

        name, seed, seen, covered = asked.outside, asked.seed, asked.seen, False
        if name is None:
            move = await self._built_in_move(asked)
        else:
            question = OutsideQuestion(name, seed, seen, self.id, self.state.take_backs, is_wanted)
            try:
                move = await self._bots.choose_outside(question)
            except OutsideFailed:
                move, covered = await self._built_in_move(asked), True
            if not is_wanted():
                return
        chose = signals.BotChose(asked.timer, move, name, covered)
        await self.in_turn(partial(self._take_timer, chose))

    async def _built_in_move(self, asked: signals.Think) -> Move | None:
        if self.state.is_slow and not self.watchers:
            return await self._bots.choose_unwatched(asked.level, asked.seed, asked.seen, self.id)
        # An expert's whole search would keep the player of a challenge waiting.
        if self.state.fixed and asked.level != "expert":
            return await self._bots.choose_unhurried(asked.level, asked.seed, asked.seen)
        return await self._bots.choose(asked.level, asked.seed, asked.seen)

    async def _take_timer(self, signal: signals.TimerDue | signals.BotChose) -> None:
        try:
            await self._take(signal)
        except Exception as error:
            await self._take(signals.TimerFailed(signal.timer))
            if not isinstance(error, TapeteError):
                raise

    async def _check(self, asked: signals.CheckMove) -> None:
        blunder = await self._bots.blunder(asked.seen, asked.check.attempt.move, self.id)
        try:
            await self._signal(signals.MoveChecked(asked, blunder))
        except TapeteError as error:
            await self._signal(signals.CheckedMoveRefused(asked.check, error))

    async def _find_hint(self, asked: signals.FindHint) -> None:
        hint = None
        try:
            hint = await self._bots.hint(asked.seen, self.id)
        finally:
            await self._signal(signals.HintFound(asked, hint))
