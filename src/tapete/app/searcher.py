"""The search worker, which alone has NumPy, the kernel and DDS. It is sent pickled functions."""

import pickle
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from tapete.room.errors import Refusal
from tapete.room.queueing import FairQueue

T = TypeVar("T")

# Takes a job to `answer` in the search worker, and says whether it needs more packages than NumPy.
# None means that the worker died or hung.
Search = Callable[[bytes, bool], Awaitable[bytes | None]]


class Searcher:
    """Each method raises the work's own error or, if the worker fails, a refusal."""

    def __init__(self, search: Search) -> None:
        self._search, self._queue = search, FairQueue(1)

    @property
    def is_busy(self) -> bool:
        return self._queue.is_busy

    async def think(self, work: Callable[[], T], asker: str) -> T:
        value: T = await self._queue.run(partial(self._carry_out, work, is_file=False), asker)
        return value

    async def read_file(self, work: Callable[[], T]) -> T:
        value: T = await self._queue.run(partial(self._carry_out, work, is_file=True), "files")
        return value

    async def _carry_out(self, work: Callable[[], Any], is_file: bool) -> Any:
        answered = await self._search(pickle.dumps(work), is_file)
        if answered is None:
            raise Refusal("files-failed" if is_file else "coach-failed")
        value, error = pickle.loads(answered)  # noqa: S301
        if error:
            raise error
        return value
