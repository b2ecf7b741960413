"""The routes of themed deals and prepared boards."""

from functools import partial

from tapete.app.room import SoloRoom
from tapete.app.routes.messages import Request, Response, json_response
from tapete.room.prepared import wire, work


async def respond(room: SoloRoom, request: Request) -> Response | None:
    most = room.config.limits.event_boards
    match request.route:
        case "GET", "themes":
            return json_response(work.themes())
        case "POST", "themes", "calls":
            return json_response(work.next_calls(request.json(wire.CallsSoFar)))
        case "POST", "themes", "deal":
            job = partial(work.deal, request.json(wire.DealRequest), most)
        case "POST", "themes", "auctions":
            job = partial(work.auctions, request.json(wire.BoardSet), most)
        case "POST", "themes", "pbn":
            job = partial(work.pbn, request.json(wire.BoardSet), most)
        case _:
            return None
    return Response(200, await room.searcher.read_file(job), {})
