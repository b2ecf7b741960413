"""Running a contest over many deals, and what its results come to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean, stdev

from tapete.bots.arena.contest import Contest, DealResult, play_deal


@dataclass(frozen=True, slots=True)
class Report:
    deals: int
    margin: float
    # Null with a single deal, which has no spread.
    ci95: tuple[float, float] | None
    wins: float
    wins_ci95: tuple[float, float] | None
    ms_per_move: dict[str, float]


def play(contest: Contest, deals: int, jobs: int) -> Iterator[DealResult]:
    """Each deal's result, in order. They do not depend on `jobs`."""
    contest.strategies()
    contest.opening(1)
    one_deal, numbers = partial(play_deal, contest), range(1, deals + 1)
    if jobs == 1:
        yield from map(one_deal, numbers)
        return
    # Ctrl+C is for the parent, which then ends the pool.
    with get_context("spawn").Pool(min(jobs, deals), signal, (SIGINT, SIG_IGN)) as pool:
        yield from pool.imap(one_deal, numbers)


def report(results: Sequence[DealResult]) -> Report:
    margins, wins = [r.margin for r in results], [r.wins for r in results]
    times = {
        name: 1000
        * sum(r.seconds[side] for r in results)
        / max(1, sum(r.moves[side] for r in results))
        for side, name in enumerate("AB")
    }
    spread = interval(wins)
    wins_within = spread and (max(0.0, spread[0]), min(1.0, spread[1]))
    return Report(len(results), fmean(margins), interval(margins), fmean(wins), wins_within, times)


def interval(values: Sequence[float]) -> tuple[float, float] | None:
    """The 95% interval of the mean, by Student's t."""
    if len(values) < 2:
        return None
    half = _t_quantile(len(values) - 1) * stdev(values) / sqrt(len(values))
    return fmean(values) - half, fmean(values) + half


def _t_quantile(freedom: int) -> float:
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    # The Cornish-Fisher expansion, good to 0.005 from five degrees of freedom.
    z = NormalDist().inv_cdf(0.975)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
