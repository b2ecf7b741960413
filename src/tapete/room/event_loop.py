"""The event loop that the room runs on: libuv's, wherever it has a wheel."""

import asyncio
import sys
from importlib.util import find_spec


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Neither of asyncio's own will do here. The proactor closes the listening socket when a
        # visitor drops while connecting (CPython 93821), and the selector fails past 512 sockets.
        import winloop

        return winloop.new_event_loop()
    if find_spec("uvloop") is None:
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
