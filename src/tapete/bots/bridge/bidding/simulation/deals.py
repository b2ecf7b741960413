"""Deals of the three unseen hands that fit the auction as well as any can.

Nothing is ever ruled out, only made unlikely, so calls that are off the system never fail it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import factorial

import numpy as np
from numpy.random import Generator

from tapete.bots.bridge.bidding.bidder import Options
from tapete.bots.bridge.bidding.meaning import Picture
from tapete.bots.bridge.bidding.simulation.batch import (
    LENGTH_STEP,
    Batch,
    Codes,
    Floats,
    coded,
    holdings,
    honour_bit,
)
from tapete.core.cards import PACK, SUITS, Card
from tapete.games.bridge.auction import Call

# For each deal wanted: how many are dealt, and how many of those are tried on the rules.
_DEALT, _TRIED = 60, 12
_LIKELIEST_SHAPES, _SHUFFLES = 120, 256
_WAYS = np.array([1 / factorial(length) for length in range(14)])

# By seat from the caller: how likely a hand stays for each card and point that it is outside its
# picture, and for each call that it would make only with other points, or not at all.
_PER_CARD = (0.1, 0.03, 0.1)
_PER_POINT = (0.5, 0.4, 0.5)
_NEAR_CALL = (0.4, 0.2, 0.4)
_OTHER_CALL = (0.1, 0.02, 0.1)


def sample(
    hand: Sequence[Card], history: Sequence[Options], count: int, random: Generator
) -> Codes:
    """`history` has the options before each call and now. Seat 0 is the caller's."""
    position = history[-1].position
    own = np.array(coded(hand))
    lengths = _shapes(13 - own // LENGTH_STEP, position.pictures[1:], count * _DEALT, random)
    unseen = _filled(hand, lengths, random)
    points = np.asarray(holdings().hcp)[unseen].sum(axis=1)
    weights = np.ones(unseen.shape[-1])
    for picture, held, rate in zip(position.pictures[1:], points, _PER_POINT, strict=True):
        weights *= (rate ** _outside(np.arange(41), picture.hcp))[held]
    unseen = unseen[..., _draw(weights, count * _TRIED, random)]
    weights = np.ones(unseen.shape[-1])
    for seat, codes in enumerate(unseen):
        batch = Batch(codes)
        for at in range((len(position.calls) + seat + 1) % 4, len(position.calls), 4):
            weights *= likelihood(history[at], position.calls[at], batch, seat)
    unseen = unseen[..., _draw(weights, count, random)]
    return np.concatenate([np.broadcast_to(own[:, None], (1, 4, count)), unseen])


def likelihood(options: Options, call: Call, batch: Batch, seat: int) -> Floats:
    """Of each hand making the call. `seat` is 1 for partner, and 0 or 2 for an opponent."""

    def makers(among: int, bonus: int) -> int:
        return sum(fit for m, fit in options.choices(batch, among, bonus) if m.call == call)

    exact = makers(batch.everyone, 0)
    rest = batch.everyone & ~exact
    near = rest and makers(rest, 2) | makers(rest, -2)
    likely = np.where(batch.flags(near), _NEAR_CALL[seat], _OTHER_CALL[seat])
    return np.where(batch.flags(exact), 1.0, likely)


def _draw(weights: Floats, count: int, random: Generator) -> Codes:
    """Systematic resampling, which repeats an item only if its weight calls for that."""
    total = np.cumsum(weights)
    marks: Floats = (np.arange(count) + random.random()) * (total[-1] / count)
    return np.searchsorted(total, marks)


def _outside(values: Codes, span: tuple[int, int]) -> Codes:
    return np.maximum(0, np.maximum(span[0] - values, values - span[1]))


@cache
def _every_shape() -> Codes:
    return np.array([(*s, 13 - sum(s)) for s in product(range(14), repeat=3) if sum(s) <= 13]).T


def _shapes(left: Codes, pictures: Sequence[Picture], count: int, random: Generator) -> Codes:
    """Suit lengths by seat, suit and deal. Two seats' shapes leave the third no choice."""
    # The number of ways to deal a suit is a constant over the factorials of its three lengths.
    by_length = [
        np.array([_WAYS * rate ** _outside(np.arange(14), picture.lengths[s]) for s in SUITS])
        for picture, rate in zip(pictures, _PER_CARD, strict=True)
    ]
    every = _every_shape()[:, (_every_shape() <= left[:, None]).all(axis=0)]
    rest = left[:, None] - every

    def likeliest(seat: int) -> tuple[Codes, Floats]:
        own = np.take_along_axis(by_length[seat], every, axis=1).prod(axis=0)
        best = np.argsort(-own * _WAYS[rest].prod(axis=0), kind="stable")[:_LIKELIEST_SHAPES]
        return every[:, best], own[best]

    (first, of_first), (second, of_second) = likeliest(0), likeliest(1)
    third = left[:, None, None] - first[:, :, None] - second[:, None, :]
    weights = np.outer(of_first, of_second)
    for suit in range(4):
        # A negative length counts from the end, where there are only zeros.
        weights *= np.append(by_length[2][suit], np.zeros(14))[third[suit]]
    one, other = np.divmod(_draw(weights.ravel(), count, random), second.shape[1])
    return np.stack([first[:, one], second[:, other], third[:, one, other]])


def _filled(hand: Sequence[Card], lengths: Codes, random: Generator) -> Codes:
    """Deals each suit's unseen cards to those lengths, by cutting one of a few shuffles."""
    codes = lengths * LENGTH_STEP
    for n, suit in enumerate(SUITS):
        bits = [honour_bit(card) for card in PACK if card[1] == suit and card not in hand]
        shuffles = np.zeros((_SHUFFLES, len(bits) + 1), np.intp)
        shuffles[:, 1:] = random.permuted(np.tile(bits, (_SHUFFLES, 1)), axis=1)
        running = shuffles.cumsum(axis=1).ravel()
        start = random.integers(_SHUFFLES, size=lengths.shape[-1]) * (len(bits) + 1)
        one, two = running[start + lengths[0, n]], running[start + lengths[0, n] + lengths[1, n]]
        codes[:, n] += (one, two - one, sum(bits) - two)
    return codes
