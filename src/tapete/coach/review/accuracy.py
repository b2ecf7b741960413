"""How well a seat decided, from 0 to 100, whatever the cards then did. See docs/review.md."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from tapete.core.intervals import interval


@dataclass(frozen=True, slots=True)
class Average:
    """The mean accuracy of some deals, with its 95% interval."""

    deals: int
    mean: float
    low: float
    high: float


def of_decision(cost: float, mistake_threshold: float) -> float:
    """The best move scores 100, and the score halves with each smallest mistake's worth of cost."""
    return round(100 * float(0.5 ** (cost / mistake_threshold)), 1)


def of_deal(decisions: Iterable[float | None]) -> float | None:
    """The mean, so a blunder loses only its own share. None if no decision could be valued."""
    valued = [score for score in decisions if score is not None]
    return round(fmean(valued), 1) if valued else None


def average(deals: Sequence[float]) -> Average:
    """Fewer than three deals rule nothing out, even if they happen to agree."""
    low, high = (len(deals) > 2 and interval(deals)) or (0.0, 100.0)
    bounded = (fmean(deals), max(0.0, low), min(100.0, high))
    return Average(len(deals), *(round(figure, 1) for figure in bounded))
