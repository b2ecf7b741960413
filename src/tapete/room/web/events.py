"""The routes of an event. Its id is in each, so that a proxy keeps it on one process."""

import asyncio

from fastapi import APIRouter, Request, Response

from tapete.room.errors import Refusal
from tapete.room.events import requests
from tapete.room.lobby import Room
from tapete.room.rates import BucketsByAddress
from tapete.room.web import cookie
from tapete.room.web.intake import Intake, address, json_response


def router(room: Room, intake: Intake) -> APIRouter:
    api = APIRouter(prefix="/api/events")
    changes = BucketsByAddress(room.config.limits.event_changes_per_minute, room.clock.now)

    @api.post("")
    async def open_event(request: Request) -> Response:
        wanted, players = await intake.body(request, requests.NEW_EVENT), cookie.players(request)
        intake.count_new_table(request)
        return json_response(await room.events.open(wanted, players[0]), 201)

    @api.get("/{event_id}")
    async def read_event(request: Request, event_id: str, known: int = 0) -> Response:
        return json_response(await room.events.read(event_id, cookie.players(request), known))

    @api.post("/{event_id}")
    async def change_event(request: Request, event_id: str) -> Response:
        action, players = await intake.body(request, requests.ACTION), cookie.players(request)
        if not changes.of(address(request)).take():
            raise Refusal("too-fast")
        # Shielded: a request that ends must not stop a change between its commit and its adoption.
        return json_response(await asyncio.shield(room.events.act(event_id, players, action)))

    return api
