"""The registry of games. Each is a folder of pure rules."""

from tapete.core.errors import unknown
from tapete.core.game import AnyGame
from tapete.games.bridge import BRIDGE
from tapete.games.cuadrado import CUADRADO
from tapete.games.hearts import HEARTS
from tapete.games.spades import SPADES

GAMES: dict[str, AnyGame] = {game.name: game for game in (HEARTS, CUADRADO, BRIDGE, SPADES)}


def find(name: object) -> AnyGame:
    if not isinstance(name, str) or name not in GAMES:
        raise unknown("game", name, GAMES)
    return GAMES[name]
