"""The routes of the files page: reading, converting and analysing bridge boards."""

import asyncio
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
from tapete.room.files.desk import Desk
from tapete.room.lobby import Room
from tapete.room.rates import BucketsByAddress
from tapete.room.web import cookie
from tapete.room.web.intake import Intake, address, json_response

_DEAL = TypeAdapter(wire.DealQuestion)
_PLAY = TypeAdapter(wire.PlayQuestion)
# All the uploads in memory at once may be this many times the largest.
_UPLOADS_HELD = 4
_UPLOAD_SECONDS = 300


def _code_page(request: Request) -> int | None:
    asked = request.query_params.get("code_page")
    if asked and asked not in map(str, CODE_PAGES):
        raise BadFile("file-unknown-code-page", name=quoted(asked))
    return int(asked) if asked else None


def router(room: Room, intake: Intake) -> APIRouter:
    api, limits = APIRouter(prefix="/api/files"), room.config.limits
    desk = Desk(limits.idle_seconds)
    uploads = BucketsByAddress(limits.uploads_per_minute, room.clock.now)
    analyses = BucketsByAddress(limits.analyses_per_minute, room.clock.now)
    bytes_held = 0

    def admit(request: Request, buckets: BucketsByAddress) -> None:
        cookie.players(request)
        if not buckets.of(address(request)).take():
            raise Refusal("files-busy")

    async def answer(job: Callable[[], bytes], media_type: str = "application/json") -> Response:
        return Response(await desk.run(job), 200, {"cache-control": "no-store"}, media_type)

    async def with_upload(
        request: Request, job: Callable[[work.Upload], bytes], media_type: str
    ) -> Response:
        nonlocal bytes_held
        admit(request, uploads)
        code_page = _code_page(request)
        if int(request.headers.get("content-length", 0)) > limits.upload_bytes:
            raise too_large(limits.upload_bytes)
        data = bytearray()
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                async for chunk in request.stream():
                    data += chunk
                    bytes_held += len(chunk)
                    if len(data) > limits.upload_bytes:
                        raise too_large(limits.upload_bytes)
                    if bytes_held > _UPLOADS_HELD * limits.upload_bytes:
                        raise Refusal("files-busy")
            upload = work.Upload(bytes(data), code_page, limits.upload_boards)
            return await answer(partial(job, upload), media_type)
        except TimeoutError:
            raise Refusal("files-failed") from None
        finally:
            bytes_held -= len(data)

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
        admit(request, analyses)
        return await answer(partial(work.analyse_deal, await intake.body(request, _DEAL)))

    @api.post("/play")
    async def analyse_play(request: Request) -> Response:
        admit(request, analyses)
        return await answer(partial(work.analyse_play, await intake.body(request, _PLAY)))

    return api
