"""Every move of a position, valued on the same sampled deals, with none dropped early."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from tapete import bots
from tapete.bots.bridge.play import bits, solver, stakes
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.search import Search
from tapete.bots.bridge.player import EXPERT
from tapete.bots.strategy import WORK, Estimate
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

_BRIDGE_DEALS = 64


@dataclass(frozen=True, slots=True)
class Cost:
    """A move's loss against the best, and its standard error against the first move valued."""

    move: Move
    points: float
    error: float


@contextmanager
def at_work(work: float) -> Iterator[None]:
    before = WORK.set(work)
    try:
        yield
    finally:
        WORK.reset(before)


def costs(seen: Seen[Any], moves: Sequence[Move], seed: int, work: float) -> list[Cost]:
    """The cheapest first. The likeliest best should be the first of `moves`."""
    compare = _solve if seen.game == "bridge" else bots.roster(seen.game).compare
    assert compare
    with at_work(work):
        found = sorted(compare(seen, seed, moves), key=lambda estimate: -estimate.value)
    return [Cost(one.move, found[0].value - one.value, one.error) for one in found]


def expert_move(seen: Seen[Any], seed: int, work: float) -> Move | None:
    with at_work(work):
        return bots.roster(seen.game).levels["expert"](seen, seed)


def _solve(seen: Seen[Any], seed: int, moves: Sequence[Move]) -> list[Estimate]:
    """The bridge expert's own estimates stop solving a card as soon as it falls behind."""
    assert EXPERT.effort
    context, cards = PlayContext(seen), [bits.number(move.args[0]) for move in moves]
    search = Search(context, replace(EXPERT.effort, deals=_BRIDGE_DEALS), Random(seed))
    solved = [solver.some_cards(deal, cards) for deal in search.first(search.effort.deals)]
    points = stakes.points(context)
    scores = [[points[one.tricks[card]] for one in solved] for card in cards]
    gaps = ([a - b for a, b in zip(own, scores[0], strict=True)] for own in scores)
    return [
        Estimate(move, fmean(own), stdev(gap) / sqrt(len(gap)))
        for move, own, gap in zip(moves, scores, gaps, strict=True)
    ]
