"""Writing straight to a socket's connection. Through ASGI, each message would wake a task."""

import asyncio
import struct
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class DirectProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also puts the connection in each socket's state."""

    def __init__(self, *, app_state: dict[str, Any], **rest: Any) -> None:
        self._shared = dict(app_state)
        super().__init__(app_state=self._shared, **rest)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._shared["transport"] = transport
        super().connection_made(transport)


def connection_of(scope: Scope) -> asyncio.Transport:
    transport: asyncio.Transport = scope["state"]["transport"]
    return transport


class Outbox:
    """Sending never waits, so a slow reader delays nobody.

    A group of moves is worked out first and written afterwards, which is quicker than by turns.
    """

    def __init__(self, most_unsent: int) -> None:
        self._most_unsent = most_unsent
        self._waiting: list[tuple[asyncio.Transport, bytes]] = []

    def send(self, connection: asyncio.Transport, text: str) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self.flush)
        data = text.encode()
        self._waiting.append((connection, _header(len(data)) + data))

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection, frame in waiting:
            if connection.is_closing():
                continue
            if connection.get_write_buffer_size() + len(frame) > self._most_unsent:
                # It reconnects, and gets the whole table in one message.
                connection.abort()
            else:
                connection.write(frame)


def _header(length: int) -> bytes:
    """Of a whole text frame from a server: RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", 0x81, length)
    if length < 65_536:
        return struct.pack("!BBH", 0x81, 126, length)
    return struct.pack("!BBQ", 0x81, 127, length)
