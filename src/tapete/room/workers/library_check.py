"""Finds out whether DDS and Numba load, each in a process of its own, so that a crash is harmless.

That process runs this module, with the library's name.
"""

import asyncio
import os
import subprocess
import sys
from collections.abc import Callable

from tapete.bots import ROSTERS
from tapete.bots.native import NativeLibrary

# A virus scanner can make a first load very slow, so one that outlasts this is not called broken.
_SECONDS = 60


class LibraryCheck:
    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None

    def start(self, on_failure: Callable[[NativeLibrary], None]) -> None:
        """Goes on in the background, while the room serves."""
        self._task = asyncio.create_task(_check(on_failure))

    async def finished(self) -> None:
        """Until then, a library that is installed is taken to work."""
        if self._task:
            await asyncio.wait([self._task])

    def close(self) -> None:
        if self._task:
            self._task.cancel()


def _libraries() -> dict[str, NativeLibrary]:
    return {bots.library.name: bots.library for bots in ROSTERS.values() if bots.library}


async def _check(on_failure: Callable[[NativeLibrary], None]) -> None:
    for library in _libraries().values():
        if not library.missing() and (failure := await _failure_of(library)):
            library.give_up(failure)
            on_failure(library)


async def _failure_of(library: NativeLibrary) -> str | None:
    with _start_trial(library) as trial:
        try:
            said, _ = await asyncio.to_thread(trial.communicate, timeout=_SECONDS)
        except subprocess.TimeoutExpired:
            return None
        finally:
            trial.kill()
    if trial.returncode == 0:
        return None
    return said.decode(errors="replace").strip() or f"exit status {trial.returncode}"


def _start_trial(library: NativeLibrary) -> subprocess.Popen[bytes]:
    """Outside the terminal's group of processes, where Ctrl+C would look like a crash."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, library.name],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _try(library: NativeLibrary) -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    if not library.loads():
        sys.stdout.buffer.write(str(library.failure).encode(errors="replace"))
        sys.exit(1)


if __name__ == "__main__":
    _try(_libraries()[sys.argv[1]])
