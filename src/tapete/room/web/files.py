"""The routes of the files page: reading, converting and analysing bridge boards."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete.bots.bridge.play import solver
from tapete.core.errors import BadFile, quoted
from tapete.formats.reading import CODE_PAGES, too_large
from tapete.formats.writing import WRITERS
from tapete.room.errors import Refusal
from tapete.room.files import wire, work
from tapete.room.queueing import Queue
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import RateLimit, RequestLimits, read_body
from tapete.room.web.responses import UNCACHED, json_response
from tapete.room.workers.pool import Priority, WorkerFailed

_DEAL = TypeAdapter(wire.DealQuestion)
_PLAY = TypeAdapter(wire.PlayQuestion)
# All the uploads in memory at once may be this many times the largest.
_UPLOADS_HELD = 4
_UPLOAD_SECONDS = 300
_WORK_SECONDS = 300
_LONGEST_QUEUE = 32


def _code_page(request: Request) -> int | None:
    asked = request.query_params.get("code_page")
    if asked and asked not in map(str, CODE_PAGES):
        raise BadFile("file-unknown-code-page", name=quoted(asked))
    return int(asked) if asked else None


def router(room: Room, request_limits: RequestLimits) -> APIRouter:
    api, limits = APIRouter(prefix="/api/files"), room.config.limits
    uploads = RateLimit(room, limits.uploads_per_minute, "files-busy")
    analyses = RateLimit(room, limits.analyses_per_minute, "files-busy")
    queue = Queue(_LONGEST_QUEUE, "files-busy")
    # The bytes of each upload that is in memory.
    held: Counter[Request] = Counter()

    async def admit(request: Request, rate: RateLimit) -> None:
        await cookie.players(room, request)
        rate.count(request)

    async def answer(job: Callable[[], bytes], media_type: str = "application/json") -> Response:
        try:
            async with queue.turn():
                content = await room.workers.run(Priority.FILE, job, _WORK_SECONDS)
        except WorkerFailed:
            raise Refusal("files-failed") from None
        return Response(content, 200, UNCACHED, media_type)

    def hold(request: Request, size: int) -> None:
        held[request] += size
        if held.total() > _UPLOADS_HELD * limits.upload_bytes:
            raise Refusal("files-busy")

    async def with_upload(
        request: Request, job: Callable[[work.Upload], bytes], media_type: str
    ) -> Response:
        await admit(request, uploads)
        code_page, most = _code_page(request), limits.upload_bytes
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                data = await read_body(request, most, too_large(most), partial(hold, request))
            upload = work.Upload(data, code_page, limits.upload_boards)
            return await answer(partial(job, upload), media_type)
        except TimeoutError:
            raise Refusal("files-failed") from None
        finally:
            del held[request]

    @api.get("")
    async def describe() -> Response:
        installed = await asyncio.to_thread(solver.installed)
        return json_response(wire.Abilities(limits.upload_bytes, installed))

    @api.post("/read")
    async def read(request: Request) -> Response:
        return await with_upload(request, work.open_file, "application/json")

    @api.post("/as/{to}")
    async def convert(request: Request, to: str) -> Response:
        place = request.query_params.get("place", "")
        if to not in WRITERS or (place and not (place.isdecimal() and len(place) < 9)):
            raise Refusal("no-such-file")
        job = partial(work.convert, to, int(place) if place else None)
        return await with_upload(request, job, "text/plain")

    @api.post("/deal")
    async def analyse_deal(request: Request) -> Response:
        await admit(request, analyses)
        return await answer(partial(work.analyse_deal, await request_limits.json(request, _DEAL)))

    @api.post("/play")
    async def analyse_play(request: Request) -> Response:
        await admit(request, analyses)
        return await answer(partial(work.analyse_play, await request_limits.json(request, _PLAY)))

    return api
