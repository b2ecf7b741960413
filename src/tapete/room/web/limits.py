"""Reading a request within the room's limits."""

from collections.abc import Callable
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


class RateLimit:
    """So many requests a minute from each address, and then a refusal."""

    def __init__(self, room: Room, per_minute: int, refusal: str) -> None:
        self._buckets, self._refusal = BucketsByAddress(per_minute, room.clock.now), refusal

    def count(self, request: HTTPConnection) -> None:
        if not self._buckets.of(_address(request)).take():
            raise Refusal(self._refusal)

    def uncount(self, request: HTTPConnection) -> None:
        """For a limit on wrong guesses, once this one has proved right."""
        self._buckets.of(_address(request)).give_back()


class RequestLimits:
    def __init__(self, room: Room) -> None:
        self._most_bytes = room.config.limits.message_bytes
        self.new_tables = RateLimit(room, room.config.limits.tables_per_minute, "too-many-tables")

    async def json(self, request: Request, shape: TypeAdapter[T]) -> T:
        """The body as JSON, whatever its `Content-Type` says."""
        too_large = Refusal("message-too-large", limit=self._most_bytes)
        return requests.read(shape, await read_body(request, self._most_bytes, too_large))


async def read_body(
    request: Request,
    most_bytes: int,
    too_large: TapeteError,
    on_chunk: Callable[[int], None] = lambda _: None,
) -> bytes:
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most_bytes:
            raise too_large
        on_chunk(len(chunk))
    return bytes(data)


def _address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""
