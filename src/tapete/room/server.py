"""The room's process: its start, its stop, and opening to the home network in between."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from tapete.room.config import Config
from tapete.room.errors import CannotStart, Refusal
from tapete.room.housekeeping import keep_house
from tapete.room.listeners import Listeners
from tapete.room.ports import listen
from tapete.room.room import Room
from tapete.room.store.lock import DatabaseLock
from tapete.room.web import public_urls
from tapete.room.web.app import create_app
from tapete.room.web.guard import is_loopback
from tapete.room.web.page import Page

_log = logging.getLogger(__name__)

# Collecting old objects stops every table, for a second in a full room. So the collector keeps to
# young ones, and housekeeping collects the rest once an hour. The first figure is high so that a
# table's state has been replaced many times, and freed, between two collections.
_COLLECTOR_THRESHOLDS = (100_000, 1_000_000)


class Server:
    def __init__(self, config: Config) -> None:
        self._config = config
        page = Page(config.root_path)
        self._lock = DatabaseLock(config.database)
        self._socket = listen(config.host, config.port)
        try:
            self.room = Room(config)
        except CannotStart:
            self._socket.close()
            raise
        self.urls = public_urls.PublicUrls(config, self._open_lan)
        self._listeners = Listeners(create_app(self.room, self.urls, page), config)
        self._stopping = asyncio.Event()
        everywhere = config.host in ("0.0.0.0", "::")  # noqa: S104
        self.url = self._url("127.0.0.1" if everywhere else config.host)
        self._lock.announce(f"{config.public_url or self.url}/")
        if everywhere and (address := public_urls.lan_address()):
            self.urls.lan_url = self._url(address)
        elif not is_loopback(config.host):
            self.urls.lan_url = self.url

    def run(self, on_ready: Callable[[], None]) -> None:
        """Serve until SIGINT or SIGTERM."""

        async def main() -> None:
            loop = asyncio.get_running_loop()
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, lambda *_: loop.call_soon_threadsafe(self._stopping.set))
            await self.start()
            gc.set_threshold(*_COLLECTOR_THRESHOLDS)
            housekeeping = asyncio.create_task(keep_house(self.room))
            on_ready()
            _log.info("the room is open", extra={"event": "started", "url": self.url})
            await self._stopping.wait()
            housekeeping.cancel()
            await self.stop()
            _log.info("the room has closed", extra={"event": "stopped"})

        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(main())

    async def start(self) -> None:
        # On a full disk the room still opens, and housekeeping tries again.
        with suppress(Refusal):
            await self.room.jobs.note_alive()
        await self._listeners.serve(self._socket)

    async def stop(self) -> None:
        self.room.workers.give_up_requests()
        await self._listeners.close()
        await self.room.close()
        self._lock.release()

    async def _open_lan(self) -> None:
        if self.urls.lan_url:
            return
        address = public_urls.lan_address()
        if address is None:
            raise Refusal("no-lan")
        bound = listen(address, self._socket.getsockname()[1])
        self.urls.lan_url = self._url(address)
        await self._listeners.serve(bound)

    def _url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self._socket.getsockname()[1]}{self._config.root_path}"


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
