"""The room's one pool of worker processes, with priorities, time limits and replacement."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from math import inf
from typing import Any, TypeVar

from tapete.room.errors import Refusal
from tapete.room.queueing import FairQueue
from tapete.room.workers.worker import Worker

_log = logging.getLogger(__name__)

T = TypeVar("T")

# In seconds. Hints asked this much later still go first, so background work is never starved.
_BACKGROUND_DELAY = 2.0
# People's moves come before any search, and searches before a large file or idle work.
_SEARCH_NICENESS, _LOWEST_NICENESS = 10, 19


class Priority(Enum):
    # A move at a table where people wait for it.
    BOT = auto()
    HINT = auto()
    # Reviews, small files, analyses, and tables that have only bots.
    BACKGROUND = auto()
    LARGE_FILE = auto()
    # Reviews that nobody has asked for.
    IDLE = auto()


class WorkerPool:
    """Work cannot be interrupted, so bots, the coach, large files and idle work each have a queue.

    Workers start when first needed, and the first two queues draw on the same idle ones: a lone
    player needs one. A large file has a process of its own, which takes its memory with it.
    Idle work has one too, so that it never holds a worker that a table would have used.
    """

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        for_bots, for_coach = max(1, min(4, cores - 1)), max(1, min(2, cores // 2))
        coach = FairQueue(for_coach)
        self._queues = {
            Priority.BOT: FairQueue(for_bots),
            Priority.HINT: coach,
            Priority.BACKGROUND: coach,
            Priority.LARGE_FILE: FairQueue(1),
            Priority.IDLE: FairQueue(1),
        }
        self._threads = ThreadPoolExecutor(for_bots + for_coach + 2, "tapete-workers")
        self.workers: list[Worker] = []
        self._idle: list[Worker] = []
        # Idle work's one worker, between its jobs.
        self._lowest: list[Worker] = []

    @property
    def is_busy(self) -> bool:
        return any(queue.is_busy for queue in self._queues.values())

    async def run(
        self,
        priority: Priority,
        work: Callable[[], T],
        seconds: float,
        asker: str = "",
        patience: float = inf,
    ) -> T:
        """Run a module's function, or a `partial` of one. Raises its error, or `WorkerFailed`.

        `seconds` counts from when a worker takes it. `asker` and `patience` are the queue's.
        """
        job = partial(self._carry_out, work, seconds, priority)
        delay = _BACKGROUND_DELAY if priority is Priority.BACKGROUND else 0
        value: T = await self._queues[priority].run(job, asker, delay, patience)
        return value

    def end_idle_work(self) -> None:
        """Free the memory of its worker. The next such job starts another."""
        while self._lowest:
            self._remove(self._lowest.pop())

    def give_up_requests(self) -> None:
        """Refuse all but the bots' moves, so that requests end and the room can stop."""
        for priority in (Priority.BACKGROUND, Priority.LARGE_FILE):
            self._queues[priority].stop(partial(Refusal, "room-stopping"))

    def close(self) -> None:
        for queue in self._queues.values():
            queue.stop(partial(Refusal, "room-stopping"))
        for worker in list(self.workers):
            self._remove(worker)
            worker.process.join()
        self._threads.shutdown()

    async def _carry_out(self, work: Callable[[], Any], seconds: float, priority: Priority) -> Any:
        free, niceness = {
            Priority.LARGE_FILE: ([], _LOWEST_NICENESS),
            Priority.IDLE: (self._lowest, _LOWEST_NICENESS),
        }.get(priority, (self._idle, _SEARCH_NICENESS))
        worker = self._take(free, niceness)
        try:
            value, error = await worker.call(work, seconds)
        except Exception as failure:
            if worker in self.workers:
                _log.warning("a worker was replaced: %s", failure, extra={"event": "worker-failed"})
            self._remove(worker)
            raise
        if priority is Priority.LARGE_FILE:
            self._remove(worker)
        else:
            free.append(worker)
        if error:
            raise error
        return value

    def _take(self, free: list[Worker], niceness: int) -> Worker:
        while free:
            if (worker := free.pop()).process.is_alive():
                return worker
            self._remove(worker)
        self.workers.append(worker := Worker(niceness, self._threads))
        return worker

    def _remove(self, worker: Worker) -> None:
        if worker in self.workers:
            self.workers.remove(worker)
            worker.end()
