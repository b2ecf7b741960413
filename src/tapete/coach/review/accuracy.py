"""How well a seat decided, from 0 to 100, whatever the cards then did. See docs/review.md."""

from collections.abc import Iterable
from statistics import fmean


def of_decision(cost: float, mistake_threshold: float) -> float:
    """The best move scores 100, and the score halves with each smallest mistake's worth of cost."""
    return round(100 * float(0.5 ** (cost / mistake_threshold)), 1)


def of_deal(decisions: Iterable[float | None]) -> float | None:
    """The mean, so a blunder loses only its own share. None if no decision could be valued."""
    valued = [score for score in decisions if score is not None]
    return round(fmean(valued), 1) if valued else None
