"""The routes of the puzzles."""

from tapete.app.room import SoloRoom
from tapete.app.routes.messages import Request, Response, json_response
from tapete.room.puzzles import wire


async def respond(room: SoloRoom, request: Request) -> Response | None:
    puzzles = room.puzzles
    solver = puzzles.solver((request.player,), request.query)
    match request.route:
        case "GET", "puzzles":
            return json_response(await puzzles.overview(solver))
        case "GET", "puzzles", "due":
            return json_response(await puzzles.due(solver))
        case "GET", "puzzles", "next":
            return json_response(await puzzles.next(solver, request.query))
        case "GET", "puzzles", puzzle_id:
            return json_response(await puzzles.show(solver, puzzle_id))
        case "POST", "puzzles", puzzle_id, "answer":
            move = request.json(wire.ANSWER).move
            return json_response(await puzzles.answer(solver, puzzle_id, move))
        case "POST", "puzzles", puzzle_id, "why":
            return json_response(await puzzles.why(solver, puzzle_id, request.json(wire.QUESTION)))
        case "POST", "puzzles", puzzle_id, "drop":
            await puzzles.drop(solver, puzzle_id)
            return json_response(None)
    return None
