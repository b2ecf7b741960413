"""Weighs calls by bidding sampled deals out by the rules, and scoring where they end."""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from tapete.bots.bridge.bidding.bidder import Cards, Vulnerability, options
from tapete.bots.bridge.bidding.simulation import deals, tricks
from tapete.bots.bridge.bidding.simulation.batch import Batch, Codes, Floats
from tapete.bots.strategy import WORK, out_of_time
from tapete.core.cards import Card
from tapete.games.bridge.auction import PASS, Call, Contract, contract_of, is_over, last_bid
from tapete.games.bridge.scoring import duplicate_score, imps

_DEALS = 128
# Each deal is scored at these points of the estimate's error.
_LUCK = np.array([NormalDist().inv_cdf((n + 0.5) / 9) for n in range(9)])
# The rules double less than people do, so a share of every deep failure is taken to be doubled:
# where the defenders have been silent, and where they have not.
_DOUBLED_ANYWAY = {False: 0.2, True: 0.45}


class Worth(NamedTuple):
    call: Call
    # By sampled deal: the expected score, and the expected IMPs over the first call weighed.
    points: Floats
    gains: Floats

    @property
    def sure_gain(self) -> float:
        """The mean gain, less its standard error."""
        return float(self.gains.mean()) - _standard_error(self.gains)

    def error(self, other: "Worth") -> float:
        """The standard error of the difference in points between the two calls."""
        return _standard_error(self.points - other.points)


def _standard_error(values: Floats) -> float:
    return float(values.std() / len(values) ** 0.5)


def weigh(
    hand: Sequence[Card],
    auction: tuple[Call, ...],
    conditions: tuple[Vulnerability, Cards],
    calls: Sequence[Call],
    seed: int,
) -> list[Worth]:
    """The worth of each call in turn, until time runs out."""
    history = [options(auction[:at], *conditions) for at in range(len(auction) + 1)]
    count = max(8, round(_DEALS * WORK.get()))
    sampled = deals.sample(hand, history, count, np.random.default_rng(seed))
    auctions = _SampledAuctions(sampled, -len(auction) % 4, conditions)
    usual = auctions.scores((*auction, calls[0]))
    found = [Worth(calls[0], usual.mean(axis=1), np.zeros(count))]
    for call in calls[1:]:
        if out_of_time():
            break
        scores = auctions.scores((*auction, call))
        swings = scores - usual
        gains = np.sign(swings) * _imp_scale()[np.abs(swings).astype(int) // 10]
        found.append(Worth(call, scores.mean(axis=1), gains.mean(axis=1)))
    return found


class _SampledAuctions:
    """The sampled deals, with the caller in seat 0."""

    def __init__(
        self, sampled: Codes, dealer: int, conditions: tuple[Vulnerability, Cards]
    ) -> None:
        self._deals, self._dealer, self._conditions = sampled, dealer, conditions
        self._seats = [Batch(codes) for codes in sampled]
        self._tricks: dict[tuple[str, int], Codes] = {}

    def scores(self, auction: tuple[Call, ...]) -> Floats:
        """The caller's score, by sampled deal and by each trick error in `_LUCK`."""
        ends: dict[Contract | None, int] = {}
        for contract, among in self._endings(auction, self._seats[0].everyone):
            ends[contract] = ends.get(contract, 0) | among
        scores = np.zeros((self._deals.shape[-1], len(_LUCK)))
        for contract, among in ends.items():
            if contract:
                rows = self._seats[0].flags(among)
                side = (contract.declarer - self._dealer) % 2
                contested = any(call != PASS for call in auction[1 - side :: 2])
                scale = _scale(contract, self._conditions[0][side], contested)
                scores[rows] = scale[self._taken(contract)[rows]]
        return scores

    def _endings(
        self, auction: tuple[Call, ...], among: int
    ) -> Iterator[tuple[Contract | None, int]]:
        if is_over(auction):
            yield contract_of(auction, self._dealer), among
            return
        if _has_dropped_out(auction):
            yield from self._endings((*auction, PASS), among)
            return
        hands = self._seats[(self._dealer + len(auction)) % 4]
        makers: dict[Call, int] = {}
        for meaning, fit in options(auction, *self._conditions).choices(hands, among):
            makers[meaning.call] = makers.get(meaning.call, 0) | fit
        for call, fit in makers.items():
            yield from self._endings((*auction, call), fit)

    def _taken(self, contract: Contract) -> Codes:
        side = contract.declarer % 2
        if (contract.strain, side) not in self._tricks:
            expected, spread = tricks.estimate(self._deals, contract.strain, side)
            # The estimate's spread includes its rounding to whole tricks.
            luck = np.sqrt(spread**2 - 1 / 12) * (-_LUCK if side else _LUCK)
            taken = np.rint(expected[:, None] + luck).astype(np.intp)
            self._tricks[contract.strain, side] = np.clip(taken, 0, 13)
        return self._tricks[contract.strain, side]


def _has_dropped_out(auction: tuple[Call, ...]) -> bool:
    """A side that has passed throughout a high auction seldom speaks, and is not worth asking."""
    top = last_bid(auction)
    return top is not None and auction[top] >= "3" and set(auction[-2::-2]) == {PASS}


@cache
def _scale(contract: Contract, vulnerable: bool, contested: bool) -> Floats:
    """The caller's score for each number of declarer's tricks."""
    doubled = Contract(contract.level, contract.strain, contract.doubled or 1, contract.declarer)
    plain, punished = (
        np.array([duplicate_score(played, taken, vulnerable) for taken in range(14)], float)
        for played in (contract, doubled)
    )
    deep = np.arange(14) <= contract.level + 4
    scores: Floats = plain + deep * _DOUBLED_ANYWAY[contested] * (punished - plain)
    return -scores if contract.declarer % 2 else scores


@cache
def _imp_scale() -> Floats:
    return np.array([imps(10 * tens) for tens in range(1600)], float)
