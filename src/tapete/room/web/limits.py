"""Reading a request within the room's limits."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TypeVar

from fastapi import Request
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from tapete.core.errors import TapeteError
from tapete.room import requests
from tapete.room.errors import Refusal
from tapete.room.rates import BucketsByAddress
from tapete.room.room import Room

T = TypeVar("T")

_BODY_SECONDS = 60
# Files come and go no faster than this, or one on a quick link would take all of the loop's time.
BYTES_PER_SECOND = 20_000_000


class RateLimit:
    """So many requests a minute from each address, and then a refusal."""

    def __init__(self, room: Room, per_minute: int, refusal: str) -> None:
        self._buckets, self._refusal = BucketsByAddress(per_minute, room.clock.now), refusal

    def count(self, request: HTTPConnection) -> None:
        if not self._buckets.of(address_of(request)).take():
            raise Refusal(self._refusal)

    def uncount(self, request: HTTPConnection) -> None:
        """For a limit on wrong guesses, once this one has proved right."""
        self._buckets.of(address_of(request)).give_back()


class Quota:
    """How much the requests under way may hold at once, from each address and in all."""

    def __init__(self, refusal: str, each: int, in_all: float = inf) -> None:
        self._refusal, self._each, self._in_all = refusal, each, in_all
        self._held: Counter[str] = Counter()

    @contextmanager
    def holding(self, request: HTTPConnection, amount: int = 1) -> Iterator[Callable[[int], None]]:
        """Yields a function that changes the amount. Either may refuse."""
        address, own = address_of(request), 0

        def hold(wanted: int) -> None:
            nonlocal own
            more = wanted - own
            if self._held[address] + more > self._each or self._held.total() + more > self._in_all:
                raise Refusal(self._refusal)
            # Adding counters drops the addresses that hold nothing.
            self._held += Counter({address: more})
            own = wanted

        hold(amount)
        try:
            yield hold
        finally:
            hold(0)


class RequestLimits:
    def __init__(self, room: Room) -> None:
        self._most_bytes = room.config.limits.message_bytes
        self.new_tables = RateLimit(room, room.config.limits.tables_per_minute, "too-many-tables")

    async def json(self, request: Request, shape: TypeAdapter[T], most_bytes: int = 0) -> T:
        """The body as JSON, whatever its `Content-Type` says. Some may be larger than a message."""
        limit = max(most_bytes, self._most_bytes)
        too_large = Refusal("message-too-large", limit=limit)
        return requests.read(shape, await read_body(request, limit, too_large))


async def read_body(
    request: Request,
    most_bytes: int,
    too_large: TapeteError,
    seconds: float = _BODY_SECONDS,
    on_size: Callable[[int], None] = lambda _: None,
) -> bytes:
    """`on_size` is told how much has come so far."""
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    chunks, size = list[bytes](), 0
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                chunks.append(chunk)
                if (size := size + len(chunk)) > most_bytes:
                    raise too_large
                on_size(size)
                await asyncio.sleep(len(chunk) / BYTES_PER_SECOND)
    except TimeoutError:
        raise Refusal("too-slow") from None
    return b"".join(chunks)


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""
