"""The routes of score pads. A pad's link is all that anyone needs to read it or write on it."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete.room import requests
from tapete.room.pads.wire import PadOperation
from tapete.room.room import Room
from tapete.room.web.limits import RequestLimits
from tapete.room.web.public_urls import PublicUrls
from tapete.room.web.responses import json_response

_NEW_PAD = TypeAdapter(requests.NewPad)
_PAD_CHANGE = TypeAdapter(requests.PadChange)
_OPERATION: TypeAdapter[PadOperation] = TypeAdapter(PadOperation)


def router(room: Room, urls: PublicUrls, limits: RequestLimits) -> APIRouter:
    api = APIRouter(prefix="/api/pads")

    @api.post("")
    async def open_pad(request: Request) -> Response:
        limits.new_tables.count(request)
        return json_response(await room.pads.open(await limits.json(request, _NEW_PAD)), 201)

    @api.get("/{pad_id}")
    async def read_pad(pad_id: str) -> Response:
        return json_response(await room.pads.read(pad_id))

    @api.post("/{pad_id}")
    async def change_pad(request: Request, pad_id: str) -> Response:
        limits.new_tables.count(request)
        wanted = await limits.json(request, _PAD_CHANGE)
        return json_response(await room.pads.change(pad_id, wanted))

    @api.post("/{pad_id}/operations")
    async def operate_on_pad(request: Request, pad_id: str) -> Response:
        limits.new_tables.count(request)
        wanted = await limits.json(request, _OPERATION)
        return json_response(await room.pads.operate(pad_id, wanted))

    @api.get("/{pad_id}/invitation")
    async def share_pad(request: Request, pad_id: str) -> Response:
        header = await room.pads.logs.header(pad_id)
        return json_response(urls.invitation(request, f"pad/{header.id}"))

    return api
