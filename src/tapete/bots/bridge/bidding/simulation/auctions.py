"""Bids many sampled deals out at once, by the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tapete.bots.bridge.bidding.bidder import options
from tapete.bots.bridge.bidding.candidates import close_calls
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.position import Conditions
from tapete.bots.bridge.bidding.simulation import deals, payoffs, tricks
from tapete.bots.bridge.bidding.simulation.batch import Batch, Codes, Floats
from tapete.core.cards import Card
from tapete.games.bridge.auction import PASS, RANK, Call, Contract, contract_of, is_over, last_bid

Auction = tuple[Call, ...]

# Each deal is scored at these points of the estimate's error, which is logistic.
_SHARES = (np.arange(9) + 0.5) / 9
_LUCK = np.log(_SHARES / (1 - _SHARES))
# The caller's next turn is judged, and not left to the rules, if this share of the deals reach it.
_FORESEEN = 0.1
_MARGIN = 0.3


class Question(NamedTuple):
    hand: Sequence[Card]
    auction: Auction
    conditions: Conditions
    goal: payoffs.Goal


class SampledAuctions:
    """The caller is in seat 0. A set of the deals is an integer with a bit for each."""

    def __init__(self, question: Question, count: int, random: Generator) -> None:
        hand, auction, conditions, _ = self._question = question
        history = [options(auction[:at], *conditions) for at in range(len(auction) + 1)]
        self._deals, self._dealer = deals.sample(hand, history, count, random), -len(auction) % 4
        self._hand, self._seats = Hand(hand), [Batch(codes) for codes in self._deals]
        self._tricks: dict[tuple[str, int], Codes] = {}

    def after(self, call: Call) -> Floats:
        """The caller's score, by sampled deal and by each trick error in `_LUCK`."""
        everyone = self._seats[0].everyone
        return self._scores((*self._question.auction, call), everyone, looks_ahead=True)

    def _scores(self, auction: Auction, among: int, looks_ahead: bool) -> Floats:
        scores = np.zeros((self._deals.shape[-1], len(_LUCK)))
        ends: dict[tuple[Contract, bool], int] = {}
        for stop, reached in self._stops(auction, among, looks_ahead):
            if not is_over(stop):
                scores += self._judged(stop, reached)
            elif contract := contract_of(stop, self._dealer):
                defenders = stop[(contract.declarer + 1 - self._dealer) % 2 :: 2]
                end = contract, any(call != PASS for call in defenders)
                ends[end] = ends.get(end, 0) | reached
        _, _, conditions, goal = self._question
        for (contract, contested), reached in ends.items():
            rows, side = self._seats[0].flags(reached), (contract.declarer - self._dealer) % 2
            points = payoffs.points(contract, side, conditions, goal, contested)
            scores[rows] = points[self._taken(contract)[rows]] * (-1) ** contract.declarer
        return scores

    def _judged(self, auction: Auction, among: int) -> Floats:
        """After the one call that does best on these deals, which the caller cannot tell apart."""
        calls = close_calls(options(auction, *self._question.conditions), self._hand)
        tried = [self._scores((*auction, call), among, looks_ahead=False) for call in calls]
        rows = self._seats[0].flags(among)

        def merit(scores: Floats) -> float:
            gains = payoffs.gains(scores[rows] - tried[0][rows], self._question.goal).mean(axis=1)
            error = gains.std() / len(gains) ** 0.5
            return 0 if scores is tried[0] else float(gains.mean() - error - _MARGIN)

        return max(tried, key=merit)

    def _stops(
        self, auction: Auction, among: int, looks_ahead: bool
    ) -> Iterator[tuple[Auction, int]]:
        """Where the deals' auctions end, or come back to the caller to be judged."""
        seat = (self._dealer + len(auction)) % 4
        is_judged = seat == 0 and among.bit_count() >= _FORESEEN * self._seats[0].size
        if is_over(auction) or (looks_ahead and is_judged):
            yield auction, among
            return
        makers: dict[Call, int] = {}
        if _has_dropped_out(auction):
            makers[PASS] = among
        else:
            here = options(auction, *self._question.conditions)
            for meaning, fit in here.choices(self._seats[seat], among):
                makers[meaning.call] = makers.get(meaning.call, 0) | fit
        for call, fit in makers.items():
            yield from self._stops((*auction, call), fit, looks_ahead and seat != 0)

    def _taken(self, contract: Contract) -> Codes:
        played = contract.strain, contract.declarer
        if played not in self._tricks:
            centre, scale = tricks.estimate(self._deals, *played)
            luck = np.outer(scale, _LUCK * (-1) ** contract.declarer)
            self._tricks[played] = np.rint(centre[:, None] + luck).astype(np.intp).clip(0, 13)
        return self._tricks[played]


def _has_dropped_out(auction: Auction) -> bool:
    """A side that has passed throughout a high or long auction seldom speaks, but to balance."""
    top = last_bid(auction)
    if top is None or set(auction[-2::-2]) != {PASS}:
        return False
    return RANK[auction[top]] >= RANK["2NT"] or (len(auction) > 8 and auction[-2:] != (PASS, PASS))
