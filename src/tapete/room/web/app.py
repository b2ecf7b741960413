"""The ASGI application: the page, its routes and its sockets, behind the guard."""

from fastapi import APIRouter, Depends, FastAPI, Request, Response, WebSocket
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from tapete.core.errors import TapeteError
from tapete.room import replies
from tapete.room.lobby import Room
from tapete.room.web import api, downloads, events, files, learn, reviews
from tapete.room.web.guard import Guard
from tapete.room.web.intake import Intake, json_response
from tapete.room.web.outbox import Outbox
from tapete.room.web.page import Page
from tapete.room.web.password import Door
from tapete.room.web.reach import Reach
from tapete.room.web.socket import Socket

_STATUS = {
    "no-cookie": 401,
    "password-needed": 401,
    "wrong-password": 401,
    "own-browser-only": 403,
    "director-only": 403,
    "board-hidden": 403,
    "event-goes-on": 403,
    "no-such-table": 404,
    "no-such-file": 404,
    "no-such-code": 404,
    "no-such-pad": 404,
    "no-such-lesson": 404,
    "pad-changed": 409,
    "message-too-large": 413,
    "file-too-large": 413,
    "record-too-large": 413,
    "coach-busy": 429,
    "files-busy": 429,
    "too-fast": 429,
    "too-many-tables": 429,
    "too-many-passwords": 429,
    "too-many-codes": 429,
    "store-failed": 503,
    "coach-failed": 503,
    "files-failed": 503,
    "no-analysis": 503,
}


def create_app(room: Room, reach: Reach, page: Page) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    intake, door = Intake(room), Door(room)
    outbox = Outbox(room.config.limits.unsent_bytes)
    guarded = APIRouter(dependencies=[Depends(door.check)])
    guarded.include_router(api.router(room, reach, intake))
    guarded.include_router(events.router(room, intake))
    guarded.include_router(downloads.router(room))
    guarded.include_router(files.router(room, intake))
    guarded.include_router(learn.router(room, intake))
    guarded.include_router(reviews.router(room, reach, intake))
    app.include_router(guarded)
    app.include_router(door.router(intake))
    if room.config.metrics:
        from tapete.room.web import metrics

        app.include_router(metrics.router(room))

    @app.exception_handler(TapeteError)
    async def refuse(_request: Request, error: TapeteError) -> Response:
        room.services.meters.refusals[error.code] += 1
        return json_response(replies.refused(error), _STATUS.get(error.code, 400))

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_request: Request, _error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.get("/healthz")
    async def health() -> Response:
        return json_response("ok")

    @app.websocket("/api/tables/{table_id}/socket")
    async def table_socket(socket: WebSocket, table_id: str) -> None:
        await Socket(socket, room, outbox).serve(table_id, page.build, door)

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def page_or_file(request: Request, path: str) -> Response:
        if file := page.files.get(path):
            return file.response(request)
        kind, _, name = path.partition("/")
        if kind == "review":
            kind, name = "t", name.partition("/")[0]
        finders = {"t": room.store.exists, "pad": room.store.latest_pad}
        found = path in ("", "files", "progress") or (kind in finders and await finders[kind](name))
        # The page itself says, in the visitor's language, that a link leads nowhere.
        return page.index.response(request, 200 if found or learn.is_page(path) else 404)

    return Guard(app, room.config)
