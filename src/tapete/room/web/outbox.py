"""The messages on their way to one socket. Sending never waits, so a slow reader delays nobody."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable


class Outbox:
    def __init__(self, most_unsent: int) -> None:
        self._most_unsent = most_unsent
        self._waiting: deque[str] = deque()
        self._unsent, self._closed = 0, False
        self._loop = asyncio.get_running_loop()
        self._news: asyncio.Future[None] = self._loop.create_future()

    def put(self, text: str) -> bool:
        """False if too much is waiting already."""
        if self._unsent > self._most_unsent:
            return False
        self._waiting.append(text)
        self._unsent += len(text)
        self._wake()
        return True

    def close(self) -> None:
        """Have `send_all` return when it has sent what is waiting."""
        self._closed = True
        self._wake()

    async def send_all(self, send: Callable[[str], Awaitable[None]]) -> None:
        while self._waiting or not self._closed:
            await self._news
            while self._waiting:
                text = self._waiting.popleft()
                await send(text)
                self._unsent -= len(text)
            self._news = self._loop.create_future()

    def _wake(self) -> None:
        if not self._news.done():
            self._news.set_result(None)
