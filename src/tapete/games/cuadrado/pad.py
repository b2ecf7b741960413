"""A deal of Cuadrado that was played with real cards."""

from dataclasses import dataclass

from tapete.core.pad import BadScore, require_each
from tapete.games.cuadrado.rules import FULL_PACK, POINTS
from tapete.games.cuadrado.state import State, scored

_LEAST = sum(min(0, POINTS[card]) for card in FULL_PACK)
_MOST = sum(max(0, POINTS[card]) for card in FULL_PACK)


@dataclass(frozen=True, slots=True)
class PadDeal:
    points: tuple[int, ...]


def tally(state: State, deal: PadDeal) -> State:
    require_each(deal.points, state.rules.seats, _LEAST, _MOST)
    if sum(min(0, points) for points in deal.points) < _LEAST:
        raise BadScore("too-far-below-zero", least=_LEAST)
    return scored(state, deal.points, shown=None)
