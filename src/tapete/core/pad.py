"""Checks on the figures that people write down after a deal with real cards."""

from collections.abc import Sequence

from tapete.core.errors import TapeteError


class BadScore(TapeteError):
    """Figures that no deal could have given."""


def require_each(figures: Sequence[int], seats: int, least: int, most: int) -> None:
    if len(figures) != seats:
        raise BadScore("one-figure-each", seats=seats)
    for figure in figures:
        if not least <= figure <= most:
            raise BadScore("figure-out-of-range", least=least, most=most)


def require_sum(what: str, figures: Sequence[int], total: int, may_be_less: bool = False) -> None:
    """`what` is `points` or `tricks`."""
    gap = total - sum(figures)
    if gap < 0 or (gap and not may_be_less):
        code = "figures-missing" if gap > 0 else "figures-over"
        raise BadScore(code, what=what, count=abs(gap), total=total)
