"""The routes of the files page: reading, converting and analysing bridge boards."""

import asyncio
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete.bots.bridge.play import solver
from tapete.core.errors import BadFile, quoted
from tapete.formats.reading import CODE_PAGES
from tapete.formats.writing import WRITERS
from tapete.room.errors import Refusal
from tapete.room.files import wire, work
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import Quota, RateLimit, RequestLimits
from tapete.room.web.responses import UNCACHED, json_response
from tapete.room.web.uploads import SMALL_BYTES, Uploads, in_worker
from tapete.room.workers.pool import Priority

_DEAL = TypeAdapter(wire.DealQuestion)
_PLAY = TypeAdapter(wire.PlayQuestion)
_ANALYSES_FROM_ONE_ADDRESS = 64


def _code_page(request: Request) -> int | None:
    asked = request.query_params.get("code_page")
    if asked and asked not in map(str, CODE_PAGES):
        raise BadFile("file-unknown-code-page", name=quoted(asked))
    return int(asked) if asked else None


def router(room: Room, request_limits: RequestLimits) -> APIRouter:
    api, limits = APIRouter(prefix="/api/files"), room.config.limits
    uploads = Uploads(limits.upload_bytes)
    upload_rate = RateLimit(room, limits.uploads_per_minute, "files-busy")
    analysis_rate = RateLimit(room, limits.analyses_per_minute, "files-busy")
    analyses = Quota("files-busy", _ANALYSES_FROM_ONE_ADDRESS)

    async def admit(request: Request, rate: RateLimit) -> str:
        """Returns the player, whose turn the work takes."""
        players = await cookie.players(room, request)
        rate.count(request)
        return players[0]

    async def with_upload(
        request: Request, job: Callable[[work.Upload], bytes], media_type: str
    ) -> Response:
        asker, code_page = await admit(request, upload_rate), _code_page(request)

        async def do(data: bytes) -> bytes:
            priority = Priority.LARGE_FILE if len(data) > SMALL_BYTES else Priority.BACKGROUND
            upload = work.Upload(data, code_page, limits.upload_boards)
            return await in_worker(room, partial(job, upload), asker, priority)

        return await uploads.answer(request, do, media_type)

    async def analysed(request: Request, job: Callable[[], bytes], asker: str) -> Response:
        with analyses.holding(request):
            content = await in_worker(room, job, asker, Priority.BACKGROUND)
        return Response(content, 200, UNCACHED, "application/json")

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
        asker, asked = (
            await admit(request, analysis_rate),
            await request_limits.json(request, _DEAL),
        )
        return await analysed(request, partial(work.analyse_deal, asked), asker)

    @api.post("/play")
    async def analyse_play(request: Request) -> Response:
        asker, asked = (
            await admit(request, analysis_rate),
            await request_limits.json(request, _PLAY),
        )
        return await analysed(request, partial(work.analyse_play, asked), asker)

    return api
