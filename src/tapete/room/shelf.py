"""What the room has in memory: each table or event is loaded once, and dropped when idle."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

from tapete.room.clock import Alarm, Clock
from tapete.room.store import Store


class Resident(Protocol):
    id: str
    epoch: int
    lock: asyncio.Lock
    retired: bool

    def retire(self) -> None: ...


T = TypeVar("T", bound=Resident)


class Shelf(Generic[T]):
    def __init__(
        self,
        clock: Clock,
        idle_seconds: float,
        load: Callable[[str], Awaitable[T]],
        in_use: Callable[[T], bool] = lambda _: False,
    ) -> None:
        self._clock, self._idle_seconds = clock, idle_seconds
        self._load, self._in_use = load, in_use
        self.held: dict[str, T] = {}
        self._loading: dict[str, asyncio.Task[T]] = {}
        self._evictions: dict[str, Alarm] = {}

    async def get(self, name: str) -> T:
        resident = self.held.get(name)
        if resident is None or resident.retired:
            if name not in self._loading:
                self._loading[name] = asyncio.create_task(self._fetch(name))
            resident = await asyncio.shield(self._loading[name])
        return resident

    def put_down(self, resident: T) -> None:
        """Start counting its idle time afresh."""
        if self._is_idle(resident):
            if earlier := self._evictions.get(resident.id):
                earlier.cancel()
            when = self._clock.now() + self._idle_seconds
            self._evictions[resident.id] = self._clock.at(when, partial(self._evict, resident))

    async def release_moved(self, store: Store) -> None:
        """Let go of whatever another process has claimed since. Its visitors reconnect."""
        mine = [resident for resident in self.held.values() if not resident.retired]
        latest = await store.epochs([resident.id for resident in mine]) if mine else {}
        for resident in mine:
            if latest.get(resident.id) != resident.epoch:
                async with resident.lock:
                    resident.retire()

    def close(self) -> None:
        for resident in self.held.values():
            resident.retire()

    def _is_idle(self, resident: T) -> bool:
        return self.held.get(resident.id) is resident and not self._in_use(resident)

    async def _fetch(self, name: str) -> T:
        try:
            resident = self.held[name] = await self._load(name)
            self.put_down(resident)
            return resident
        finally:
            del self._loading[name]

    async def _evict(self, resident: T) -> None:
        async with resident.lock:
            if self._is_idle(resident):
                resident.retire()
                del self.held[resident.id], self._evictions[resident.id]
