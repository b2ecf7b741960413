"""The routes of a bridge tournament. Its id is in each, so that a proxy keeps it on one process."""

from fastapi import APIRouter, Request, Response

from tapete.room.room import Room
from tapete.room.tournaments.bridge import requests, translation
from tapete.room.web import cookie
from tapete.room.web.limits import RateLimit, RequestLimits
from tapete.room.web.responses import json_response


def router(room: Room, limits: RequestLimits) -> APIRouter:
    api = APIRouter(prefix="/api/events")
    changes = RateLimit(room, room.config.limits.event_changes_per_minute, "too-fast")

    @api.post("")
    async def open_event(request: Request) -> Response:
        wanted = await limits.json(request, requests.NEW_EVENT)
        director = (await cookie.players(room, request))[0]
        limits.new_tables.count(request)
        opened, rest = translation.opening(wanted, director, room.config)
        return json_response(await room.tournaments.open(opened, rest), 201)

    @api.get("/{event_id}")
    async def read_event(request: Request, event_id: str, known: int = 0) -> Response:
        players = await cookie.players(room, request)
        return json_response(await room.tournaments.read(event_id, players, known))

    @api.post("/{event_id}")
    async def change_event(request: Request, event_id: str) -> Response:
        wanted = await limits.json(request, requests.ACTION)
        players = await cookie.players(room, request)
        changes.count(request)
        action = translation.action(wanted)
        return json_response(await room.tournaments.act(event_id, players, action))

    return api
