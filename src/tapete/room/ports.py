"""Taking a port to listen on."""

import errno
import socket
import sys
from collections.abc import Container
from contextlib import suppress

from tapete.room import addresses
from tapete.room.config import DEFAULT_PORT, EVERYWHERE
from tapete.room.errors import CannotStart

_PORTS_TRIED = 20
_BACKLOG = 2048
# Windows and macOS let one program have a port on every address while another has it on one. The
# second then gets the first's visitors.
_SYSTEM_ALLOWS_OVERLAP = sys.platform != "linux"


def listen(host: str, port: int | None, ours: Container[str] = ()) -> socket.socket:
    """With no port, takes the default or the next free. The room has it already at `ours`."""
    if port is None:
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
            with suppress(CannotStart):
                return listen(host, candidate)
    others = _overlapping(host) if _SYSTEM_ALLOWS_OVERLAP else []
    if port and any(_is_held(ip, port) for ip in others if ip not in ours):
        raise CannotStart("port-taken", port=str(port))
    try:
        return _bound(host, port or 0, listening=True)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart("port-taken", port=str(port)) from None
        cause = str(error.strerror or error).rstrip(".")
        raise CannotStart("cannot-listen", host=host, cause=cause) from None


def _overlapping(host: str) -> list[str]:
    """The other addresses at which a program would share visitors with one at this."""
    if host == "::":
        return ["::1"]
    if host in EVERYWHERE:
        return ["::", "127.0.0.1", *(ip for ip, _ in addresses.own_ips())]
    # A program that listens on "::" often takes IPv4 too.
    return ["::"] if ":" in host else list(EVERYWHERE)


def _is_held(host: str, port: int) -> bool:
    """Binding without listening takes no visitor, and brings no question from a firewall."""
    try:
        _bound(host, port, listening=False).close()
    except OSError as error:
        return error.errno == errno.EADDRINUSE
    return False


def _bound(host: str, port: int, listening: bool) -> socket.socket:
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        if sys.platform != "win32":
            # For a restart, while old connections linger. On Windows it would share the port.
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if ":" in host:
            bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        # Connections inherit this. Without it, a second message in a row waits 40 ms for an ACK.
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound.bind((host, port))
        if listening:
            bound.listen(_BACKLOG)
    except OSError:
        bound.close()
        raise
    return bound
