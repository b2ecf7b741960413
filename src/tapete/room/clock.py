"""Time and background work, behind one object that tests and a browser can replace."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeVar

from tapete.room.errors import Refusal
from tapete.room.precedence import Precedence
from tapete.room.queueing import FairQueue

_log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[], Awaitable[None]]

# About a tenth of a second of replaying, and a whole match of usual length.
_MOST_SHORT_STEPS = 1000


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._due: deque[Work] = deque()
        # Each busy thread takes time from the event loop, so there is one for each kind of work.
        self._short, self._long = FairQueue(1), FairQueue(1)
        self.precedence = Precedence()

    def now(self) -> float:
        """Seconds from any start, for pauses and races. It never jumps."""
        return time.monotonic()

    def wall(self) -> float:
        """Seconds since 1970, for what is stored."""
        return time.time()

    def at(self, when: float, work: Work) -> Alarm:
        """Start work at a time of `now`. Cancelling never interrupts work that has begun."""
        return asyncio.get_running_loop().call_later(when - self.now(), self._fall_due, work)

    def start(self, work: Work) -> None:
        task = asyncio.create_task(_logged(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def offload(self, compute: Callable[[], T], asker: str, steps: int = 0) -> T:
        """Compute off the event loop, in the asker's turn. `steps` is how many moves it replays."""
        queue = self._long if steps > _MOST_SHORT_STEPS else self._short

        def after_moves() -> T:
            self.precedence.give_way()
            return compute()

        return await queue.run(partial(asyncio.to_thread, after_moves), asker)

    def give_up_long_work(self) -> None:
        self._long.stop(partial(Refusal, "room-stopping"))

    async def drain(self) -> None:
        while self._running:
            await asyncio.gather(*self._running)
            await asyncio.sleep(0)

    def _fall_due(self, work: Work) -> None:
        self._due.append(work)
        if len(self._due) == 1:
            asyncio.get_running_loop().call_soon(self._start_next)

    def _start_next(self) -> None:
        """One for each turn of the loop, so that in a rush people go before bots and timers."""
        self.start(self._due.popleft())
        if self._due:
            asyncio.get_running_loop().call_soon(self._start_next)


async def _logged(work: Work) -> None:
    try:
        await work()
    except Exception:
        _log.exception("background work failed")
