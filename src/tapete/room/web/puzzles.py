"""The routes of the puzzles."""

from fastapi import APIRouter, Request, Response

from tapete.room.puzzles import wire
from tapete.room.puzzles.names import in_stock, own_mistake
from tapete.room.puzzles.puzzles import Solver
from tapete.room.room import Room
from tapete.room.web import cookie
from tapete.room.web.limits import Quota, RateLimit, RequestLimits
from tapete.room.web.responses import json_response

# A whole class may answer at once.
_SEARCHES_FROM_ONE_ADDRESS = 100


def router(room: Room, limits: RequestLimits) -> APIRouter:
    api, puzzles = APIRouter(prefix="/api/puzzles"), room.puzzles
    asked = RateLimit(room, room.config.limits.review_requests_per_minute, "coach-busy")
    searching = Quota("coach-busy", _SEARCHES_FROM_ONE_ADDRESS)

    async def solver(request: Request) -> Solver:
        players = await cookie.players(room, request)
        asked.count(request)
        return puzzles.solver(players, request.query_params)

    @api.get("")
    async def overview(request: Request) -> Response:
        return json_response(await puzzles.overview(await solver(request)))

    @api.get("/due")
    async def due(request: Request) -> Response:
        return json_response(await puzzles.due(await solver(request)))

    @api.get("/next")
    async def next_puzzle(request: Request) -> Response:
        return json_response(await puzzles.next(await solver(request), request.query_params))

    @api.get("/{puzzle_id}")
    async def show(request: Request, puzzle_id: str) -> Response:
        return json_response(await puzzles.show(await solver(request), puzzle_id))

    @api.post("/{puzzle_id}/answer")
    async def answer(request: Request, puzzle_id: str) -> Response:
        asker, given = await solver(request), await limits.json(request, wire.ANSWER)
        with searching.holding(request):
            return json_response(await puzzles.answer(asker, puzzle_id, given.move))

    @api.post("/{puzzle_id}/why")
    async def why(request: Request, puzzle_id: str) -> Response:
        asker, question = await solver(request), await limits.json(request, wire.QUESTION)
        with searching.holding(request):
            return json_response(await puzzles.why(asker, puzzle_id, question))

    @api.post("/{puzzle_id}/drop")
    async def drop(request: Request, puzzle_id: str) -> Response:
        await puzzles.drop(await solver(request), puzzle_id)
        return json_response(None)

    return api


def is_page(path: str) -> bool:
    match path.split("/"):
        case ["puzzles"]:
            return True
        case ["puzzles", puzzle_id]:
            return bool(in_stock(puzzle_id) or own_mistake(puzzle_id))
    return False
