"""The routes that open, find and list tables."""

from functools import partial
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete.core.plain import plain
from tapete.room import requests
from tapete.room.convention_card import ConventionCard
from tapete.room.errors import Refusal
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import RateLimit, RequestLimits, address_of
from tapete.room.web.public_urls import PublicUrls
from tapete.room.web.responses import json_response

_NEW_TABLE = TypeAdapter(requests.NewTable)
_HOUSE_RULES = TypeAdapter(requests.HouseRules)
_CARD = TypeAdapter(ConventionCard)
_HIDING = TypeAdapter(requests.Hiding)


def router(room: Room, urls: PublicUrls, limits: RequestLimits) -> APIRouter:
    api = APIRouter(prefix="/api")
    wrong_codes = RateLimit(room, room.config.limits.wrong_codes_per_minute, "too-many-codes")
    hidings = RateLimit(room, room.config.limits.player_changes_per_minute, "too-fast")
    cards_read = RateLimit(room, room.config.limits.tables_per_minute, "too-fast")

    @api.post("/rules")
    async def resolve_rules(request: Request) -> Response:
        rules = await limits.json(request, _HOUSE_RULES)
        return json_response(plain(rules.opening().rules))

    @api.post("/convention-card")
    async def write_card(request: Request) -> Response:
        card = await limits.json(request, _CARD)
        cards_read.count(request)
        return json_response(await room.clock.offload(card.written, address_of(request)))

    @api.get("/tables")
    async def list_tables(request: Request, after: str | None = None) -> Response:
        page = await room.lists.page(await cookie.players(room, request), after)
        response = json_response(page.listings)
        if page.after:
            response.headers["link"] = f'<tables?after={quote(page.after)}>; rel="next"'
        return response

    @api.post("/tables")
    async def open_table(request: Request) -> Response:
        wanted, players = (
            await limits.json(request, _NEW_TABLE),
            await cookie.players(room, request),
        )
        limits.new_tables.count(request)
        return json_response(await room.open_table(wanted, players[0]), 201)

    @api.post("/tables/{table_id}/hidden")
    async def hide(request: Request, table_id: str) -> Response:
        wanted, players = await limits.json(request, _HIDING), await cookie.players(room, request)
        hidings.count(request)
        await room.lists.hide(table_id, players, wanted.hidden)
        return json_response(None)

    @api.get("/tables/{table_id}/invitation")
    async def invite(request: Request, table_id: str) -> Response:
        path = await room.link_to(table_id, partial(cookie.players, room, request))
        return json_response(urls.invitation(request, path))

    @api.get("/codes/{code}")
    async def find_table(request: Request, code: str) -> Response:
        wrong_codes.count(request)
        table_id = await room.store.with_code("".join(filter(str.isdecimal, code)))
        if table_id is None:
            raise Refusal("no-such-code")
        wrong_codes.uncount(request)
        return json_response(table_id)

    return api
