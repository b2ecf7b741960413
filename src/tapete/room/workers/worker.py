"""One worker process, as the room sees it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from multiprocessing import get_context
from typing import Any

from tapete.room.workers import inside


class WorkerFailed(Exception):
    """The worker died, or ran past its time limit."""


class Worker:
    def __init__(self, niceness: int, threads: Executor) -> None:
        context, self._threads = get_context("spawn"), threads
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=inside.serve, args=(theirs, niceness), daemon=True)
        self.process.start()
        theirs.close()

    async def call(self, work: Callable[[], Any], seconds: float) -> tuple[Any, Exception | None]:
        """Its value and its error. The limit covers sending, as a hung process reads nothing."""
        answer = asyncio.get_running_loop().run_in_executor(self._threads, self._exchange, work)
        try:
            return await asyncio.wait_for(answer, seconds)
        except TimeoutError:
            raise WorkerFailed(f"no answer in {seconds:.0f} s") from None
        except (EOFError, OSError):
            raise WorkerFailed("its process ended") from None

    def end(self) -> None:
        """This also frees the thread that waits for its answer."""
        self.process.kill()

    def _exchange(self, work: Callable[[], Any]) -> tuple[Any, Exception | None]:
        self._pipe.send(work)
        answer: tuple[Any, Exception | None] = self._pipe.recv()
        return answer
