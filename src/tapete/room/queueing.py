"""Sharing the room's threads and workers, so that whoever asks for most is the one who waits."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import inf
from typing import Any, TypeVar, cast

T = TypeVar("T")

# The time that an asker has had counts half as much after this many seconds.
_HALF_LIFE = 10.0
_NEGLIGIBLE_SECONDS = 0.001


@dataclass(eq=False, slots=True)
class _Job:
    work: Callable[[], Awaitable[Any]]
    asker: str
    due: float
    # None once its caller has gone.
    outcome: asyncio.Future[Any] | None

    @property
    def awaited(self) -> asyncio.Future[Any] | None:
        return None if self.outcome is None or self.outcome.done() else self.outcome


class FairQueue:
    """Runs a few jobs at once. Each waits as if asked later, by the time its asker has just had."""

    def __init__(self, at_once: int, now: Callable[[], float] = time.monotonic) -> None:
        self._at_once, self._now = at_once, now
        self._waiting: list[_Job] = []
        self._running: dict[_Job, asyncio.Task[None]] = {}
        # By asker, the seconds that their jobs have taken, as they counted at `_used_at`.
        self._used: dict[str, float] = {}
        self._used_at = now()
        self._stopped: Callable[[], Exception] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    async def run(
        self, work: Callable[[], Awaitable[T]], asker: str, delay: float = 0, patience: float = inf
    ) -> T:
        """Jobs asked within `delay` seconds go first. One not begun within `patience` times out.

        Cancelling drops a job that is waiting. One that has begun keeps its place until it ends.
        """
        if self._stopped:
            raise self._stopped()
        job = _Job(work, asker, self._now() + delay, asyncio.Future())
        self._waiting.append(job)
        self._dispatch()
        if patience < inf:
            asyncio.get_running_loop().call_later(patience, self._expire, job)
        try:
            return await cast("asyncio.Future[T]", job.outcome)
        finally:
            # An error's traceback leads back to the job, which may hold a whole upload.
            job.outcome = None

    def stop(self, error: Callable[[], Exception]) -> None:
        """Answer every job with an error, those that have begun and those still to come too."""
        self._stopped = error
        for job in (*self._waiting, *self._running):
            _fail(job, error())

    def _expire(self, job: _Job) -> None:
        if job not in self._running:
            _fail(job, TimeoutError())

    def _dispatch(self) -> None:
        if len(self._running) < self._at_once:
            self._waiting = [job for job in self._waiting if job.awaited]
            if self._waiting:
                self._age()
                job = min(self._waiting, key=lambda job: job.due + self._used.get(job.asker, 0))
                self._waiting.remove(job)
                self._running[job] = asyncio.create_task(self._carry_out(job))

    async def _carry_out(self, job: _Job) -> None:
        began = self._now()
        try:
            value = await job.work()
            if outcome := job.awaited:
                outcome.set_result(value)
        except Exception as error:
            _fail(job, error)
        self._age()
        self._used[job.asker] = self._used.get(job.asker, 0) + self._now() - began
        del self._running[job]
        self._dispatch()

    def _age(self) -> None:
        now = self._now()
        kept = 0.5 ** ((now - self._used_at) / _HALF_LIFE)
        aged = ((asker, seconds * kept) for asker, seconds in self._used.items())
        self._used = {asker: seconds for asker, seconds in aged if seconds > _NEGLIGIBLE_SECONDS}
        self._used_at = now


def _fail(job: _Job, error: Exception) -> None:
    if outcome := job.awaited:
        outcome.set_exception(error)
