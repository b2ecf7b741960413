"""People's moves go before the room's threads, which share one interpreter with them."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event
from typing import TypeVar

T = TypeVar("T")

# In seconds. In a room where someone is always moving, a thread gets a fifth of the time.
_LONGEST_PAUSE, _STRETCH = 0.02, 0.005


class Precedence:
    def __init__(self) -> None:
        self._moves, self._calm = 0, Event()
        self._calm.set()

    @contextmanager
    def moving(self) -> Iterator[None]:
        self._moves += 1
        self._calm.clear()
        try:
            yield
        finally:
            self._moves -= 1
            if not self._moves:
                self._calm.set()

    def give_way(self) -> None:
        """For a thread: waits a little, if a move is under way."""
        self._calm.wait(_LONGEST_PAUSE)

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """For a thread that works through many items."""
        until = time.monotonic() + _STRETCH
        for item in items:
            if time.monotonic() > until:
                self.give_way()
                until = time.monotonic() + _STRETCH
            yield item
