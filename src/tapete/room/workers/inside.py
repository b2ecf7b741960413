"""What runs in the room's worker processes."""

import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from tapete.bots import roster
from tapete.bots.strategy import DEADLINE, Compiler, Level
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

T = TypeVar("T")

_COMPILER_NICENESS = 5


def serve(room: Connection, niceness: int) -> None:
    """Call each function that the room sends, and send back its value and its error."""
    _prepare(niceness)
    while True:
        try:
            work = room.recv()
        except EOFError:
            return
        try:
            room.send((work(), None))
        except Exception as error:
            # A traceback does not survive pickling, and the room's log needs it.
            error.add_note(traceback.format_exc())
            room.send((None, error))
        # An upload must not stay in memory while the worker is idle.
        del work


def build(compiler: Compiler) -> None:
    _prepare(_COMPILER_NICENESS)
    compiler.run()


def until(deadline: float, search: Callable[[], T]) -> tuple[T, bool]:
    """What the search finds, and whether it began with any time left."""
    left = deadline - time.time()
    return within(left, search), left > 0


def within(seconds: float, search: Callable[[], T]) -> T:
    """The deadline is lifted afterwards, or it would cut short the worker's next job."""
    before = DEADLINE.set(time.time() + seconds)
    try:
        return search()
    finally:
        DEADLINE.reset(before)


def choose(level: Level, seed: int, seen: Seen[Any]) -> Move | None:
    return roster(seen.game).levels[level](seen, seed)


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_the_room, daemon=True).start()


def _end_with_the_room() -> None:
    """A room that is killed cannot tell its workers to stop."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
