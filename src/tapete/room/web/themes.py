"""The routes of themed deals and prepared boards. The room keeps none: the browser does."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete.room.prepared import wire, work
from tapete.room.prepared.boards import SET_BYTES
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import Quota, RateLimit, RequestLimits
from tapete.room.web.responses import UNCACHED, json_response
from tapete.room.workers.files import in_worker
from tapete.room.workers.pool import Priority

T = TypeVar("T")

_DEAL = TypeAdapter(wire.DealRequest)
_SET = TypeAdapter(wire.BoardSet)
_CALLS = TypeAdapter(wire.CallsSoFar)
# A whole class may practise from one address.
_JOBS_FROM_ONE_ADDRESS = 32


def router(room: Room, request_limits: RequestLimits) -> APIRouter:
    api, limits = APIRouter(prefix="/api/themes"), room.config.limits
    rate = RateLimit(room, limits.uploads_per_minute, "dealing-busy")
    jobs = Quota("dealing-busy", _JOBS_FROM_ONE_ADDRESS)

    async def worked(
        request: Request,
        shape: TypeAdapter[T],
        job: Callable[[T, int], bytes],
        media_type: str = "application/json",
    ) -> Response:
        players = await cookie.players(room, request)
        rate.count(request)
        with jobs.holding(request):
            asked = await request_limits.json(request, shape, SET_BYTES)
            doing = partial(job, asked, limits.event_boards)
            content = await in_worker(room.workers, doing, players[0], Priority.BACKGROUND)
        return Response(content, 200, UNCACHED, media_type)

    @api.get("")
    async def themes() -> Response:
        return json_response(work.themes())

    @api.post("/calls")
    async def next_calls(request: Request) -> Response:
        return json_response(work.next_calls(await request_limits.json(request, _CALLS)))

    @api.post("/deal")
    async def deal(request: Request) -> Response:
        return await worked(request, _DEAL, work.deal)

    @api.post("/auctions")
    async def auctions(request: Request) -> Response:
        return await worked(request, _SET, work.auctions)

    @api.post("/pbn")
    async def pbn(request: Request) -> Response:
        return await worked(request, _SET, work.pbn, "text/plain")

    return api
