"""The registry of bots. Each game has a folder of strategies, by level."""

import warnings
from secrets import randbits
from typing import Any

from tapete import locales
from tapete.bots import bridge, cuadrado, hearts, spades
from tapete.bots.strategy import LEVELS, Roster
from tapete.core.errors import BadRules, unknown
from tapete.core.snapshot import Seen

ROSTERS: dict[str, Roster] = {
    "hearts": hearts.ROSTER,
    "cuadrado": cuadrado.ROSTER,
    "bridge": bridge.ROSTER,
    "spades": spades.ROSTER,
}


class Bot:
    """A player of any game. Its choice depends on its level, its seed and what it is shown."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        if level not in LEVELS:
            raise unknown("level", level, LEVELS)
        self._level = level
        self._seed = randbits(64) if seed is None else seed

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"

    def choose(self, seen: Seen[Any]) -> str | None:
        """A legal move, or `None` where the seat has none, or may act and prefers not to."""
        if not isinstance(seen, Seen):
            raise BadRules("not-seen", kind=type(seen).__name__)
        if not seen.offers:
            return None
        strategies, level = ROSTERS[seen.game].levels, self._level
        if lacking := ROSTERS[seen.game].missing():
            warnings.warn(locales.text(lacking, "en"), stacklevel=2)
        if level not in strategies:
            warnings.warn(f"{seen.game} has no {level} bot: it plays as club", stacklevel=2)
            level = "club"
        move = strategies[level](seen, self._seed)
        return None if move is None else str(move)
