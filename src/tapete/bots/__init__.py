"""The registry of bots. Each game has a folder of strategies, by level."""

import warnings
from random import Random
from secrets import randbits
from typing import Any

from tapete.bots import at_random, bridge, cuadrado, hearts, spades
from tapete.bots.strategy import LEVELS, WORK, Level, Roster, check_work
from tapete.core.cards import Card, in_order
from tapete.core.errors import BadRules, quoted, unknown
from tapete.core.snapshot import Seen

ROSTERS: dict[str, Roster] = {
    "hearts": hearts.ROSTER,
    "cuadrado": cuadrado.ROSTER,
    "bridge": bridge.ROSTER,
    "spades": spades.ROSTER,
}


def roster(game: str) -> Roster:
    """The game's own bots or, where it has none, bots that play at random."""
    return ROSTERS.get(game, at_random.ROSTER)


class Bot:
    """A player of any game. Its choice depends on its level, seed and work, and what it sees."""

    # For a bot that was pickled before it had these.
    _work, _claims = 1.0, False

    def __init__(
        self, level: str, seed: int | None = None, work: float = 1.0, claims: bool = False
    ) -> None:
        if level not in LEVELS:
            raise unknown("level", level, LEVELS)
        check_work(work, "work")
        self._level: Level = level
        self._work, self._claims = float(work), claims
        self._seed = randbits(64) if seed is None else seed

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"

    def choose(self, seen: Seen[Any]) -> str | None:
        """A legal move, or `None` where the seat has none, or may act and prefers not to."""
        players = _roster_for(seen)
        if not seen.offers:
            return None
        if self._claims and (claim := players.claim(seen)):
            return str(claim)
        if self._level in players.slow and (warning := players.warning("en")):
            warnings.warn(warning, stacklevel=2)
        work = WORK.set(WORK.get() * self._work)
        try:
            move = players.levels[self._level](seen, self._seed)
        finally:
            WORK.reset(work)
        return None if move is None else str(move)


def sample(seen: Seen[Any], count: int, seed: int | None) -> list[tuple[tuple[Card, ...], ...]]:
    sampler = _roster_for(seen).sample
    if sampler is None:
        games = ", ".join(game for game in ROSTERS if roster(game).sample)
        raise BadRules("no-sampler", game=seen.game, games=games)
    if not isinstance(count, int) or isinstance(count, bool) or count < 0:
        raise BadRules("bad-sample-count", count=quoted(count))
    if seen.seat is None:
        raise BadRules("sample-needs-seat")
    if not seen.facts:
        raise BadRules("no-deal-to-sample")
    return [tuple(map(in_order, hands)) for hands in sampler(seen, count, Random(seed))]


def _roster_for(seen: object) -> Roster:
    if not isinstance(seen, Seen):
        raise BadRules("not-seen", kind=type(seen).__name__)
    return roster(seen.game)
