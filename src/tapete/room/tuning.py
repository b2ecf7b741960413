"""Settings of the interpreter, for a process whose first job is to answer moves quickly."""

import asyncio
import ctypes
import gc
import platform
import sys

# Collecting old objects stops every table, for a second in a full room. So the collector keeps to
# young ones, and to a clock: its own count is of objects made less those freed, which can stay
# low while any number of young ones gather.
_COLLECTOR_THRESHOLDS = (100_000, 1_000_000)
_YOUNG_SECONDS, _ALL_SECONDS = 0.25, 3600
# In seconds. After each system call, the event loop can wait this long for each busy thread.
_SWITCH_INTERVAL = 0.0005
_M_ARENA_MAX = -8


def tune() -> None:
    """Before any thread starts."""
    gc.set_threshold(*_COLLECTOR_THRESHOLDS)
    sys.setswitchinterval(_SWITCH_INTERVAL)
    if platform.libc_ver()[0] == "glibc":
        # glibc reserves 64 MB for each thread, which a limit on memory can count. Python's
        # threads take turns, and gain nothing from it.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


async def collect_garbage() -> None:
    while True:
        for _ in range(round(_ALL_SECONDS / _YOUNG_SECONDS)):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)
        gc.collect()
