"""The routes of a class. Its id is in each, so that a proxy keeps it on one process."""

from fastapi import APIRouter, Request, Response

from tapete.room.classes import requests
from tapete.room.prepared.boards import SET_BYTES
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import RateLimit, RequestLimits
from tapete.room.web.responses import json_response


def router(room: Room, limits: RequestLimits) -> APIRouter:
    api = APIRouter(prefix="/api/classes")
    changes = RateLimit(room, room.config.limits.event_changes_per_minute, "too-fast")

    @api.post("")
    async def open_class(request: Request) -> Response:
        players = await cookie.players(room, request)
        limits.new_tables.count(request)
        wanted = await limits.json(request, requests.NEW_CLASS, SET_BYTES)
        return json_response(await room.classes.open(wanted, players), 201)

    @api.get("/{class_id}")
    async def read_class(request: Request, class_id: str) -> Response:
        return json_response(await room.classes.read(class_id, await cookie.players(room, request)))

    @api.post("/{class_id}")
    async def change_class(request: Request, class_id: str) -> Response:
        players = await cookie.players(room, request)
        changes.count(request)
        action = await limits.json(request, requests.ACTION, SET_BYTES)
        return json_response(await room.classes.act(class_id, players, action))

    return api
