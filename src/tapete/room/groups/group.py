"""A group in memory."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from tapete.room.errors import Refusal
from tapete.room.groups import actions, fold, log, pads, payloads, requests, scoring, wire
from tapete.room.groups.members_only import MembersOnly
from tapete.room.groups.state import GroupState, Member
from tapete.room.groups.store import GroupStore, OpenTable
from tapete.room.groups.writes import write_for
from tapete.room.logs.actor import Watcher
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Job
from tapete.room.pads.state import PadState
from tapete.room.players import Player
from tapete.room.results.members import GroupResult
from tapete.room.tables.state import TableState

_HOUR = 3600
# How long a table stays on the group's page with no move. A slow one's turn can take two weeks.
_LISTED_FOR, _SLOW_LISTED_FOR = 12 * _HOUR, 15 * 24 * _HOUR


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a group needs of the room."""

    store: GroupStore
    read_table: Callable[[str], Awaitable[TableState]]
    read_pad: Callable[[str], Awaitable[PadState]]
    # Who has one of its tables or nights open.
    present_at: Callable[[str], frozenset[Player]]
    # Closes these players' pages at the tables and nights of the group with this id.
    shut_out: Callable[[str, frozenset[Player]], None]


class Group(MembersOnly[GroupState]):
    def __init__(
        self, header: Header, state: GroupState, services: Services, around: Surroundings
    ) -> None:
        super().__init__(header, state, services)
        self._around, self._limits = around, services.config.limits
        self._activity = payloads.Activity()

    def describing(self, players: Sequence[Player]) -> Callable[[], wire.GroupInfo]:
        reader = self.state.member_for(players)
        return partial(payloads.group_info, self.id, self.state, self._activity, reader)

    async def join(self, watcher: Watcher) -> None:
        self.state.member_for(watcher.players)
        await self.look_around()
        await super().join(watcher)

    async def look_around(self) -> payloads.Activity:
        around, now = self._around, self._now()
        nights = await around.store.open_nights(self.id)
        tables = await around.store.open_tables(self.id, now - _SLOW_LISTED_FOR)
        present = {one: around.present_at(one) for one in (*nights, *(t.id for t in tables))}
        present[self.id] = self.present()

        def is_listed(table: OpenTable) -> bool:
            recent = table.summary.slow or table.updated > now - _LISTED_FOR
            return bool(present[table.id] or (table.players and recent))

        listed, classes = list(filter(is_listed, tables)), await around.store.open_classes(self.id)
        self._activity = payloads.Activity(listed, nights, present, classes)
        return self._activity

    async def admit(self, players: Sequence[Player], key: str, name: str) -> None:
        async def admit() -> None:
            if not (actions.opens(self.state, key) or self.state.find(players)):
                raise Refusal("old-group-link")
            entries = actions.joining(self.state, players, name, self._limits, self._now())
            await self._commit(entries)

        await self.in_turn(admit)

    async def act(self, players: Sequence[Player], action: requests.GroupAction) -> None:
        await self.in_turn(partial(self._act, players, action))

    async def recount_pads(self) -> None:
        """A pad can be added to or corrected after it was counted, and knows nothing of groups."""
        await self.in_turn(self._recount_pads)

    async def run_job(self, job: Job) -> None:
        await self.in_turn(partial(self._run_job, job))

    def _now(self) -> int:
        return int(self._services.clock.wall())

    async def _act(self, players: Sequence[Player], action: requests.GroupAction) -> None:
        state, now = self.state, self._now()
        if isinstance(action, requests.LeaveGroup) and not state.find(players):
            return
        by = state.member_for(players)
        if isinstance(action, requests.CountPad):
            await self._count_pad(by, action)
        elif isinstance(action, requests.HideTable):
            await self._hide_table(by, action)
        else:
            entries = actions.entries(state, by, action, self._limits, now)
            if isinstance(action, requests.BeginSeason):
                # For the last time, as a season that has ended never changes.
                await self._recount_pads()
            await self._commit(entries)

    async def _count_pad(self, by: Member, wanted: requests.CountPad) -> None:
        if wanted.members:
            pad = await self._around.read_pad(wanted.pad)
            entry = pads.counting(self.state, by, wanted, pad, self._limits, self._now())
            await self._commit([entry], [pads.result(self.id, entry, pad)])
        elif counted := self.state.pads.get(wanted.pad):
            entry = pads.dropping(self.state, by, counted)
            await self._commit([entry], [pads.result(self.id, entry, None)])

    async def _recount_pads(self) -> None:
        season = self.state.season
        counted = {one.pad: one for one in self.state.pads.values() if one.season == season}
        for pad_id, version in (await self._around.store.versions(list(counted))).items():
            if version != counted[pad_id].version:
                # If the pad is damaged, or the disk full, it stays as it was last counted.
                with suppress(Refusal):
                    pad = await self._around.read_pad(pad_id)
                    entry = counted[pad_id].model_copy(update={"version": pad.seq})
                    await self._commit([entry], [pads.result(self.id, entry, pad)])

    async def _hide_table(self, by: Member, wanted: requests.HideTable) -> None:
        table = next((t for t in (await self.look_around()).tables if t.id == wanted.table), None)
        if table is None:
            raise Refusal("no-such-table")
        if not (by.organiser or by.player in table.players.values()):
            raise Refusal("organiser-only")
        await self._commit([log.TableHidden(table=table.id, hidden=wanted.hidden)])

    async def _run_job(self, job: Job) -> None:
        if job.name == "forget":
            await self._commit(actions.forgetting(self.state, job.subject, self._now()), job=job)
            return
        table, results = await self._around.read_table(job.subject), []
        game, standing = table.snapshot.game, table.snapshot.standing
        owners = scoring.owners(table, self.state)
        if scoring.is_contest(owners) and not (table.from_export or table.policy.known_cards):
            members = scoring.at_table(game, standing.scores, standing.winners, owners)
            where = self.id, self.state.season, job.subject
            results.append(GroupResult(*where, game.name, int(job.due), members))
        await self._commit([], results, job)

    async def _commit(
        self,
        entries: Sequence[log.Entry],
        results: Sequence[GroupResult] = (),
        job: Job | None = None,
    ) -> None:
        if not (entries or job):
            return
        before, after = self.state, fold.after(self.state, entries)
        gone = frozenset(before.current.keys() - after.current.keys())
        write = replace(
            write_for(self.id, before, after, entries),
            epoch=self.epoch,
            group_results=results,
            jobs=await self._jobs_after(gone, after) if gone else (),
            jobs_done=[job] if job else (),
        )
        await self._adopt(after, write)
        if gone:
            self.keep_members(after)
            self._around.shut_out(self.id, gone)

    async def _jobs_after(self, gone: frozenset[Player], after: GroupState) -> list[Job]:
        """A membership that has moved takes along only its place in a night or a class."""
        store, now = self._around.store, self._now()
        under_way = (*await store.open_nights(self.id), *await store.open_classes(self.id))
        jobs = [Job(one, "regroup", due=now) for one in under_way]
        for player in gone:
            if after.has_dismissed(player):
                tables = await store.tables_with(self.id, player)
                jobs += [Job(table, "unseat", player, now) for table in tables]
        return jobs
