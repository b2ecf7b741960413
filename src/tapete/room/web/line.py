"""Writing straight to a socket's connection.

Through ASGI, each message would wake a task of its own, which was a sixth of a move's cost.
"""

import asyncio
import struct
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class LineProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also puts the connection in each socket's state."""

    def __init__(self, *, app_state: dict[str, Any], **rest: Any) -> None:
        self._shared = dict(app_state)
        super().__init__(app_state=self._shared, **rest)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._shared["transport"] = transport
        super().connection_made(transport)


class Line:
    """Sending never waits, so a slow reader delays nobody."""

    def __init__(self, scope: Scope, most_unsent: int) -> None:
        self._transport: asyncio.Transport = scope["state"]["transport"]
        self._most_unsent = most_unsent

    def send(self, text: str) -> None:
        transport, data = self._transport, text.encode()
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() + len(data) > self._most_unsent:
            # It reconnects, and gets the whole table in one message.
            self.drop()
        else:
            transport.write(_header(len(data)) + data)

    def drop(self) -> None:
        self._transport.abort()


def _header(length: int) -> bytes:
    """Of a whole text frame from a server: RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", 0x81, length)
    if length < 65_536:
        return struct.pack("!BBH", 0x81, 126, length)
    return struct.pack("!BBQ", 0x81, 127, length)
