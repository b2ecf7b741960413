"""What the routes share: reading a request within the limits, and answering it."""

from typing import TypeVar

from fastapi import Request, Response
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection

from tapete.room import replies, requests
from tapete.room.errors import Refusal
from tapete.room.lobby import Room
from tapete.room.rates import BucketsByAddress

T = TypeVar("T")

_UNCACHED = {"cache-control": "no-store"}


class Intake:
    def __init__(self, room: Room) -> None:
        self._limits = room.config.limits
        self._new_tables = BucketsByAddress(self._limits.tables_per_minute, room.clock.now)

    async def body(self, request: Request, shape: TypeAdapter[T]) -> T:
        data = b""
        async for chunk in request.stream():
            data += chunk
            if len(data) > self._limits.message_bytes:
                raise Refusal("message-too-large", limit=self._limits.message_bytes)
        return requests.read(shape, data)

    def count_new_table(self, request: Request) -> None:
        if not self._new_tables.of(address(request)).take():
            raise Refusal("too-many-tables")


def address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def json_response(reply: object, status: int = 200) -> Response:
    return Response(replies.encode(reply), status, _UNCACHED, "application/json")


def download(text: str, name: str) -> Response:
    """A file to save. Its name is ours, never a visitor's."""
    headers = {**_UNCACHED, "content-disposition": f'attachment; filename="{name}"'}
    return Response(text, 200, headers, "text/csv" if name.endswith(".csv") else "text/plain")
