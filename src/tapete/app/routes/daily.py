"""The routes of daily deals, challenges and their results."""

from tapete.app.room import SoloRoom
from tapete.app.routes.messages import Request, Response, json_response
from tapete.room.daily.wire import Begin
from tapete.room.requests import read_number


async def respond(room: SoloRoom, request: Request) -> Response | None:
    players = (request.player,)
    match request.route:
        case "GET", "daily":
            return json_response(await room.attempts.today(players))
        case "POST", "daily", game:
            return json_response(
                await room.attempts.begin_daily(players, game, request.json(Begin))
            )
        case "GET", "results", key:
            return json_response(await room.deal_results.result(players, key))
        case "POST", "results", key, "expert":
            return json_response(await room.deal_results.expert(players, key))
        case "POST", "tables", table_id, "challenges", deal:
            table, number = await room.tables.read(table_id), read_number(deal)
            return json_response(await room.challenges.send(players, table_id, table, number))
        case "GET", "challenges", code:
            return json_response(await room.challenges.describe(players, code))
        case "POST", "challenges", code:
            return json_response(await room.challenges.accept(players, code, request.json(Begin)))
    return None
