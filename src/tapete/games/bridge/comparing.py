"""Comparing tables that played the same boards: victory points, matchpoints and rankings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, sqrt
from statistics import fmean

_TAU = (sqrt(5) - 1) / 2


@dataclass(frozen=True, slots=True)
class Outcome:
    """One table's result on one board. Pairs are told apart by any label."""

    board: int
    ns: str
    ew: str
    score_ns: int = 0
    # The director's percentages for North-South and East-West, which replace the score.
    awarded: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """What an outcome is worth to North-South and to East-West."""

    outcome: Outcome
    points: tuple[float, float]
    percent: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Place:
    # Tied pairs share the higher rank.
    rank: int
    pair: str
    boards: int
    points: float
    percent: float


def victory_points(margin: int, boards: int) -> tuple[float, float]:
    """For the team that is `margin` IMPs ahead (or behind, if negative), and for the other."""
    scale = _scale(boards)
    winner = scale[min(abs(margin), len(scale) - 1)]
    ours = winner if margin >= 0 else 2000 - winner
    return ours / 100, (2000 - ours) / 100


@cache
def _scale(boards: int) -> tuple[int, ...]:
    """The WBF's continuous scale, in hundredths, up to the margin that earns all 20."""
    blitz = 15 * sqrt(boards)
    scale = [
        min(2000, round(1000 + 1000 * (1 - _TAU ** (3 * margin / blitz)) / (1 - _TAU**3)))
        for margin in range(ceil(blitz) + 1)
    ]
    # Rounding must not make an IMP worth more than the one before it.
    while dents := [
        at for at in range(1, len(scale) - 1) if 2 * scale[at] < scale[at - 1] + scale[at + 1]
    ]:
        scale[dents[0]] += 1
    return tuple(scale)


def marks(outcomes: Sequence[Outcome]) -> list[Mark]:
    """Matchpoints, in the order given. A board with fewer scores is scaled by Neuberg's rule."""
    top = _top(outcomes)
    expected = top // 2 + 1
    scores: dict[int, Counter[int]] = defaultdict(Counter)
    for outcome in outcomes:
        if not outcome.awarded:
            scores[outcome.board][outcome.score_ns] += 1

    def mark(outcome: Outcome) -> Mark:
        if outcome.awarded:
            ns, ew = outcome.awarded
            return Mark(outcome, (top * ns / 100, top * ew / 100), outcome.awarded)
        field, own = scores[outcome.board], outcome.score_ns
        raw = 2 * sum(times for score, times in field.items() if score < own) + field[own] - 1
        points = (raw + 1) * expected / field.total() - 1
        percent = 100 * points / top if top else 50.0
        return Mark(outcome, (points, top - points), (percent, 100 - percent))

    return [mark(outcome) for outcome in outcomes]


def with_session_awards(marked: Sequence[Mark]) -> list[Mark]:
    """Law 12C2: an award above or below average is no nearer to it than the pair's other boards.

    Each pair must have a label of its own, whichever way it sits.
    """
    top = _top(mark.outcome for mark in marked)
    earned: dict[str, list[float]] = defaultdict(list)
    for mark in marked:
        if not mark.outcome.awarded:
            earned[mark.outcome.ns].append(mark.percent[0])
            earned[mark.outcome.ew].append(mark.percent[1])

    def worth(pair: str, award: float) -> float:
        session = fmean(earned[pair] or [award])
        return max(award, session) if award > 50 else min(award, session) if award < 50 else award

    def adjusted(mark: Mark) -> Mark:
        outcome = mark.outcome
        if not outcome.awarded:
            return mark
        ns, ew = map(worth, (outcome.ns, outcome.ew), outcome.awarded)
        return Mark(outcome, (top * ns / 100, top * ew / 100), (ns, ew))

    return [adjusted(mark) for mark in marked]


def _top(outcomes: Iterable[Outcome]) -> int:
    """The matchpoints for beating every other table, on the board that was played most."""
    return 2 * (max(Counter(outcome.board for outcome in outcomes).values(), default=1) - 1)


def ranking(marked: Iterable[Mark], sides: Sequence[int] = (0, 1)) -> list[Place]:
    """The pairs by percentage, over the boards that they played on these sides (0 is N/S)."""
    earned: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for mark in marked:
        for side in sides:
            pair = (mark.outcome.ns, mark.outcome.ew)[side]
            earned[pair].append((mark.points[side], mark.percent[side]))
    percent = {pair: round(fmean(share for _, share in won), 2) for pair, won in earned.items()}
    return [
        Place(
            rank=1 + sum(other > percent[pair] for other in percent.values()),
            pair=pair,
            boards=len(earned[pair]),
            points=round(sum(points for points, _ in earned[pair]), 2),
            percent=percent[pair],
        )
        for pair in sorted(percent, key=lambda pair: -percent[pair])
    ]
