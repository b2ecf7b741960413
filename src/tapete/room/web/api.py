"""The page's HTTP routes. They are private: the page and the server ship together."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from tapete import games
from tapete.core.plain import plain
from tapete.core.snapshot import Snapshot
from tapete.room import identity, requests
from tapete.room.errors import Refusal
from tapete.room.lobby import Room
from tapete.room.rates import BucketsByAddress
from tapete.room.web import cookie
from tapete.room.web.catalogue import room_info
from tapete.room.web.intake import Intake, address, json_response
from tapete.room.web.reach import Reach

_NEW_TABLE = TypeAdapter(requests.NewTable)
_HOUSE_RULES = TypeAdapter(requests.HouseRules)
_NEW_PAD = TypeAdapter(requests.NewPad)
_PAD_CHANGE = TypeAdapter(requests.PadChange)
_CARRY = TypeAdapter(requests.Carry)


def router(room: Room, reach: Reach, intake: Intake) -> APIRouter:
    api = APIRouter(prefix="/api")
    config, limits = room.config, room.config.limits
    info = room_info(limits)
    wrong_codes = BucketsByAddress(limits.wrong_codes_per_minute, room.clock.now)

    @api.get("/room")
    async def describe_room(request: Request) -> Response:
        tokens = cookie.tokens(request) or [identity.new_token()]
        return cookie.keep(tokens, request, json_response(info), config)

    @api.post("/rules")
    async def resolve_rules(request: Request) -> Response:
        rules = await intake.body(request, _HOUSE_RULES)
        snapshot = Snapshot.open(games.find(rules.game), rules.preset, rules.options)
        return json_response(plain(snapshot.rules))

    @api.get("/tables")
    async def list_tables(request: Request) -> Response:
        return json_response(await room.games_of(cookie.players(request)))

    @api.post("/tables")
    async def open_table(request: Request) -> Response:
        wanted, host = await intake.body(request, _NEW_TABLE), cookie.players(request)[0]
        intake.count_new_table(request)
        return json_response(await room.open_table(wanted, host), 201)

    @api.get("/tables/{table_id}/invitation")
    async def invite(request: Request, table_id: str) -> Response:
        if not await room.store.exists(table_id):
            raise Refusal("no-such-table")
        return json_response(reach.invitation(request, f"t/{table_id}"))

    @api.get("/codes/{code}")
    async def find_table(request: Request, code: str) -> Response:
        bucket = wrong_codes.of(address(request))
        if not bucket.take():
            raise Refusal("too-many-codes")
        table_id = await room.store.table_with_code("".join(filter(str.isdecimal, code)))
        if table_id is None:
            raise Refusal("no-such-code")
        bucket.give_back()
        return json_response(table_id)

    @api.post("/pads")
    async def open_pad(request: Request) -> Response:
        intake.count_new_table(request)
        return json_response(await room.pads.open(await intake.body(request, _NEW_PAD)), 201)

    @api.get("/pads/{pad_id}")
    async def read_pad(pad_id: str) -> Response:
        return json_response(await room.pads.read(pad_id))

    @api.post("/pads/{pad_id}")
    async def change_pad(request: Request, pad_id: str) -> Response:
        intake.count_new_table(request)
        return json_response(
            await room.pads.change(pad_id, await intake.body(request, _PAD_CHANGE))
        )

    @api.get("/pads/{pad_id}/invitation")
    async def share_pad(request: Request, pad_id: str) -> Response:
        pad = await room.pads.read(pad_id)
        return json_response(reach.invitation(request, f"pad/{pad.id}"))

    @api.post("/lan")
    async def open_lan(request: Request) -> Response:
        if not reach.is_own_browser(request):
            raise Refusal("own-browser-only")
        await reach.open_lan()
        return json_response(None)

    @api.get("/carry")
    async def private_link(request: Request) -> Response:
        cookie.players(request)
        # In the fragment, the tokens reach no log and no proxy.
        tokens = identity.write_tokens(cookie.tokens(request))
        return json_response(reach.invitation(request, f"#carry={tokens}"))

    @api.post("/carry")
    async def carry(request: Request) -> Response:
        carried = (await intake.body(request, _CARRY)).tokens
        if not identity.read_tokens(carried):
            raise Refusal("bad-private-link")
        tokens = identity.read_tokens(identity.write_tokens([carried, *cookie.tokens(request)]))
        return cookie.keep(tokens, request, json_response(None), config)

    return api
