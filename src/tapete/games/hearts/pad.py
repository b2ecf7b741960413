"""A deal of Hearts that was played with real cards."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from tapete.core.pad import BadScore, require_each, require_sum
from tapete.games.hearts import scoring
from tapete.games.hearts.state import State, scored

# Spot with two packs can be shared out in too many ways to try them all.
_MOST_TRIED = 300


@dataclass(frozen=True, slots=True)
class PadDeal:
    # The penalty points as they were taken, before any moon or bonus.
    points: tuple[int, ...]
    # Who took each bonus card.
    bonus: tuple[int, ...] = ()


def tally(state: State, deal: PadDeal) -> State:
    rules = state.rules
    whole, has_dead_hand = scoring.whole_penalty(rules), rules.seats == 2
    require_each(deal.points, rules.seats, 0, whole)
    require_sum("points", deal.points, whole, may_be_less=has_dead_hand)
    cards = tuple(sorted([*scoring.penalties(rules).values()] * rules.packs, reverse=True))
    if not _can_be_shared(cards, tuple(sorted((*deal.points, whole - sum(deal.points))))):
        raise BadScore("points-fit-no-cards", queen=cards[0])
    bonus_cards = rules.packs if rules.bonus else 0
    bonuses = [deal.bonus.count(seat) for seat in range(rules.seats)]
    if len(deal.bonus) > bonus_cards or sum(bonuses) < (
        len(deal.bonus) if has_dead_hand else bonus_cards
    ):
        raise BadScore("bonus-takers", count=bonus_cards)
    return scored(state, scoring.score_points(rules, deal.points, bonuses))


# Cached, since a correction adds up all of a pad's deals again.
@lru_cache(4096)
def _can_be_shared(cards: tuple[int, ...], totals: tuple[int, ...]) -> bool:
    """Whether cards of these values, the highest first, can be dealt into piles of these totals."""
    ways = {totals}
    # Cards of one point fill whatever is left.
    for card in takewhile(lambda value: value > 1, cards):
        ways = {
            tuple(sorted((*left[:pile], left[pile] - card, *left[pile + 1 :])))
            for left in ways
            for pile in range(len(left))
            if left[pile] >= card
        }
        if len(ways) > _MOST_TRIED:
            return True
    return bool(ways)
