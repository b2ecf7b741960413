"""Bots and the coach think off the event loop: quick ones on a thread, slow ones in workers."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from tapete.bots import roster
from tapete.bots.strategy import Compiler, Level
from tapete.coach.advice import Hint, hint
from tapete.coach.review.verdicts import Verdict
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.room.errors import Refusal
from tapete.room.workers import inside
from tapete.room.workers.pool import Priority, WorkerFailed, WorkerPool

_log = logging.getLogger(__name__)

T = TypeVar("T")

# In seconds. A search stops sampling at its deadline. A solve cannot be interrupted, so after
# the grace a quick bot answers in its place.
_DEADLINE, _GRACE = 1.4, 2.0
_HINT_DEADLINE, _HINT_GRACE = 1.2, 0.6
# A worker that takes this long over one decision has hung, and is replaced.
_TIME_LIMIT = 60.0


class BotPool:
    """A table's `Bots`, and a review's `Coach`."""

    def __init__(self, workers: WorkerPool, deadline_scale: float = 1.0) -> None:
        self._workers, self._scale = workers, deadline_scale
        self._thread = ThreadPoolExecutor(1, "tapete-bots")
        # None for one that had nothing to do.
        self._compiling: dict[Compiler, BaseProcess | None] = {}

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal choice. A bot that fails or is late is covered by a quick one."""
        bots = roster(seen.game)
        with _excused(f"the {level} bot of {seen.game}"):
            return _checked(await self._own_choice(level, seed, seen), seen)
        cover = bots.quick or bots.levels["beginner"]
        with _excused(f"the cover bot of {seen.game}"):
            return _checked(await self.on_thread(partial(cover, seen, seed)), seen)
        return next((next(offer.moves()) for offer in seen.offers if offer.race != "enters"), None)

    async def hint(self, seen: Seen[Any]) -> Hint:
        """The expert's or, if that is not to be had in time, a club player's."""
        if not await self.is_compiling(seen.game):
            with suppress(TimeoutError, WorkerFailed):
                search = partial(hint, seen)
                return await self.in_time(Priority.HINT, search, _HINT_DEADLINE, _HINT_GRACE)
        return await self.on_thread(partial(hint, seen, search=False))

    async def explain(self, game: str, view: object) -> object:
        explain = roster(game).explain
        if explain is None:
            raise Refusal("nothing-to-explain")
        return await self.on_thread(partial(explain, view))

    async def judge(self, work: Callable[[], Verdict]) -> Verdict:
        try:
            return await self._workers.run(Priority.REVIEW, work, _TIME_LIMIT * self._scale)
        except WorkerFailed:
            raise Refusal("coach-failed") from None

    def prepare(self, game: str) -> None:
        """Start the compiler early, so that the first hint or review finds its work done."""
        compiler = roster(game).compiler
        if compiler and compiler not in self._compiling:
            self._thread.submit(self._compiles, compiler)

    async def is_compiling(self, game: str) -> bool:
        """Whether a search of this game must still wait. The first call starts the compiler."""
        compiler = roster(game).compiler
        return compiler is not None and await self.on_thread(partial(self._compiles, compiler))

    async def on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def in_time(
        self, priority: Priority, search: Callable[[], T], seconds: float, grace: float
    ) -> T:
        """A search in a worker, which is told when to stop. Past the grace, `TimeoutError`."""
        work = partial(inside.until, time.time() + seconds * self._scale, search)
        answer = self._workers.run(priority, work, _TIME_LIMIT * self._scale)
        return await asyncio.wait_for(answer, (seconds + grace) * self._scale)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for process in filter(None, self._compiling.values()):
            process.terminate()
            process.join()

    async def _own_choice(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        bots = roster(seen.game)
        if not (bots.quick and level in bots.slow):
            return await self.on_thread(partial(bots.levels[level], seen, seed))
        if await self.is_compiling(seen.game):
            return await self.on_thread(partial(bots.quick, seen, seed))
        search = partial(inside.choose, level, seed, seen)
        return await self.in_time(Priority.BOT, search, _DEADLINE, _GRACE)

    def _compiles(self, compiler: Compiler) -> bool:
        """A process of its own keeps the compiler's time and memory from the workers."""
        if compiler not in self._compiling:
            self._compiling[compiler] = None
            if not compiler.is_done():
                started = get_context("spawn").Process(target=inside.build, args=(compiler,))
                started.start()
                self._compiling[compiler] = started
        process = self._compiling[compiler]
        return process is not None and process.is_alive()


@contextmanager
def _excused(bot: str) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        _log.warning("%s was late, and was covered", bot)
    except Exception:
        _log.exception("%s failed", bot)


def _checked(move: Move | None, seen: Seen[Any]) -> Move | None:
    if move is not None and not any(offer.allows(move) for offer in seen.offers):
        raise ValueError("it chose an illegal move")
    return move
