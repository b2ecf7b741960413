"""The room: its parts, put together on one store and one pool of workers."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from tapete.room import requests
from tapete.room.classes.classes import Classes
from tapete.room.clock import Clock
from tapete.room.config import Config
from tapete.room.daily.attempts import Attempts
from tapete.room.daily.challenges import Challenges
from tapete.room.daily.results import DealResults
from tapete.room.errors import Refusal
from tapete.room.groups.groups import Groups
from tapete.room.jobs import JobRunner
from tapete.room.logs.actor import Watcher
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Job, Kind
from tapete.room.meters import Meters
from tapete.room.notices.notifier import Notifier
from tapete.room.notices.sender import Sender
from tapete.room.notices.subscriptions import Subscriptions
from tapete.room.pads.pad import Pads
from tapete.room.players import Player
from tapete.room.players.belongings import Belongings
from tapete.room.players.browsers import Browsers
from tapete.room.players.sessions import Sessions
from tapete.room.puzzles.puzzles import Puzzles
from tapete.room.reviews.idle import IdleReviews
from tapete.room.reviews.reviews import Reviews
from tapete.room.store.database import Database
from tapete.room.store.devices import DeviceStore
from tapete.room.store.forgetting import forget_players
from tapete.room.store.groups import SqlGroupStore
from tapete.room.store.health import Health
from tapete.room.store.jobs import JobStore
from tapete.room.store.lists import GameLists
from tapete.room.store.logs import SqlLogStore
from tapete.room.store.notices import NoticeStore
from tapete.room.store.opening import connect
from tapete.room.store.players import PlayerStore
from tapete.room.store.results import SqlResultStore
from tapete.room.store.reviews import SqlReviewStore
from tapete.room.store.subscriptions import SubscriptionStore
from tapete.room.store.transfer import SqlTransferStore
from tapete.room.tables import fold
from tapete.room.tables.opening import open_table
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table
from tapete.room.tournaments.bridge.movements import MOVEMENT
from tapete.room.tournaments.bridge.payloads import event_info
from tapete.room.tournaments.tournaments import TournamentGame, Tournaments
from tapete.room.transfer.exporting import Exporter
from tapete.room.transfer.importing import Parts
from tapete.room.transfer.imports import Imports
from tapete.room.workers.bots import BotPool
from tapete.room.workers.files import in_worker_by_size
from tapete.room.workers.library_check import LibraryCheck
from tapete.room.workers.outside import OutsideBots
from tapete.room.workers.pool import WorkerPool

TOURNAMENT_GAMES = {"bridge": TournamentGame(MOVEMENT, event_info)}


class Room:
    def __init__(self, config: Config, clock: Clock | None = None) -> None:
        self.config, self.clock, self.meters = config, clock or Clock(), Meters()
        engine, unchecked = connect(config.database)
        outside_bots = OutsideBots(config)
        self.database = database = Database(engine)
        self.health = Health(database, self.clock, unchecked)
        self.store, self.results = SqlLogStore(database, self.clock), SqlResultStore(database)
        self.workers = WorkerPool()
        self.bots = BotPool(self.workers, self.clock, config.deadline_scale, outside_bots)
        self.library_check = LibraryCheck()
        self.services = services = Services(
            config, self.clock, self.store, self.meters, self._run_soon
        )
        start_table = partial(Table, services=services, bots=self.bots)
        self.tables: Registry[Table, TableState] = Registry(
            "table", services, fold.replay, start_table
        )
        self.tournaments = Tournaments(
            services, self.tables, self.results, self.bots, TOURNAMENT_GAMES
        )
        self.pads = Pads(services)
        self.groups = groups = Groups(services, SqlGroupStore(database), self.tables, self.pads)
        self.classes = Classes(services, self.tables, groups)
        parents = self.tournaments.logs, groups.logs, groups.nights, self.classes.logs
        kinds = self.tables, self.pads.logs, *parents
        self.logs: dict[Kind, Registry[Any, Any]] = {logs.kind: logs for logs in kinds}
        self.jobs = JobRunner(JobStore(database), self.clock, self.logs)
        self.lists = GameLists(database)
        reviewed = SqlReviewStore(database)
        self.reviews = reviews = Reviews(reviewed, self.results, self.bots, self.clock)
        self.idle_reviews = IdleReviews(
            reviewed,
            reviews.verdicts,
            self.tables.read,
            self.bots,
            self.clock,
            config.review_backlog,
        )
        players, devices = PlayerStore(database), DeviceStore(database)
        self.belongings = Belongings(players, services)
        self.attempts = Attempts(services, players, self.reviews.accuracies)
        self.challenges = Challenges(self.attempts, self.results)
        self.deal_results = DealResults(self.attempts, self.challenges, self.bots, self.read_table)
        self.puzzles = Puzzles(self.belongings, self.reviews, self.bots, self.read_table, services)
        self.browsers = Browsers(devices, players, self.belongings, self.clock, config.limits)
        transfers = SqlTransferStore(database, self.clock)
        self.exporter = Exporter(transfers, self.belongings, services)
        replay, logs = partial(in_worker_by_size, self.workers), (self.tables, self.pads.logs)
        self.imports = Imports(Parts(transfers, self.belongings, services, replay, logs))
        self.sessions = Sessions(devices, self.clock)
        self.push_sender, subscribed = Sender(database), SubscriptionStore(database)
        self.subscriptions = Subscriptions(subscribed, self.push_sender, config)
        self.notifier = Notifier(
            NoticeStore(database), subscribed, self.push_sender, services, self.jobs, self.logs
        )

    def give_up_requests(self) -> None:
        """Refuse the long work that requests wait for, so that they end and the room can stop."""
        self.workers.give_up_requests()
        self.clock.give_up_long_work()

    async def close(self) -> None:
        for logs in self.logs.values():
            logs.close()
        # First, so that nothing below waits for a search.
        self.workers.close()
        self.bots.close_outside()
        self.notifier.stop()
        await self.clock.drain()
        self.push_sender.close()
        self.library_check.close()
        self.bots.close()
        self.database.close()

    async def release_moved(self) -> None:
        for logs in self.logs.values():
            await logs.release_moved()

    async def open_table(self, request: requests.NewTable, host: Player) -> str:
        return await open_table(self.services, request, host)

    async def join_table(self, table_id: str, watcher: Watcher) -> Table:
        """Its link is enough to watch a table, unless it has a parent or is a fixed deal."""
        # A phone can reconnect to a computer that has just woken before housekeeping notices.
        with suppress(Refusal):
            await self.jobs.note_alive()
        parent = await self._parent_of(await self.tables.header(table_id))
        if parent is None:
            table = await self.tables.claim(table_id)
            await self.attempts.admit(table.state, watcher.players)
            await table.join(watcher)
        elif parent.kind == "tournament":
            table = await self.tournaments.join_table(parent.id, table_id, watcher)
        elif parent.kind == "class":
            table = await self.classes.join_table(parent.id, table_id, watcher)
        else:
            table = await self.groups.join_table(parent, table_id, watcher)
        self.bots.prepare(table.state.snapshot.game.name)
        return table

    async def read_table(self, table_id: str, players: Sequence[Player]) -> TableState:
        """A table that these players may look at, without claiming it."""
        header = await self.tables.header(table_id)
        parent = await self._parent_of(header)
        if parent is None:
            table = await self.tables.read(table_id)
            await self.attempts.admit(table, players)
            return table
        if parent.kind == "tournament":
            return await self.tournaments.read_table(parent.id, header, players)
        if parent.kind == "class":
            return await self.classes.read_table(parent.id, header, players)
        return await self.groups.read_table(parent, header, players)

    async def is_still_secret(self, table_id: str, table: TableState) -> bool:
        """Whether other tables may have yet to play the same cards."""
        if table.policy.taught:
            # Nothing is at stake in a class, and its pupils should go over a board at once.
            return False
        if table.parent:
            return (await self.tournaments.logs.read(table.parent)).phase != "over"
        night = table.organised_by
        return night is not None and (await self.groups.nights.read(night)).is_secret(table_id)

    async def link_to(self, table_id: str, asker: Callable[[], Awaitable[Sequence[Player]]]) -> str:
        """The path that invites someone to a table. Only a group's depends on who asks."""
        header = await self.store.header(table_id)
        if header is None or header.kind not in ("table", "tournament", "class"):
            raise Refusal("no-such-table")
        parent = await self._parent_of(header)
        if parent is None or (parent.kind in ("tournament", "class") and not parent.parent):
            return f"t/{table_id}"
        link = await self.groups.link_for(parent.parent or parent.id, await asker())
        return f"{link}?table={table_id}"

    async def delete_players(self, players: Sequence[Player]) -> None:
        await self.imports.call_off(players)
        await forget_players(self.database, players, self.clock.wall())
        await self.sessions.close_signed_out()
        await self.release_moved()
        await self.jobs.run_due()

    async def _parent_of(self, table: Header) -> Header | None:
        parent = await self.store.header(table.parent) if table.parent else None
        if table.parent and parent is None:
            raise Refusal("no-such-table")
        return parent

    def _run_soon(self, job: Job) -> None:
        """One log's job for another. If it fails now, a later poll finds it."""
        end = self.services.pending.add(job.log_id)

        async def run() -> None:
            with suppress(Refusal), ExitStack() as stack:
                stack.callback(end)
                if header := await self.store.header(job.log_id):
                    await self.logs[header.kind].run_job(job)

        self.clock.start(run)
