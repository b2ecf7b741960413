"""How a player's accuracy has moved, in each variant of a game."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot
from typing import Literal

from tapete.coach.review.accuracy import Average, average
from tapete.coach.review.levels import levels_at
from tapete.room.reviews.store import ReviewedDeal
from tapete.room.reviews.wire import Trend, TrendPoint

# Enough to tell the levels apart, and few enough to follow someone who is learning.
_AVERAGED = 20
_CHARTED = 100


def trends(game: str, deals: Sequence[ReviewedDeal]) -> list[Trend]:
    """The deals come the latest first, and so do their variants."""
    by_variant = defaultdict(list)
    for deal in deals:
        by_variant[deal.variant].append(deal)
    return [_trend(game, variant, own) for variant, own in by_variant.items()]


def _trend(game: str, variant: str, deals: Sequence[ReviewedDeal]) -> Trend:
    unaided = [deal for deal in deals if not deal.helped]
    scores = [deal.accuracy for deal in unaided]
    points = [
        TrendPoint(deal.ended, deal.accuracy, average(scores[age : age + _AVERAGED]))
        for age, deal in enumerate(unaided[:_CHARTED])
    ]
    change = None
    if len(scores) >= 2 * _AVERAGED:
        change = _change(points[_AVERAGED].average, points[0].average)
    levels = dict(levels_at(game, variant))
    return Trend(variant, points[::-1], change, len(deals) - len(unaided), levels)


def _change(before: Average, now: Average) -> Literal["up", "down", "unclear"]:
    """The two share no deal, so their margins add as those of independent means do."""
    margins = (max(one.high - one.mean, one.mean - one.low) for one in (before, now))
    if abs(now.mean - before.mean) <= hypot(*margins):
        return "unclear"
    return "up" if now.mean > before.mean else "down"
