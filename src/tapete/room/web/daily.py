"""The routes of daily deals, challenges and their results."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete.room.daily import wire
from tapete.room.daily.codes import Challenge
from tapete.room.errors import Refusal
from tapete.room.requests import read_number
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import Quota, RateLimit, RequestLimits
from tapete.room.web.public_urls import PublicUrls
from tapete.room.web.responses import json_response

_BEGIN = TypeAdapter(wire.Begin)
# Each open result keeps one request waiting, and a whole club may open theirs together.
_WAITING_FROM_ONE_ADDRESS = 100


def router(room: Room, urls: PublicUrls, limits: RequestLimits) -> APIRouter:
    api = APIRouter(prefix="/api")
    asked = RateLimit(room, room.config.limits.review_requests_per_minute, "coach-busy")
    waiting = Quota("coach-busy", _WAITING_FROM_ONE_ADDRESS)

    @api.get("/daily")
    async def read_today(request: Request) -> Response:
        return json_response(await room.attempts.today(await cookie.players(room, request)))

    @api.get("/daily/invitation")
    async def link_to_daily(request: Request) -> Response:
        return json_response(urls.invitation(request, "daily"))

    @api.post("/daily/{game}")
    async def begin_daily(request: Request, game: str) -> Response:
        wanted, players = await limits.json(request, _BEGIN), await cookie.players(room, request)
        limits.new_tables.count(request)
        return json_response(await room.attempts.begin_daily(players, game, wanted))

    @api.get("/results/{key}")
    async def read_result(request: Request, key: str) -> Response:
        players = await cookie.players(room, request)
        asked.count(request)
        groups = await room.groups.members_with(players)
        return json_response(await room.deal_results.result(players, key, groups))

    @api.post("/results/{key}/expert")
    async def play_expert(request: Request, key: str) -> Response:
        players = await cookie.players(room, request)
        asked.count(request)
        with waiting.holding(request):
            await room.library_check.finished()
            return json_response(await room.deal_results.expert(players, key))

    @api.post("/tables/{table_id}/challenges/{deal}")
    async def send_challenge(request: Request, table_id: str, deal: str) -> Response:
        players = await cookie.players(room, request)
        limits.new_tables.count(request)
        table = await room.read_table(table_id, players)
        if table.policy.taught:
            raise Refusal("class-no-challenge")
        if await room.is_still_secret(table_id, table):
            raise Refusal("challenge-too-soon")
        code = await room.challenges.send(players, table_id, table, read_number(deal))
        return json_response(code)

    @api.get("/challenges/{code}")
    async def read_challenge(request: Request, code: str) -> Response:
        players = await cookie.players(room, request)
        return json_response(await room.challenges.describe(players, code))

    @api.post("/challenges/{code}")
    async def accept_challenge(request: Request, code: str) -> Response:
        wanted, players = await limits.json(request, _BEGIN), await cookie.players(room, request)
        limits.new_tables.count(request)
        return json_response(await room.challenges.accept(players, code, wanted))

    @api.get("/challenges/{code}/invitation")
    async def link_to_challenge(request: Request, code: str) -> Response:
        await cookie.players(room, request)
        asked.count(request)
        Challenge.read(code)
        return json_response(urls.invitation(request, f"challenge/{code}"))

    return api
