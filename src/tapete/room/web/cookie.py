"""The cookie that holds a browser's tokens.

A cookie rather than local storage: scripts cannot read it, Safari does not clear it after
a week, and it survives the room moving to another port.
"""

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from tapete.room import identity
from tapete.room.config import Config
from tapete.room.errors import Refusal

NAME = "tapete"
# The longest that browsers allow. Every visit renews it.
_LIFETIME = 400 * 24 * 3600


def tokens(connection: HTTPConnection) -> list[str]:
    return identity.read_tokens(connection.cookies.get(NAME, ""))


def players(connection: HTTPConnection) -> tuple[identity.Player, ...]:
    if not (held := tokens(connection)):
        raise Refusal("no-cookie")
    return identity.players(held)


def keep(held: list[str], request: Request, response: Response, config: Config) -> Response:
    return give(NAME, identity.write_tokens(held), request, response, config)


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
