"""Taking a port to listen on."""

import errno
import os
import socket
from contextlib import suppress

from tapete.room.config import DEFAULT_PORT
from tapete.room.errors import CannotStart

_PORTS_TRIED = 20


def listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
            with suppress(CannotStart):
                return listen(host, candidate)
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
