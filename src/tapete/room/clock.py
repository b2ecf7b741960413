"""Time, behind one object that tests can replace."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Protocol

_log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def now(self) -> float:
        return time.monotonic()

    def at(self, when: float, job: Job) -> Alarm:
        """Run a job at a time. Cancelling never interrupts one that has begun."""
        return asyncio.get_running_loop().call_later(when - self.now(), self.start, job)

    def start(self, job: Job) -> None:
        task = asyncio.create_task(_logged(job))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def drain(self) -> None:
        while self._running:
            await asyncio.gather(*self._running)
            await asyncio.sleep(0)


async def _logged(job: Job) -> None:
    try:
        await job()
    except Exception:
        _log.exception("a scheduled job failed")
