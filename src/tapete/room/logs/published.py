"""A log whose watchers each see it as one value, which is kept fresh: a tournament or a pad."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from tapete.room.errors import Refusal
from tapete.room.logs.actor import Actor, S, Watcher
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Write
from tapete.room.players import Player

# Changes that come closer than this, as bots' boards do, are sent together.
_QUIET_SECONDS = 1.0


class Published(Actor[S]):
    def __init__(self, header: Header, state: S, services: Services) -> None:
        super().__init__(header, services)
        self._state = state
        self._published, self._publishing = state.seq, False
        # By handle, what each watcher was last shown.
        self._shown: dict[int, object] = {}
        # A message builds on the one before it, so they are made in order.
        self._telling = asyncio.Lock()

    @property
    def state(self) -> S:
        return self._state

    @abstractmethod
    def describing(self, players: Sequence[Player]) -> Callable[[], object]:
        """The work of describing the log, as it is now and as these players may see it."""

    @abstractmethod
    def news(self, shown: Any, before: Any | None) -> str | None:
        """The message that takes a watcher from one description to another, if any is needed."""

    def has_place(self, players: Sequence[Player]) -> bool:
        """Whether these are let in however many are watching."""
        return False

    async def join(self, watcher: Watcher) -> None:
        spectators = sum(not self.has_place(one.players) for one in self.watchers.values())
        full = spectators >= self._services.config.limits.spectators
        if full and not self.has_place(watcher.players):
            raise Refusal("too-many-spectators")
        self._number(watcher)
        self._add(watcher)
        try:
            await self._tell(watcher)
        except BaseException:
            await self.part(watcher)
            raise

    async def part(self, watcher: Watcher) -> None:
        await super().part(watcher)
        self._shown.pop(watcher.handle, None)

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
            try:
                for watcher in list(self.watchers.values()):
                    await self._tell(watcher)
            finally:
                clock.at(clock.now() + _QUIET_SECONDS, self._publish)

    async def _tell(self, watcher: Watcher) -> None:
        async with self._telling:
            if self.closed or watcher.handle not in self.watchers:
                return
            describe, before = self.describing(watcher.players), self._shown.get(watcher.handle)

            def compose() -> tuple[object, str | None]:
                shown = describe()
                return shown, self.news(shown, before)

            shown, text = await self._services.clock.offload(compose, self.id)
            if watcher.handle in self.watchers:
                self._shown[watcher.handle] = shown
                if text:
                    watcher.send(text)
