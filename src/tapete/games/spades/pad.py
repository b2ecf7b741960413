"""A deal of Spades that was played with real cards."""

from dataclasses import dataclass

from tapete.core.pad import require_each, require_sum
from tapete.games.spades.rules import TRICKS
from tapete.games.spades.state import State, scored


@dataclass(frozen=True, slots=True)
class PadDeal:
    bids: tuple[int, ...]
    tricks: tuple[int, ...]


def tally(state: State, deal: PadDeal) -> State:
    for figures in (deal.bids, deal.tricks):
        require_each(figures, seats=4, least=0, most=TRICKS)
    require_sum("tricks", deal.tricks, TRICKS)
    return scored(state, deal.bids, deal.tricks)
