"""Listening: ports, uvicorn, and opening to the home network without a restart."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn

from tapete.room.config import DEFAULT_PORT, Config
from tapete.room.errors import CannotStart, Refusal
from tapete.room.housekeeping import keep_house
from tapete.room.room import Room
from tapete.room.web import public_urls
from tapete.room.web.app import create_app
from tapete.room.web.guard import is_loopback
from tapete.room.web.page import Page

_log = logging.getLogger(__name__)

_PORTS_TRIED = 20
# A frame somewhat over the limit gets an explanation; one far over it only ends the socket.
_FRAME_MARGIN = 4
# Collecting old objects stops every table, for a second in a full room. So the collector keeps to
# young ones, and housekeeping collects the rest once an hour. The first figure is high so that a
# table's state has been replaced many times, and freed, between two collections.
_COLLECTOR_THRESHOLDS = (100_000, 1_000_000)


class _Listener(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The room handles signals itself, as it may run two of these."""
        yield


class Server:
    def __init__(self, config: Config) -> None:
        self._config = config
        page = Page(config.root_path)
        self._socket = _listen(config.host, config.port)
        try:
            self.room = Room(config)
        except CannotStart:
            self._socket.close()
            raise
        self.urls = public_urls.PublicUrls(config, self._open_lan)
        self._app = create_app(self.room, self.urls, page)
        self._listeners: list[tuple[_Listener, asyncio.Task[None]]] = []
        self._stopping = asyncio.Event()
        everywhere = config.host in ("0.0.0.0", "::")  # noqa: S104
        self.url = self._url("127.0.0.1" if everywhere else config.host)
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
        await self._serve(self._socket)

    async def stop(self) -> None:
        self.room.workers.give_up_requests()
        for listener, _ in self._listeners:
            listener.should_exit = True
        await asyncio.gather(*(task for _, task in self._listeners))
        await self.room.close()

    async def _serve(self, bound: socket.socket) -> None:
        listener = _Listener(
            uvicorn.Config(
                self._app,
                ws="websockets-sansio",
                ws_max_size=self._config.limits.message_bytes * _FRAME_MARGIN,
                # Old Safari fails on compressed sockets; the room has its own heartbeat.
                ws_per_message_deflate=False,
                ws_ping_interval=None,
                lifespan="off",
                access_log=False,
                log_config=None,
                log_level="warning",
                forwarded_allow_ips=list(self._config.trusted_proxies),
                server_header=False,
                timeout_graceful_shutdown=3,
            )
        )
        task = asyncio.create_task(listener.serve([bound]))
        self._listeners.append((listener, task))
        while not listener.started:
            await asyncio.wait([task], timeout=0.005)
            if task.done():
                task.result()

    async def _open_lan(self) -> None:
        if self.urls.lan_url:
            return
        address = public_urls.lan_address()
        if address is None:
            raise Refusal("no-lan")
        bound = _listen(address, self._socket.getsockname()[1])
        self.urls.lan_url = self._url(address)
        await self._serve(bound)

    def _url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}:{self._socket.getsockname()[1]}{self._config.root_path}"


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
            with suppress(CannotStart):
                return _listen(host, candidate)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        bound = socket.create_server((host, port or 0), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart("port-taken", port=str(port)) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error.strerror)
        raise CannotStart("cannot-listen", host=host, cause=cause) from None
    # Connections inherit this. Without it, a second message in a row waits 40 ms for an ACK.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound
