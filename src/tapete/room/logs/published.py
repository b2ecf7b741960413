"""A log whose watchers are sent the whole of it after each change: a tournament or a pad."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence

from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.logs.actor import Actor, S, Watcher
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Write
from tapete.room.players import Player

# Changes that come closer than this, as bots' boards do, are sent together.
_QUIET_SECONDS = 1.0


class Published(Actor[S]):
    def __init__(self, header: Header, state: S, services: Services, most_watchers: int) -> None:
        super().__init__(header, services)
        self._state, self._most_watchers = state, most_watchers
        self._published, self._publishing = state.seq, False

    @property
    def state(self) -> S:
        return self._state

    @abstractmethod
    def message_for(self, players: Sequence[Player]) -> object:
        """The log as these players may see it."""

    async def join(self, watcher: Watcher) -> None:
        if len(self.watchers) >= self._most_watchers:
            raise Refusal("too-many-spectators")
        self.watchers[self._number(watcher)] = watcher
        watcher.send(replies.encode(self.message_for(watcher.players)))

    async def _adopt(self, state: S, write: Write) -> None:
        await self._append(write)
        self._state = state
        if not self._publishing:
            self._publishing = True
            self._services.clock.start(self._publish)

    async def _publish(self) -> None:
        self._publishing = bool(self.watchers) and self._published != self._state.seq
        self._published, clock = self._state.seq, self._services.clock
        if self._publishing:
            for watcher in list(self.watchers.values()):
                watcher.send(replies.encode(self.message_for(watcher.players)))
                # A large tournament takes a while for each watcher, and tables must go on.
                await asyncio.sleep(0)
            clock.at(clock.now() + _QUIET_SECONDS, self._publish)
