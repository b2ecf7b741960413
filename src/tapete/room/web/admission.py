"""Lets requests and sockets begin: no more than there is space for, and not all at once."""

import asyncio
import logging
from collections import Counter
from functools import partial
from math import inf
from weakref import WeakValueDictionary

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.queueing import FairQueue
from tapete.room.throttled_log import ThrottledWarning
from tapete.room.web.responses import json_response

_log = logging.getLogger(__name__)

# In seconds, so that a burst leaves time for moves in between: from one request to the next, and
# from one socket to the next of the same browser.
_SPACING, _SOCKET_SPACING = 0.002, 0.03
# By then the page has given up, and is asking again.
_SOCKET_PATIENCE = 5.0


class Admission:
    """There is space for three shares. With two in use, an address that has one gets no more."""

    def __init__(self, app: ASGIApp, share: int) -> None:
        self._app, self._share = app, share
        self._by_address: Counter[str] = Counter()
        self._in_all, self._queue = 0, FairQueue(1)
        self._by_cookie: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._warn = ThrottledWarning(_log, "connections-full", "a connection found no space")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = scope["client"][0] if scope["client"] else ""
        shares = 2 if self._by_address[address] >= self._share else 3
        has_space = self._in_all < shares * self._share
        self._count(address, 1)
        try:
            if has_space and await self._take_turn(scope, address):
                await self._app(scope, receive, send)
            else:
                self._warn()
                await _refuse(scope, receive, send)
        finally:
            self._count(address, -1)

    async def _take_turn(self, scope: Scope, address: str) -> bool:
        is_socket = scope["type"] == "websocket"
        if is_socket:
            cookie = Headers(scope=scope).get("cookie", "")
            await (lock := self._by_cookie.setdefault(cookie, asyncio.Lock())).acquire()
            asyncio.get_running_loop().call_later(_SOCKET_SPACING, lock.release)
        try:
            patience = _SOCKET_PATIENCE if is_socket else inf
            await self._queue.run(partial(asyncio.sleep, _SPACING), address, patience=patience)
        except TimeoutError:
            return False
        return True

    def _count(self, address: str, more: int) -> None:
        self._in_all += more
        self._by_address[address] += more
        if not self._by_address[address]:
            del self._by_address[address]


async def _refuse(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        # The page tries again by itself.
        await send({"type": "websocket.close", "code": 1013})
    else:
        await json_response(replies.refused(Refusal("room-full")), 429)(scope, receive, send)
