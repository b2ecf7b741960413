"""The cookie that holds a browser's tokens.

A cookie rather than local storage: scripts cannot read it, Safari does not clear it after
a week, and it survives the room moving to another port.
"""

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from tapete.room.config import Config
from tapete.room.players import Player
from tapete.room.players.tokens import Keyring, read_keyring, write_keyring
from tapete.room.room import Room

NAME = "tapete"
# The longest that browsers allow. Every visit renews it.
_LIFETIME = 400 * 24 * 3600


def keyring(connection: HTTPConnection) -> Keyring:
    return read_keyring(connection.cookies.get(NAME, ""))


async def players(room: Room, connection: HTTPConnection) -> tuple[Player, ...]:
    """Who the request is from, or a refusal."""
    return (await room.browsers.identify(keyring(connection))).players


def keep(held: Keyring, request: Request, response: Response, config: Config) -> Response:
    return give(NAME, write_keyring(held), request, response, config)


def give(name: str, value: str, request: Request, response: Response, config: Config) -> Response:
    response.set_cookie(
        name,
        value,
        max_age=_LIFETIME,
        path=f"{config.root_path}/",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )
    return response
