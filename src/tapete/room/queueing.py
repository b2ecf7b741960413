"""Work that is done one piece at a time, and refused when too much is waiting."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tapete.room.errors import Refusal


class Queue:
    def __init__(self, longest: int, refusal: str) -> None:
        self._longest, self._refusal = longest, refusal
        self._lock, self._waiting = asyncio.Lock(), 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._waiting >= self._longest:
            raise Refusal(self._refusal)
        self._waiting += 1
        try:
            async with self._lock:
                yield
        finally:
            self._waiting -= 1
