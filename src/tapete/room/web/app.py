"""The ASGI application: the page, its routes and its sockets, behind the guard."""

from functools import partial

from fastapi import APIRouter, Depends, FastAPI, Request, Response, WebSocket
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from tapete.core.errors import TapeteError
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.room import Room
from tapete.room.web import (
    classes,
    daily,
    downloads,
    files,
    groups,
    lan,
    learn,
    notices,
    offline_app,
    pads,
    players,
    puzzles,
    reviews,
    sharing,
    tables,
    themes,
    tournaments,
    transfer,
)
from tapete.room.web.guard import Guard
from tapete.room.web.limits import RequestLimits
from tapete.room.web.page import Page
from tapete.room.web.password import PasswordGate
from tapete.room.web.public_urls import PublicUrls
from tapete.room.web.responses import json_response
from tapete.room.web.socket import Socket

_STATUS = {
    "no-cookie": 401,
    "signed-out": 401,
    "password-needed": 401,
    "wrong-password": 401,
    "invitation-needed": 401,
    "not-an-invitation": 401,
    "own-browser-only": 403,
    "director-only": 403,
    "teacher-only": 403,
    "board-hidden": 403,
    "not-a-member": 403,
    "old-group-link": 403,
    "organiser-only": 403,
    "same-deals": 403,
    "event-goes-on": 403,
    "play-it-first": 403,
    "challenge-too-soon": 403,
    "not-your-deal": 403,
    "no-such-result": 404,
    "no-such-table": 404,
    "no-such-file": 404,
    "no-such-code": 404,
    "no-such-pad": 404,
    "no-such-group": 404,
    "no-such-night": 404,
    "no-such-member": 404,
    "no-such-season": 404,
    "no-such-lesson": 404,
    "no-such-puzzle": 404,
    "no-such-player": 404,
    "no-import": 404,
    "too-slow": 408,
    "import-under-way": 409,
    "class-boards-changed": 409,
    "pad-changed": 409,
    "pad-deal-changed": 409,
    "pad-deal-deleted": 409,
    "pad-deal-entered": 409,
    "pad-deal-repeated": 409,
    "private-link-spent": 410,
    "message-too-large": 413,
    "file-too-large": 413,
    "file-too-dense": 413,
    "file-record-too-long": 413,
    "record-too-large": 413,
    "export-too-large": 413,
    "export-too-many": 413,
    "coach-busy": 429,
    "dealing-busy": 429,
    "files-busy": 429,
    "too-fast": 429,
    "too-many-tables": 429,
    "too-many-passwords": 429,
    "too-many-codes": 429,
    "too-many-links": 429,
    "store-failed": 503,
    "store-damaged": 503,
    "coach-preparing": 503,
    "coach-failed": 503,
    "files-failed": 503,
    "no-analysis": 503,
    "room-stopping": 503,
    "push-unavailable": 503,
}


_PLACES = ("", "learn", "groups", "tools", "files", "progress", "daily", "teach")
# The kinds of log that the first part of a page's path can name.
_PAGES = {
    "t": ("table", "tournament", "class"),
    "review": ("table",),
    "pad": ("pad",),
    "g": ("group",),
    "night": ("night",),
}


def create_app(room: Room, urls: PublicUrls, page: Page) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    limits, gate = RequestLimits(room), PasswordGate(room)
    guarded = APIRouter(dependencies=[Depends(gate.check)])
    for routes in (players, tables, pads, reviews, groups, daily):
        guarded.include_router(routes.router(room, urls, limits))
    for routes in (tournaments, classes, files, learn, notices, puzzles, themes):
        guarded.include_router(routes.router(room, limits))
    for routes in (downloads, transfer):
        guarded.include_router(routes.router(room))
    guarded.include_router(lan.router(urls))
    if urls.tunnel:
        guarded.include_router(sharing.router(urls.tunnel, urls, limits))
    app.include_router(guarded)
    app.include_router(gate.router(limits))
    app.include_router(offline_app.router(room.config))
    if room.config.metrics:
        from tapete.room.web import metrics

        app.include_router(metrics.router(room))

    @app.exception_handler(TapeteError)
    async def refuse(_request: Request, error: TapeteError) -> Response:
        room.meters.refusals[error.code] += 1
        return json_response(replies.refused(error), _STATUS.get(error.code, 400))

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_request: Request, _error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.get("/healthz")
    async def health() -> Response:
        if trouble := await room.health.trouble():
            return json_response(replies.refused(Refusal("store-failed", cause=trouble)), 503)
        return json_response("ok")

    @app.websocket("/api/tables/{table_id}/socket")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        join = partial(room.join_table, table_id)
        await Socket(socket, room).serve(room.tables, join, page.build, gate)

    @app.websocket("/api/events/{event_id}/socket")
    async def tournament_socket(socket: WebSocket, event_id: str) -> None:
        join = partial(room.tournaments.join, event_id)
        await Socket(socket, room).serve(room.tournaments.logs, join, page.build, gate)

    @app.websocket("/api/classes/{class_id}/socket")
    async def class_socket(socket: WebSocket, class_id: str) -> None:
        join = partial(room.classes.logs.join, class_id)
        await Socket(socket, room).serve(room.classes.logs, join, page.build, gate)

    @app.websocket("/api/pads/{pad_id}/socket")
    async def pad_socket(socket: WebSocket, pad_id: str) -> None:
        join = partial(room.pads.logs.join, pad_id)
        await Socket(socket, room).serve(room.pads.logs, join, page.build, gate)

    @app.websocket("/api/groups/{group_id}/socket")
    async def group_socket(socket: WebSocket, group_id: str) -> None:
        join = partial(room.groups.logs.join, group_id)
        await Socket(socket, room).serve(room.groups.logs, join, page.build, gate)

    @app.websocket("/api/nights/{night_id}/socket")
    async def night_socket(socket: WebSocket, night_id: str) -> None:
        join = partial(room.groups.nights.join, night_id)
        await Socket(socket, room).serve(room.groups.nights, join, page.build, gate)

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def page_or_file(request: Request, path: str) -> Response:
        if file := page.files.get(path):
            return file.response(request)
        try:
            return await gate.invitations.admit_to_page(request, path, await index(request, path))
        except Refusal as refusal:
            # The page asks again, and tells the refusal in the visitor's language.
            return page.index.response(request, _STATUS.get(refusal.code, 400))

    async def index(request: Request, path: str) -> Response:
        section, _, name = path.partition("/")
        log_id = name.partition("/")[0] if section in ("review", "g") else name
        header = await room.store.header(log_id) if section in _PAGES else None
        found = path in _PLACES or (header and header.kind in _PAGES[section])
        found = found or section in ("challenge", "result")
        found = found or path in ("themes", "boards", "handout")
        is_page = found or learn.is_page(path) or puzzles.is_page(path)
        # The page itself says, in the visitor's language, that a link leads nowhere.
        return page.index.response(request, 200 if is_page else 404)

    return Guard(app, room.config)
