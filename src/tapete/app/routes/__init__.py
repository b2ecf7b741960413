"""The room's `/api` routes, as far as one player needs them. docs/api.md describes each."""

from importlib import import_module
from urllib.parse import parse_qsl, unquote, urlsplit

from tapete.app.room import SoloRoom
from tapete.app.routes.messages import Request, Response, json_response
from tapete.core.errors import TapeteError
from tapete.room import replies
from tapete.room.errors import Refusal

# By a path's first part. Each is imported when first asked for, so that the app deals sooner.
_MODULES = {
    "challenges": "daily",
    "convention-card": "convention_card",
    "daily": "daily",
    "export": "transfer",
    "files": "files",
    "import": "transfer",
    "lessons": "learn",
    "me": "players",
    "pads": "pads",
    "progress": "reviews",
    "puzzles": "puzzles",
    "records": "reviews",
    "results": "daily",
    "room": "players",
    "rules": "tables",
    "tables": "tables",
    "themes": "themes",
}
# By the part that follows a table's id.
_MODULES_OF_A_TABLE = {"challenges": "daily", "files": "files", "reviews": "reviews"}


async def respond(room: SoloRoom, method: str, target: str, body: bytes) -> Response:
    """`target` is what follows `/api/`. Each module's `respond` gives None for what it lacks."""
    address = urlsplit(target)
    path = [unquote(part) for part in address.path.split("/")]
    name = _MODULES.get(path[0])
    if name == "tables" and len(path) > 2:
        name = _MODULES_OF_A_TABLE.get(path[2], name)
    try:
        request = Request(method, path, dict(parse_qsl(address.query)), body, await room.player())
        response: Response | None = None
        if name:
            response = await import_module(f"{__name__}.{name}").respond(room, request)
        if response is None:
            raise Refusal("needs-a-room")
    except TapeteError as error:
        return json_response(replies.refused(error), 400)
    return response
