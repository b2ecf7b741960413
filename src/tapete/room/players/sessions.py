"""The sockets that are open, by device, so that signing a device out closes its sockets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tapete.room.clock import Clock
from tapete.room.logs.actor import Watcher
from tapete.room.store.devices import DeviceStore

# Each check looks this far behind the last, in seconds, as other processes' clocks may differ.
_OVERLAP = 60


class Sessions:
    def __init__(self, devices: DeviceStore, clock: Clock) -> None:
        self._devices, self._clock = devices, clock
        self._open: dict[Watcher, Sequence[str]] = {}
        self._checked_at = clock.wall()

    @contextmanager
    def holding(self, watcher: Watcher, token_hashes: Sequence[str]) -> Iterator[None]:
        self._open[watcher] = token_hashes
        try:
            yield
        finally:
            del self._open[watcher]

    async def close_signed_out(self) -> None:
        now = self._clock.wall()
        if self._open and (
            gone := await self._devices.signed_out_since(self._checked_at - _OVERLAP)
        ):
            for watcher, hashes in list(self._open.items()):
                if not gone.isdisjoint(hashes):
                    watcher.close()
        self._checked_at = now
