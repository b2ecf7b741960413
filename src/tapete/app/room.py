"""The room's parts, put together for one player, on the browser's storage."""

import asyncio
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from tapete.app.bots import AppBots
from tapete.app.searcher import Search, Searcher
from tapete.app.store.belongings import BrowserBelongingStore, player_of
from tapete.app.store.lists import BrowserLists
from tapete.app.store.logs import BrowserLogStore
from tapete.app.store.results import BrowserResultStore
from tapete.app.store.storage import Storage
from tapete.room import ids
from tapete.room.clock import Clock
from tapete.room.config import Config
from tapete.room.logs.actor import Actor
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.meters import Meters
from tapete.room.players import Player
from tapete.room.players.belongings import Belongings
from tapete.room.tables import fold
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table

if TYPE_CHECKING:
    from tapete.app.store.reviews import BrowserReviewStore
    from tapete.room.daily.attempts import Attempts
    from tapete.room.daily.challenges import Challenges
    from tapete.room.daily.results import DealResults
    from tapete.room.pads.pad import Pads
    from tapete.room.puzzles.puzzles import Puzzles
    from tapete.room.reviews.idle import IdleReviews
    from tapete.room.reviews.reviews import Reviews
    from tapete.room.transfer.imports import Imports


class SoloRoom:
    """What a first deal does not need is imported when it is used, so that the app deals sooner."""

    def __init__(self, storage: Storage, search: Search, config: Config, clock: Clock) -> None:
        self.storage, self.config, self.clock = storage, config, clock
        self.store, self.results = BrowserLogStore(storage, clock), BrowserResultStore(storage)
        self.services = Services(config, clock, self.store, Meters(), job_stored=lambda job: None)
        self.searcher = Searcher(search)
        self._bots = AppBots(self.searcher, config.deadline_scale, self._is_playing)
        start_table = partial(Table, services=self.services, bots=self._bots)
        self.tables: Registry[Table, TableState] = Registry(
            "table", self.services, fold.replay, start_table
        )
        self.lists = BrowserLists(storage, self.store)
        self._kept = BrowserBelongingStore(storage, self.store)
        self.belongings = Belongings(self._kept, self.services)
        # Its route makes it when it is first needed, so that the app deals sooner.
        self.imports: Imports | None = None
        # How many results had been written when nothing was last left to review.
        self._reviewed_at: int | None = None

    @cached_property
    def pads(self) -> "Pads":
        from tapete.room.pads.pad import Pads

        return Pads(self.services)

    @cached_property
    def review_store(self) -> "BrowserReviewStore":
        from tapete.app.store.reviews import BrowserReviewStore

        return BrowserReviewStore(self.storage, self.results)

    @cached_property
    def reviews(self) -> "Reviews":
        from tapete.room.reviews.reviews import Reviews

        return Reviews(self.review_store, self.results, self._bots, self.clock)

    @cached_property
    def attempts(self) -> "Attempts":
        from tapete.room.daily.attempts import Attempts

        return Attempts(self.services, self._kept, self.review_store.accuracies)

    @cached_property
    def challenges(self) -> "Challenges":
        from tapete.room.daily.challenges import Challenges

        return Challenges(self.attempts, self.results)

    @cached_property
    def deal_results(self) -> "DealResults":
        from tapete.room.daily.results import DealResults

        return DealResults(
            self.attempts, self.challenges, self._bots, lambda table, _: self.tables.read(table)
        )

    @cached_property
    def _idle_reviews(self) -> "IdleReviews":
        from tapete.room.reviews.idle import IdleReviews

        store, verdicts, backlog = (
            self.review_store,
            self.reviews.verdicts,
            self.config.review_backlog,
        )
        return IdleReviews(store, verdicts, self.tables.read, self._bots, self.clock, backlog)

    async def review_in_idle_time(self) -> None:
        """Finding that nothing is left reads every result, so it is done only after a new one."""
        written = self.store.results_written
        if written != self._reviewed_at and self._bots.is_idle():
            self._reviewed_at = written if await self._idle_reviews.catch_up() else None

    def _is_playing(self) -> bool:
        return any(one.watchers and one.state.phase != "over" for one in self.tables.held.values())

    @cached_property
    def puzzles(self) -> "Puzzles":
        from tapete.room.puzzles.puzzles import Puzzles

        return Puzzles(
            self.belongings,
            self.reviews,
            self._bots,
            lambda table_id, _players: self.tables.read(table_id),
            self.services,
        )

    async def player(self) -> Player:
        return await player_of(self.storage)

    async def erase(self) -> None:
        """The next player has another id, so that the page sends them nothing of the last one's."""
        if self.imports:
            await self.imports.call_off([await self.player()])
        held: list[Actor[Any]] = [*self.tables.held.values(), *self.pads.logs.held.values()]
        for actor in held:
            actor.close()
            # A write that is under way must end first, or it would outlast the erasing.
            await actor.in_turn(partial(asyncio.sleep, 0))
        await self.storage.clear()
        await self.storage.write({"player": ids.new_id()})
