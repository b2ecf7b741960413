"""A published log whose page also shows what is not in it, such as who is here."""

from abc import abstractmethod
from contextlib import suppress
from typing import Any

from tapete.room.clock import Alarm
from tapete.room.errors import Refusal
from tapete.room.logs.actor import S, Watcher
from tapete.room.logs.news import news
from tapete.room.logs.published import Published


class Polled(Published[S]):
    poll_seconds = 2.0
    _next_poll: Alarm | None = None
    # What the watchers were last told of.
    _found: object = None

    @abstractmethod
    async def look_around(self) -> object:
        """Read what the page needs from outside the log. Returns a value that changes with it."""

    def sees_polls(self, watcher: Watcher) -> bool:
        """Whether what a poll finds is on this watcher's page."""
        return True

    def news(self, shown: Any, before: Any | None) -> str | None:
        return news(shown, before)

    async def join(self, watcher: Watcher) -> None:
        await super().join(watcher)
        if self._next_poll is None:
            self._plan_poll()

    def close(self) -> None:
        super().close()
        if self._next_poll:
            self._next_poll.cancel()

    def _plan_poll(self) -> None:
        clock, wanted = self._services.clock, self.watchers and not self.closed
        self._next_poll = clock.at(clock.now() + self.poll_seconds, self._poll) if wanted else None

    async def _poll(self) -> None:
        try:
            # The store has logged its failure, and the next poll tries again.
            with suppress(Refusal):
                before, self._found = self._found, await self.look_around()
                told = list(filter(self.sees_polls, self.watchers.values()))
                for watcher in told if self._found != before else ():
                    await self._tell(watcher)
        finally:
            self._plan_poll()
