"""One worker process for all files, apart from the bots', so that no card waits for a file."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context

from tapete.room.errors import Refusal
from tapete.room.files import work
from tapete.room.queueing import Queue

_LONGEST_QUEUE = 32


class Desk:
    """The worker starts when first needed, and ends when it has been idle."""

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._pool: ProcessPoolExecutor | None = None
        self._closing: asyncio.TimerHandle | None = None
        # Jobs wait here and not in the pool, which would run them all before the room could stop.
        self._queue = Queue(_LONGEST_QUEUE, "files-busy")

    async def run(self, job: Callable[[], bytes]) -> bytes:
        async with self._queue.turn():
            return await self._in_worker(job)

    async def _in_worker(self, job: Callable[[], bytes]) -> bytes:
        if self._closing:
            self._closing.cancel()
        self._pool = self._pool or ProcessPoolExecutor(1, get_context("spawn"), work.prepare)
        try:
            return await asyncio.wrap_future(self._pool.submit(job))
        except BrokenExecutor:
            self._close()
            raise Refusal("files-failed") from None
        finally:
            self._closing = asyncio.get_running_loop().call_later(self._idle_seconds, self._close)

    def _close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
