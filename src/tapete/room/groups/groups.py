"""The room's groups, and the way in to their tables and nights."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tapete.room import ids
from tapete.room.errors import Refusal
from tapete.room.groups import actions, admission, fold, payloads, requests, seasons, wire
from tapete.room.groups.group import Group, Surroundings
from tapete.room.groups.nights import fold as night_fold
from tapete.room.groups.nights import planning
from tapete.room.groups.nights.night import Night
from tapete.room.groups.nights.requests import NewNight
from tapete.room.groups.state import GroupState
from tapete.room.groups.store import GroupStore
from tapete.room.groups.writes import write_for
from tapete.room.logs.actor import Watcher
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header
from tapete.room.pads.pad import Pads
from tapete.room.players import Player
from tapete.room.tables import log as table_log
from tapete.room.tables import seating
from tapete.room.tables.creating import create_table
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table


class Groups:
    def __init__(
        self, services: Services, store: GroupStore, tables: Registry[Table, TableState], pads: Pads
    ) -> None:
        self._services, self._limits = services, services.config.limits
        self.store, self._tables = store, tables
        around = Surroundings(store, tables.read, pads.logs.read, self._present_at, self._shut_out)
        start = partial(Group, services=services, around=around)
        self.logs: Registry[Group, GroupState] = Registry("group", services, fold.replay, start)
        start_night = partial(Night, services=services, tables=tables, read_group=self.logs.read)
        self.nights = Registry("night", services, night_fold.replay, start_night)

    async def found(self, wanted: requests.NewGroup, founder: Player) -> str:
        """Returns its id."""
        group_id = ids.derived_id(f"{founder}/{wanted.id}")
        await self._check_room_for(group_id, [founder])
        founded, rest = actions.founding(wanted, founder, self._limits, self._now())
        state = fold.after(fold.opening(founded), rest)
        first = partial(write_for, before=None, after=state, entries=[founded, *rest])
        return await self._services.store.create("group", first, group_id)

    async def listed(self, players: Sequence[Player]) -> list[wire.ListedGroup]:
        found = []
        for group_id, state in (await self._groups_of(players)).items():
            nights = payloads.listed_nights(await self.store.open_nights(group_id), state)
            you = state.member_for(players).number
            found.append(wire.ListedGroup(group_id, state.name, len(state.current), you, nights))
        return found

    async def members_with(self, players: Sequence[Player]) -> list[tuple[str, dict[Player, str]]]:
        """For each of the player's groups: its name, and by player those of its members."""
        return [
            (state.name, {player: state.names[one.number] for player, one in state.current.items()})
            for state in (await self._groups_of(players)).values()
        ]

    async def is_link(self, group_id: str, key: str) -> bool:
        header = await self._services.store.header(group_id)
        is_group = header is not None and header.kind == "group"
        return is_group and actions.opens(await self.logs.read(group_id), key)

    async def link_for(self, group_id: str, players: Sequence[Player]) -> str:
        """The path of the group's link, which any member may pass on."""
        state = await self.logs.read(group_id)
        state.member_for(players)
        return f"g/{group_id}/{state.key}"

    async def join(
        self, group_id: str, players: Sequence[Player], wanted: requests.Joining
    ) -> wire.GroupPreview:
        state = await self.logs.read(group_id)
        if not (state.find(players) or actions.opens(state, wanted.key)):
            raise Refusal("old-group-link")
        if wanted.name is not None:
            await self._check_room_for(group_id, players)
            group = await self.logs.claim(group_id)
            await group.admit(players, wanted.key, wanted.name)
            state = group.state
        return wire.GroupPreview(state.name, len(state.current), state.find(players) is not None)

    async def read(self, group_id: str, players: Sequence[Player]) -> wire.GroupInfo:
        group = await self._claim_for(group_id, players)
        await group.look_around()
        return await self._services.clock.offload(group.describing(players), group_id)

    async def act(
        self, group_id: str, players: Sequence[Player], action: requests.GroupAction
    ) -> wire.GroupInfo | None:
        """None, if they are no longer a member."""
        group = await self.logs.claim(group_id)
        await group.act(players, action)
        return await self.read(group_id, players) if group.state.find(players) else None

    async def season(
        self, group_id: str, players: Sequence[Player], number: int
    ) -> wire.SeasonInfo:
        group = await self._claim_for(group_id, players)
        await group.recount_pads()
        # A round counts once its night has entered its last table.
        for night_id in await self.store.open_nights(group_id):
            await self._services.pending.wait(night_id)
        reader = group.state.member_for(players)
        return await seasons.season_info(self.store, group_id, group.state, number, reader)

    async def open_table(
        self, group_id: str, players: Sequence[Player], wanted: requests.NewGroupTable
    ) -> str:
        group = await self._claim_for(group_id, players)
        activity, state = await group.look_around(), group.state
        host, table_id = state.member_for(players), ids.child_id(group_id, wanted.id)
        listed = {table.id for table in activity.tables} - state.hidden_tables - {table_id}
        if len(listed) >= self._limits.group_tables:
            raise Refusal("too-many-group-tables", most=self._limits.group_tables)
        self._services.config.require_outside_bot(wanted.settings.outside)
        snapshot = state.rules_for(wanted.game).opening()
        seats = [table_log.Seat(player=host.player, name=state.names[host.number])]
        change = seating.open_table(snapshot, wanted.settings, host.player, seats)
        change.add(table_log.Grouped(group=group_id))
        return await create_table(self._services, change, wanted.id)

    async def plan_night(self, group_id: str, players: Sequence[Player], wanted: NewNight) -> str:
        state, night_id = await self.logs.read(group_id), ids.child_id(group_id, wanted.id)
        planner = state.member_for(players)
        others = (await self.store.open_nights(group_id)).keys() - {night_id}
        if len(others) >= self._limits.group_nights:
            raise Refusal("too-many-nights", most=self._limits.group_nights)
        self._services.config.require_outside_bot(wanted.outside)
        write = planning.first_write(night_id, group_id, state, planner, wanted, self._now())
        return await self._services.store.create("night", lambda _: write, night_id, group_id)

    async def join_table(self, parent: Header, table_id: str, watcher: Watcher) -> Table:
        if parent.kind == "night":
            return await (await self.nights.claim(parent.id)).seat(table_id, watcher)
        table, group = await self._tables.claim(table_id), await self.logs.read(parent.id)
        admission.admit(group, table.state, watcher.players)
        # A rematch seats everyone who played, and some of them may have gone since.
        for seat in table.state.seats:
            if seat.player and group.has_dismissed(seat.player):
                await table.unseat(seat.player)
        await table.join(watcher)
        return table

    async def read_table(
        self, parent: Header, table: Header, players: Sequence[Player]
    ) -> TableState:
        """For those who may look at it. Nothing is claimed."""
        if not table.seq:
            raise Refusal("no-such-table")
        group = await self.logs.read(parent.parent or parent.id)
        state = await self._tables.read(table.id)
        if admission.has_played(state, players):
            return state
        if parent.kind == "night":
            admission.admit_at_night(group, await self.nights.read(parent.id), table.id, players)
        else:
            admission.admit(group, state, players)
        return state

    def _now(self) -> int:
        return int(self._services.clock.wall())

    async def _claim_for(self, group_id: str, players: Sequence[Player]) -> Group:
        group = await self.logs.claim(group_id)
        group.state.member_for(players)
        return group

    async def _groups_of(self, players: Sequence[Player]) -> dict[str, GroupState]:
        found = {}
        for group_id in await self.store.groups_of(players):
            # One that is damaged hides no other.
            with suppress(Refusal):
                if (state := await self.logs.read(group_id)).find(players):
                    found[group_id] = state
        return found

    async def _check_room_for(self, group_id: str, players: Sequence[Player]) -> None:
        if len((await self._groups_of(players)).keys() - {group_id}) >= self._limits.groups:
            raise Refusal("too-many-groups", most=self._limits.groups)

    def _present_at(self, log_id: str) -> frozenset[Player]:
        actor = self._tables.find(log_id) or self.nights.find(log_id)
        return actor.present() if actor else frozenset()

    def _shut_out(self, group_id: str, players: frozenset[Player]) -> None:
        """Everyone at those tables reconnects, and so is admitted afresh."""
        for table in self._tables.held.values():
            if table.state.group == group_id and players & table.present():
                table.close()
