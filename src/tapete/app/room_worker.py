"""What the room worker calls. The arguments are JavaScript's, from `web/app/src/runtime/`."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import json

from tapete.app import channel, routes
from tapete.app.clock import OneThreadClock
from tapete.app.room import SoloRoom
from tapete.app.routes.messages import Response
from tapete.core.shuffling import Dealer
from tapete.room.config import Config
from tapete.room.errors import Refusal
from tapete.room.logs.store import Conflict

# Far fewer than a room's, to spare a phone's battery after an import.
_REVIEW_BACKLOG = 50
_IDLE_REVIEWS_INTERVAL = 5.0


class _IndexedDb:
    """A `Storage`. Arguments and answers cross as JSON, which leaves no proxy to be freed."""

    def __init__(self, call: Any) -> None:
        self._call_js = call

    async def get(self, key: str) -> str | None:
        found: str | None = await self._call("get", key)
        return found

    async def under(self, prefix: str) -> dict[str, str]:
        return dict(await self._call("under", prefix))

    async def write(self, changes: Mapping[str, str | None], new: str | None = None) -> None:
        await self._call("write", changes, new)

    async def clear(self) -> None:
        await self._call("clear")

    async def _call(self, method: str, *arguments: object) -> Any:
        answer = json.decode(await self._call_js(method, json.encode(arguments).decode()))
        if failure := answer.get("failure"):
            raise Conflict(failure) if failure == "table-changed" else Refusal(failure)
        return answer.get("value")


class RoomWorker:
    def __init__(self, storage: Any, search: Any, pace: float, seed: int | None) -> None:
        async def ask(job: bytes, needs_packages: bool) -> bytes | None:
            answer = await search(job, needs_packages)
            return answer.to_bytes() if answer else None

        config = Config(database="", pace=pace, dealer=Dealer(seed), review_backlog=_REVIEW_BACKLOG)
        self._room = SoloRoom(_IndexedDb(storage), ask, config, OneThreadClock())
        self._review_later()

    async def respond(self, method: str, target: str, body: Any) -> Response:
        return await routes.respond(self._room, method, target, body.to_bytes())

    def connect(self, path: str, send: Callable[[str | None], None]) -> Callable[[str], None]:
        """Returns what takes the page's messages. An empty one closes the channel."""
        incoming = asyncio.Queue[str | None]()

        def tell(text: str | None) -> None:
            send(text)
            if text is None:
                # Nothing more can come, so the channel must not wait for it.
                incoming.put_nowait(None)

        self._room.clock.start(partial(channel.serve, self._room, path, incoming.get, tell))
        return lambda text: incoming.put_nowait(text or None)

    def _review_later(self) -> None:
        self._room.clock.at(self._room.clock.now() + _IDLE_REVIEWS_INTERVAL, self._review)

    async def _review(self) -> None:
        try:
            # If storage is full, the page says so at the next move, and a later round tries again.
            with suppress(Refusal):
                await self._room.review_in_idle_time()
        finally:
            self._review_later()
