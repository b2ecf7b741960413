"""Bots and the coach think off the event loop: quick ones on a thread, slow ones in workers."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.coach.advice import Hint, hint
from tapete.coach.blunders import blunder
from tapete.coach.judging import Judgement
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.room import searches
from tapete.room.clock import Clock
from tapete.room.errors import Refusal
from tapete.room.searches import HINT_GRACE, HINT_SECONDS, HUNG_SECONDS, MOVE_SECONDS
from tapete.room.tables.bots import OutsideFailed, OutsideQuestion
from tapete.room.throttled_log import ThrottledWarning
from tapete.room.workers.compiling import Compilers
from tapete.room.workers.outside import OutsideBots
from tapete.room.workers.pool import Priority, WorkerPool
from tapete.room.workers.worker import WorkerFailed

_log = logging.getLogger(__name__)

T = TypeVar("T")
_Search = Callable[[], Move | None]

# In seconds. A solve cannot be interrupted, so this long after a search's deadline a quick bot
# answers in its place.
_GRACE = 2.0
# A hint that began any later would have too little time for its figures to mean anything.
_HINT_PATIENCE = 0.9


class BotPool:
    """A table's `Bots`, and a review's `Coach` and `IdleCoach`."""

    def __init__(
        self,
        workers: WorkerPool,
        clock: Clock,
        deadline_scale: float = 1.0,
        outside: OutsideBots | None = None,
    ) -> None:
        self._workers, self._clock, self._scale = workers, clock, deadline_scale
        self._outside = outside
        self._thread = ThreadPoolExecutor(1, "tapete-bots")
        self._compilers = Compilers()
        busy = partial(ThrottledWarning, _log, "workers-busy")
        self._late_bot = busy("a bot was late, and a quick one moved for it")
        # A few of these are usual, as when a worker starts or a table's bots all pass at once.
        self._hurried_bot = busy("the workers are busy: bots have no time to search", least=12)
        self._late_hint = busy("the workers are busy: hints are a club player's", least=3)

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal choice. A bot that fails or is late is covered by a quick one."""
        return await self._choose(level, seed, seen, self._at_once)

    async def choose_unwatched(
        self, level: Level, seed: int, seen: Seen[Any], asker: str
    ) -> Move | None:
        return await self._choose(level, seed, seen, partial(self._when_free, asker))

    async def choose_unhurried(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        limit = HUNG_SECONDS * self._scale
        return await self._choose(
            level, seed, seen, lambda search: self._workers.run(Priority.BOT, search, limit)
        )

    async def choose_outside(self, asked: OutsideQuestion) -> Move | None:
        if self._outside is None:
            raise OutsideFailed
        return await self._outside.choose(asked)

    async def hint(self, seen: Seen[Any], asker: str) -> Hint:
        """The expert's or, if that is not to be had in time, a club player's."""
        return await self.promptly(seen.game, partial(hint, seen.this_deal_only()), asker)

    async def blunder(self, seen: Seen[Any], move: Move, asker: str) -> Judgement | None:
        return await self._in_time(seen.game, partial(blunder, seen.this_deal_only(), move), asker)

    async def promptly(self, game: str, work: Callable[..., T], asker: str) -> T:
        """What `work` finds with a hint's search or, if that is late, with `search=False`."""
        found = await self._in_time(game, work, asker)
        return found or await self._clock.offload(partial(work, search=False), asker)

    async def explain(self, game: str, view: object, asker: str) -> object:
        return await self._clock.offload(partial(searches.explain, game, view), asker)

    async def judge(self, work: Callable[[], T], asker: str) -> T:
        return await self._judge(Priority.BACKGROUND, work, asker)

    async def judge_in_idle_time(self, work: Callable[[], T]) -> T:
        return await self._judge(Priority.IDLE, work, "")

    def is_idle(self) -> bool:
        return not self._workers.is_busy

    def prepare(self, game: str) -> None:
        """Start the compiler early, so that the first hint or review finds its work done."""
        compiler = roster(game).compiler
        if compiler and compiler not in self._compilers.checks:
            self._thread.submit(self._compilers.is_running, compiler)

    async def is_compiling(self, game: str) -> bool:
        """Whether a search of this game must still wait. The first call starts the compiler."""
        compiler = roster(game).compiler
        return compiler is not None and await self._on_thread(
            partial(self._compilers.is_running, compiler)
        )

    def close_outside(self) -> None:
        """A table that is waiting for an outside player waits no longer."""
        if self._outside:
            self._outside.close()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._compilers.close()

    async def _choose(
        self,
        level: Level,
        seed: int,
        seen: Seen[Any],
        in_worker: Callable[[_Search], Awaitable[Move | None]],
    ) -> Move | None:
        bots = roster(seen.game)
        with self._excused(f"the {level} bot of {seen.game}"):
            if not bots.needs_worker(level, seen):
                own = partial(bots.levels[level], seen, seed)
                return searches.checked(await self._on_thread(own), seen)
            if not await self.is_compiling(seen.game):
                search = partial(searches.choose, level, seed, seen.this_deal_only())
                return searches.checked(await in_worker(search), seen)
        with self._excused(f"the cover bot of {seen.game}"):
            return searches.checked(
                await self._on_thread(partial(searches.cover, seed, seen)), seen
            )
        return searches.any_move(seen)

    async def _in_time(self, game: str, work: Callable[[], T], asker: str) -> T | None:
        """The coach's search for someone who is waiting. None if it fails or is late."""
        if await self.is_compiling(game):
            return None
        search = self._until(HINT_SECONDS, work)
        limit, patience = HUNG_SECONDS * self._scale, _HINT_PATIENCE * self._scale
        try:
            async with asyncio.timeout((HINT_SECONDS + HINT_GRACE) * self._scale):
                found, _ = await self._workers.run(Priority.HINT, search, limit, asker, patience)
                return found
        except TimeoutError:
            self._late_hint()
        except (WorkerFailed, Refusal):
            # The pool has logged a worker's end, and a refusal means that it is stopping.
            pass
        except Exception:
            _log.exception("the search for a hint in %s failed", game)
        return None

    async def _judge(self, priority: Priority, work: Callable[[], T], asker: str) -> T:
        try:
            return await self._workers.run(priority, work, HUNG_SECONDS * self._scale, asker)
        except WorkerFailed:
            raise Refusal("coach-failed") from None

    async def _at_once(self, search: _Search) -> Move | None:
        """Its time counts from now, so a queue makes bots think less and keeps nobody waiting."""
        async with asyncio.timeout((MOVE_SECONDS + _GRACE) * self._scale):
            work = self._until(MOVE_SECONDS, search)
            move, had_time = await self._workers.run(Priority.BOT, work, HUNG_SECONDS * self._scale)
        if not had_time:
            self._hurried_bot()
        return move

    async def _when_free(self, asker: str, search: _Search) -> Move | None:
        """Nobody waits for it, so it has its whole time from when a worker takes it."""
        work = partial(searches.within, MOVE_SECONDS * self._scale, search)
        return await self._workers.run(Priority.BACKGROUND, work, HUNG_SECONDS * self._scale, asker)

    def _until(self, seconds: float, search: Callable[[], T]) -> Callable[[], tuple[T, bool]]:
        return partial(searches.until, time.time() + seconds * self._scale, search)

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    @contextmanager
    def _excused(self, bot: str) -> Iterator[None]:
        try:
            # A refusal means that the room is stopping.
            with suppress(Refusal):
                yield
        except TimeoutError:
            self._late_bot()
        except Exception:
            _log.exception("%s failed", bot)
