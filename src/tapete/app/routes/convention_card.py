"""The route that writes out a bridge pair's convention card."""

from tapete.app.room import SoloRoom
from tapete.app.routes.messages import Request, Response, json_response
from tapete.room.convention_card import ConventionCard


async def respond(room: SoloRoom, request: Request) -> Response | None:
    match request.route:
        case "POST", "convention-card":
            return json_response(request.json(ConventionCard).written())
    return None
