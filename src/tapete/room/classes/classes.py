"""The room's classes, and the way in to their tables."""

from collections.abc import Sequence
from functools import partial

from tapete.room import ids
from tapete.room.classes import actions, admission, fold, requests
from tapete.room.classes.classroom import Classroom
from tapete.room.classes.state import ClassState
from tapete.room.classes.wire import ClassInfo
from tapete.room.classes.writes import write_for
from tapete.room.errors import Refusal
from tapete.room.groups.admission import has_played
from tapete.room.groups.groups import Groups
from tapete.room.logs.actor import Watcher
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header
from tapete.room.players import Player
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table


class Classes:
    def __init__(
        self, services: Services, tables: Registry[Table, TableState], groups: Groups
    ) -> None:
        self._services, self._tables, self._groups = services, tables, groups
        start = partial(Classroom, services=services, tables=tables, read_group=groups.logs.read)
        self.logs: Registry[Classroom, ClassState] = Registry("class", services, fold.replay, start)

    async def open(self, wanted: requests.NewClass, players: Sequence[Player]) -> str:
        """Returns its id."""
        store, limits, teacher = self._services.store, self._services.config.limits, players[0]
        class_id = ids.class_id(f"{teacher}/{wanted.id}")
        if wanted.group is not None:
            teacher = (await self._groups.logs.read(wanted.group)).member_for(players).player
            others = (await self._groups.store.open_classes(wanted.group)).keys() - {class_id}
            if len(others) >= limits.group_classes:
                raise Refusal("too-many-classes", most=limits.group_classes)
        checking = partial(actions.opening, wanted, teacher, limits)
        opened, rest = await self._services.clock.offload(checking, teacher)
        write = write_for(class_id, None, fold.after(ClassState(opened), rest), [opened, *rest])
        return await store.create("class", lambda _: write, class_id, wanted.group)

    async def read(self, class_id: str, players: Sequence[Player]) -> ClassInfo:
        classroom = await self.logs.claim(class_id)
        await classroom.visit(players)
        return await self._services.clock.offload(classroom.describing(players), class_id)

    async def act(
        self, class_id: str, players: Sequence[Player], action: requests.ClassAction
    ) -> ClassInfo:
        await (await self.logs.claim(class_id)).act(players, action)
        return await self.read(class_id, players)

    async def join_table(self, class_id: str, table_id: str, watcher: Watcher) -> Table:
        return await (await self.logs.claim(class_id)).seat(table_id, watcher)

    async def read_table(
        self, class_id: str, table: Header, players: Sequence[Player]
    ) -> TableState:
        """One of its tables, for those who may look at it. Nothing is claimed."""
        found = await self._tables.read(table.id) if table.seq else None
        if found and has_played(found, players):
            return found
        state = await self.logs.read(class_id)
        if state.opened.group:
            (await self._groups.logs.read(state.opened.group)).member_for(players)
        admission.admit(state, admission.dealt_at(state, class_id, table.id), players)
        if found is None:
            raise Refusal("board-not-in-play")
        return found
