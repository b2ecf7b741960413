"""A class in memory. Everyone reaches its tables through it, and it keeps them in step with it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from tapete.room.classes import actions, admission, boards, enrolment, fold, log, payloads, requests
from tapete.room.classes.state import ClassState, DealtBoard
from tapete.room.classes.wire import ClassInfo
from tapete.room.classes.writes import write_for
from tapete.room.errors import Refusal
from tapete.room.groups.state import GroupState
from tapete.room.logs.actor import Watcher
from tapete.room.logs.polled import Polled
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Job
from tapete.room.players import Player
from tapete.room.tables.creating import begin_board
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table

# Going from one board to the next, or a reload, is no absence.
_GRACE_SECONDS = 5.0


class Classroom(Polled[ClassState]):
    # The teacher follows the play card by card.
    poll_seconds = 0.5

    def __init__(
        self,
        header: Header,
        state: ClassState,
        services: Services,
        tables: Registry[Table, TableState],
        read_group: Callable[[str], Awaitable[GroupState]],
    ) -> None:
        super().__init__(header, state, services)
        self._tables, self._read_group = tables, read_group
        self._scene = payloads.Scene()
        self._seen_at: dict[Player, float] = {}

    def describing(self, players: Sequence[Player]) -> Callable[[], ClassInfo]:
        return partial(payloads.class_info, self.id, self.code, self.state, self._scene, players)

    def has_place(self, players: Sequence[Player]) -> bool:
        return self.state.person_of(players) is not None

    def sees_polls(self, watcher: Watcher) -> bool:
        return self.state.person_of(watcher.players) == log.TEACHER

    async def join(self, watcher: Watcher) -> None:
        await self.visit(watcher.players)
        await super().join(watcher)

    async def visit(self, players: Sequence[Player]) -> None:
        """Refuses those who may not see the class, and gets ready to describe it to the others."""
        await self.in_turn(partial(self._admit, players))
        if self.state.person_of(players) == log.TEACHER:
            await self._look_at_tables()

    async def look_around(self) -> object:
        if any(map(self.sees_polls, self.watchers.values())):
            await self._look_at_tables()
        return self._scene.here, {name: one.seq for name, one in self._scene.tables.items()}

    async def act(self, players: Sequence[Player], action: requests.ClassAction) -> None:
        await self.in_turn(partial(self._act, players, action))

    async def seat(self, table_id: str, watcher: Watcher) -> Table:
        """Let a watcher in to a table. In turn, so that no change of place can come between."""
        return await self.in_turn(partial(self._seat, table_id, watcher))

    async def run_job(self, job: Job) -> None:
        await self.in_turn(partial(self._run_job, job))

    async def _admit(self, players: Sequence[Player]) -> None:
        if group := await self._follow_group():
            group.member_for(players)

    async def _follow_group(self) -> GroupState | None:
        if self.state.opened.group is None:
            return None
        group = await self._read_group(self.state.opened.group)
        await self._commit(enrolment.follow_group(self.state, group))
        for page in [one for one in self.watchers.values() if not group.find(one.players)]:
            self._turn_away(page, group.refusal_for(page.players))
        return group

    async def _look_at_tables(self) -> None:
        state, tables, now = self.state, dict[str, Table](), self._services.clock.now()
        for dealt in state.latest:
            # Homework has too many tables to keep in memory, and most of them are idle.
            is_live = dealt in state.in_play and state.has_people(dealt.table)
            # One that is damaged hides no other.
            with suppress(Refusal):
                if table := await self._table(dealt, load=is_live and not state.is_homework):
                    tables[table.id] = table
        present = self.present().union(*(table.present() for table in tables.values()))
        self._seen_at |= {one.player: now for one in state.people if one.player in present}
        here = frozenset(p for p, at in self._seen_at.items() if now - at < _GRACE_SECONDS)
        self._scene = payloads.Scene({name: one.state for name, one in tables.items()}, here)

    async def _table(self, dealt: DealtBoard, load: bool = True) -> Table | None:
        """None until someone has come to it. Loading it takes it from any other process."""
        table_id = dealt.table_id(self.id)
        table = self._tables.find(table_id)
        if table is None and load and (await self._tables.header(table_id)).seq:
            return await self._tables.claim(table_id)
        return table

    async def _act(self, players: Sequence[Player], action: requests.ClassAction) -> None:
        await self._admit(players)
        if not isinstance(action, requests.Undo):
            limits = self._services.config.limits
            await self._commit(actions.entries(self.state, players, action, limits))
            return
        actions.require_teacher(self.state, players)
        dealt = admission.dealt_at(self.state, self.id, action.table_id)
        table = await self._table(dealt) if dealt in self.state.in_play else None
        if table is None:
            raise Refusal("class-nothing-to-undo")
        await table.undo(action.inputs_kept, action.take_backs)

    async def _run_job(self, job: Job) -> None:
        entries: list[log.Entry] = []
        if job.name == "forget":
            entries = enrolment.forget(self.state, job.subject)
        elif job.name == "regroup":
            await self._follow_group()
        elif not (dealt := admission.dealt_at(self.state, self.id, job.subject)).played:
            entries = [boards.played(self.state, dealt, await self._tables.read(job.subject))]
        await self._commit(entries, job)

    async def _commit(self, entries: Sequence[log.Entry], job: Job | None = None) -> None:
        if not (entries or job):
            return
        before = self.state
        changed = fold.after(before, entries)
        following = boards.due(changed)
        after, done = fold.after(changed, following), [job] if job else []
        write = write_for(self.id, before, after, [*entries, *following], self.epoch, done)
        await self._adopt(after, write)
        for dealt in before.in_play:
            # The change is stored, and whoever next comes to a table brings it up to date.
            with suppress(Refusal):
                await self._pass_on(before, dealt)

    async def _pass_on(self, before: ClassState, dealt: DealtBoard) -> None:
        after = self.state
        old, new = boards.seats_at(before, dealt), boards.seats_at(after, dealt)
        goes_on = dealt in after.in_play
        if goes_on and (old, before.policy, before.paused) == (new, after.policy, after.paused):
            return
        table = await self._table(dealt)
        if table is None or table.state.phase == "over":
            return
        stay = all(was.player in (None, now.player) for was, now in zip(old, new, strict=True))
        if goes_on and stay:
            with suppress(Refusal):
                await table.follow_class(new, after.policy, after.paused)
                return
        # Its watchers reconnect, and so are admitted afresh.
        table.close()

    async def _seat(self, table_id: str, watcher: Watcher) -> Table:
        await self._admit(watcher.players)
        state = self.state
        dealt = admission.dealt_at(state, self.id, table_id)
        admission.admit(state, dealt, watcher.players)
        if not (await self._tables.header(table_id)).seq:
            await begin_board(self._services, table_id, boards.open_table(state, self.id, dealt))
        table = await self._tables.claim(table_id)
        await table.follow_class(boards.seats_at(state, dealt), state.policy, state.paused)
        await table.join(watcher)
        return table
