"""Bots think off the event loop: quick ones on a thread, slow ones in worker processes."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

from tapete.bots import ROSTERS, worker
from tapete.bots.strategy import Level
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

_log = logging.getLogger(__name__)

T = TypeVar("T")

# A bot stops sampling at the deadline. A solve cannot be interrupted, so one that is still
# running after the grace is given up on.
_DEADLINE = 1.4
_GRACE = 2.0


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "tapete-bots")
        # Started when first needed, so that a room of quick games never pays for them.
        self._workers: ProcessPoolExecutor | None = None

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal choice. A bot that fails or is late is covered by a quick one."""
        game, roster = seen.game, ROSTERS[seen.game]
        for attempt in ("own", "cover"):
            try:
                if attempt == "own" and roster.quick:
                    move = await self._in_worker(level, seed, seen)
                else:
                    cover = roster.quick or roster.levels["beginner"]
                    strategy = roster.levels[level] if attempt == "own" else cover
                    move = await self.on_thread(lambda: strategy(seen, seed))  # noqa: B023
            except TimeoutError:
                _log.warning("the %s bot of %s was late, and was covered", level, game)
            except Exception:
                _log.exception("the %s bot of %s failed", level, game)
            else:
                if move is None or any(offer.allows(move) for offer in seen.offers):
                    return move
                _log.error("the %s bot of %s chose an illegal move", level, game)
        return next((next(offer.moves()) for offer in seen.offers if offer.race != "enters"), None)

    async def on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if self._workers:
            self._workers.shutdown(cancel_futures=True)

    async def _in_worker(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        if self._workers is None:
            count = max(1, min(4, (os.cpu_count() or 1) - 1))
            self._workers = ProcessPoolExecutor(count, get_context("spawn"), worker.prepare)
        workers = self._workers
        try:
            job = workers.submit(worker.choose, level, seed, seen, time.time() + _DEADLINE)
            return await asyncio.wait_for(asyncio.wrap_future(job), _DEADLINE + _GRACE)
        except BrokenExecutor:
            if self._workers is workers:
                self._workers = None
            raise
