"""Bots think off the event loop: quick ones on a thread, slow ones in worker processes."""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from tapete.bots import ROSTERS, worker
from tapete.bots.strategy import Compiler, Level
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

_log = logging.getLogger(__name__)

T = TypeVar("T")

# A bot stops sampling at the deadline. A solve cannot be interrupted, so one that is still
# running after the grace is given up on.
_DEADLINE = 1.4
_GRACE = 2.0


class Thinker:
    def __init__(self, patience: float = 1.0) -> None:
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "tapete-bots")
        # Started when first needed, so that a room of quick games never pays for them.
        self._workers: ProcessPoolExecutor | None = None
        # None for one that had nothing to do.
        self._compiling: dict[Compiler, BaseProcess | None] = {}

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal choice. A bot that fails or is late is covered by a quick one."""
        roster = ROSTERS[seen.game]
        with _excused(f"the {level} bot of {seen.game}"):
            return _checked(await self._own_choice(level, seed, seen), seen)
        cover = roster.quick or roster.levels["beginner"]
        with _excused(f"the cover bot of {seen.game}"):
            return _checked(await self.on_thread(partial(cover, seen, seed)), seen)
        return next((next(offer.moves()) for offer in seen.offers if offer.race != "enters"), None)

    def prepare(self, game: str) -> None:
        """Start the compiler early, so that the first hint or review finds its work done."""
        compiler = ROSTERS[game].compiler
        if compiler and compiler not in self._compiling:
            self._thread.submit(self._compiles, compiler)

    async def is_compiling(self, game: str) -> bool:
        """Whether a search of this game must still wait. The first call starts the compiler."""
        compiler = ROSTERS[game].compiler
        return compiler is not None and await self.on_thread(partial(self._compiles, compiler))

    async def on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def in_worker(self, work: Callable[[], T]) -> T:
        """Run a module's function, or a `partial` of one, in a worker process.

        Bots wait in the same queue, so long work comes in pieces of about a second.
        Raises `BrokenExecutor` if the worker dies; the next call starts new ones.
        """
        if self._workers is None:
            count = max(1, min(4, (os.cpu_count() or 1) - 1))
            self._workers = ProcessPoolExecutor(count, get_context("spawn"), worker.prepare)
        workers = self._workers
        try:
            return await asyncio.wrap_future(workers.submit(work))
        except BrokenExecutor:
            if self._workers is workers:
                self._workers = None
            raise

    async def in_time(self, search: Callable[[], T], seconds: float, grace: float) -> T:
        """A search in a worker, which is told when to stop. Past the grace, `TimeoutError`."""
        seconds, grace = seconds * self._patience, grace * self._patience
        work = self.in_worker(partial(worker.until, time.time() + seconds, search))
        return await asyncio.wait_for(work, seconds + grace)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if self._workers:
            self._workers.shutdown(cancel_futures=True)
        for process in filter(None, self._compiling.values()):
            process.terminate()
            process.join()

    async def _own_choice(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        roster = ROSTERS[seen.game]
        if not (roster.quick and level in roster.slow):
            return await self.on_thread(partial(roster.levels[level], seen, seed))
        if await self.is_compiling(seen.game):
            return await self.on_thread(partial(roster.quick, seen, seed))
        return await self.in_time(partial(worker.choose, level, seed, seen), _DEADLINE, _GRACE)

    def _compiles(self, compiler: Compiler) -> bool:
        """A process of its own keeps the compiler's time and memory from the workers."""
        if compiler not in self._compiling:
            self._compiling[compiler] = None
            if not compiler.is_done():
                started = get_context("spawn").Process(target=worker.build, args=(compiler,))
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
