"""The room's one pool of worker processes, with priorities, time limits and replacement."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import IntEnum
from multiprocessing import get_context
from typing import Any, TypeVar

from tapete.room.workers import inside

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Priority(IntEnum):
    """The lowest goes first."""

    BOT = 0
    HINT = 1
    REVIEW = 2
    FILE = 3


class WorkerFailed(Exception):
    """The worker died, or ran past its time limit and was ended."""


class Worker:
    def __init__(self, reads_files: bool) -> None:
        self.reads_files, context = reads_files, get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=inside.serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self.busy = False
        self.retirement: asyncio.TimerHandle | None = None

    def call(self, work: Callable[[], Any], seconds: float) -> tuple[Any, Exception | None]:
        """Blocks until the answer comes."""
        try:
            self._pipe.send(work)
            if not self._pipe.poll(seconds):
                raise WorkerFailed(f"no answer in {seconds:.0f} s")
            answer: tuple[Any, Exception | None] = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerFailed("its process ended") from None
        return answer

    def end(self) -> None:
        self.process.kill()
        self.process.join()


@dataclass(slots=True)
class _Job:
    priority: Priority
    work: Callable[[], Any]
    seconds: float
    outcome: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class WorkerPool:
    """Workers start when first needed, so a room of quick games never pays for one.

    A file can take a minute and cannot be interrupted, so files get one worker beyond those that
    search, and it ends when it has been idle.
    """

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._searchers = max(1, min(4, (os.cpu_count() or 1) - 1))
        self._threads = ThreadPoolExecutor(self._searchers + 1, "tapete-workers")
        self._waiting: list[_Job] = []
        self._running: dict[asyncio.Task[None], _Job] = {}
        self._lowest_taken = max(Priority)
        self.workers: list[Worker] = []

    async def run(self, priority: Priority, work: Callable[[], T], seconds: float) -> T:
        """Run a module's function, or a `partial` of one. Raises its error, or `WorkerFailed`.

        `seconds` counts from when a worker takes it. Cancelling drops a job that is still waiting.
        """
        if priority > self._lowest_taken:
            raise WorkerFailed("the room is stopping")
        job = _Job(priority, work, seconds)
        self._waiting.append(job)
        self._dispatch()
        value: T = await job.outcome
        return value

    def give_up_requests(self) -> None:
        """Fail all reviews and files, so that their requests end and the room can stop."""
        self._lowest_taken = Priority.HINT
        for job in (*self._waiting, *self._running.values()):
            if job.priority > self._lowest_taken and not job.outcome.done():
                job.outcome.set_exception(WorkerFailed("the room is stopping"))

    def close(self) -> None:
        for job in self._waiting:
            job.outcome.cancel()
        for worker in list(self.workers):
            self._remove(worker)
        self._threads.shutdown()

    def _dispatch(self) -> None:
        for job in sorted(self._waiting, key=lambda job: job.priority):
            if job.outcome.done():
                self._waiting.remove(job)
            elif worker := self._free_worker(job.priority is Priority.FILE):
                self._waiting.remove(job)
                worker.busy = True
                task = asyncio.create_task(self._carry_out(job, worker))
                self._running[task] = job
                task.add_done_callback(self._running.pop)

    def _free_worker(self, reads_files: bool) -> Worker | None:
        alike = [worker for worker in self.workers if worker.reads_files == reads_files]
        free = next((worker for worker in alike if not worker.busy), None)
        if free is None and len(alike) < (1 if reads_files else self._searchers):
            self.workers.append(free := Worker(reads_files))
        return free

    async def _carry_out(self, job: _Job, worker: Worker) -> None:
        loop = asyncio.get_running_loop()
        if worker.retirement:
            worker.retirement.cancel()
        try:
            value, error = await loop.run_in_executor(
                self._threads, worker.call, job.work, job.seconds
            )
        except Exception as failure:
            if worker in self.workers:
                _log.warning("a worker was replaced: %s", failure, extra={"event": "worker-failed"})
            self._remove(worker)
            value, error = None, failure
        if error and not job.outcome.done():
            job.outcome.set_exception(error)
        elif not job.outcome.done():
            job.outcome.set_result(value)
        worker.busy = False
        if worker.reads_files:
            worker.retirement = loop.call_later(self._idle_seconds, self._remove, worker)
        self._dispatch()

    def _remove(self, worker: Worker) -> None:
        if worker in self.workers:
            self.workers.remove(worker)
            worker.end()
