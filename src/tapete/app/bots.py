"""The app's bots and coach. Nobody else waits, so each search has its whole time when it starts."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, TypeVar

from tapete.app.searcher import Searcher
from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.coach.advice import Hint, hint
from tapete.coach.blunders import blunder
from tapete.coach.judging import Judgement
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.room import searches
from tapete.room.errors import Refusal
from tapete.room.tables.bots import OutsideFailed, OutsideQuestion

_log = logging.getLogger(__name__)

T = TypeVar("T")


class AppBots:
    """A table's `Bots`, and a review's `Coach` and `IdleCoach`."""

    def __init__(
        self, searcher: Searcher, deadline_scale: float, is_playing: Callable[[], bool]
    ) -> None:
        self._searcher, self._scale, self._is_playing = searcher, deadline_scale, is_playing

    async def choose(
        self, level: Level, seed: int, seen: Seen[Any], seconds: float = searches.MOVE_SECONDS
    ) -> Move | None:
        """A bot that fails is covered by a quick one: in a new worker, or else in this one."""
        for choose in (partial(self._own_choice, level, seconds), self._cover, _cover_here):
            try:
                return searches.checked(await choose(seed, seen), seen)
            except Exception:
                _log.exception("a bot of %s failed", seen.game)
        return searches.any_move(seen)

    async def choose_unwatched(
        self, level: Level, seed: int, seen: Seen[Any], asker: str
    ) -> Move | None:
        return await self.choose(level, seed, seen)

    async def choose_unhurried(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        return await self.choose(level, seed, seen, inf)

    async def choose_outside(self, asked: OutsideQuestion) -> Move | None:
        """Only a room has them. A game that was imported from one goes on with built-in bots."""
        raise OutsideFailed

    async def hint(self, seen: Seen[Any], asker: str) -> Hint:
        return await self.promptly(seen.game, partial(hint, seen.this_deal_only()), asker)

    async def blunder(self, seen: Seen[Any], move: Move, asker: str) -> Judgement | None:
        seconds, search = searches.HINT_SECONDS, partial(blunder, seen.this_deal_only(), move)
        work = partial(searches.within, seconds * self._scale, search)
        try:
            # The worker may still be starting, and the move must not wait for that.
            async with asyncio.timeout((seconds + searches.HINT_GRACE) * self._scale):
                return await self._searcher.think(work, "hints")
        except (TimeoutError, Refusal):
            pass
        except Exception:
            _log.exception("the blunder check in %s failed", seen.game)
        return None

    async def promptly(self, game: str, work: Callable[..., T], asker: str) -> T:
        search = partial(searches.within, searches.HINT_SECONDS * self._scale, work)
        return await self._searcher.think(search, "hints")

    async def explain(self, game: str, view: object, asker: str) -> object:
        return searches.explain(game, view)

    async def is_compiling(self, game: str) -> bool:
        return False

    async def judge(self, work: Callable[[], T], asker: str) -> T:
        return await self._searcher.think(work, "reviews")

    async def judge_in_idle_time(self, work: Callable[[], T]) -> T:
        return await self._searcher.think(work, "idle")

    def is_idle(self) -> bool:
        """There is one worker, which cannot be interrupted, so an open match keeps it free."""
        return not (self._is_playing() or self._searcher.is_busy)

    async def _own_choice(
        self, level: Level, seconds: float, seed: int, seen: Seen[Any]
    ) -> Move | None:
        bots = roster(seen.game)
        if not bots.needs_worker(level, seen):
            return bots.levels[level](seen, seed)
        search = partial(searches.choose, level, seed, seen.this_deal_only())
        work = partial(searches.within, seconds * self._scale, search)
        return await self._searcher.think(work, "bots")

    async def _cover(self, seed: int, seen: Seen[Any]) -> Move | None:
        return await self._searcher.think(partial(searches.cover, seed, seen), "bots")


async def _cover_here(seed: int, seen: Seen[Any]) -> Move | None:
    """At bridge this can fail too, for want of NumPy."""
    return searches.cover(seed, seen)
