"""Hands counted by shape and points, and deals drawn evenly from those that have one such hand.

A set of hands is a table of booleans, with a row for each shape and a column for each total of
high-card points.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tapete.bots.bridge.bidding.hand import HIGH_CARD_POINTS
from tapete.coach.dealing.constraints import MOST_POINTS, Constraint
from tapete.core.cards import PACK

HandSet = NDArray[np.bool_]
Integers = NDArray[np.intp]
# A row for each deal, with the seat that holds each card of `PACK`.
Deals = NDArray[np.int8]

SHAPES = np.array([(*s, 13 - sum(s)) for s in product(range(14), repeat=3) if sum(s) <= 13])
POINTS = np.arange(MOST_POINTS + 1)

_CARD_POINTS = np.array([HIGH_CARD_POINTS.get(card[0], 0) for card in PACK])
_SUIT_POINTS = np.arange(11)
# Summed over a hand's cards, these give its row and its points as one number.
_LENGTH_WEIGHTS = np.array([14 * 14, 14, 1, 0])
_CARD_WEIGHTS = (np.repeat(_LENGTH_WEIGHTS, 13) * len(POINTS) + _CARD_POINTS).astype(np.float32)
_ROWS = np.zeros(14**3, np.intp)
_ROWS[SHAPES @ _LENGTH_WEIGHTS] = np.arange(len(SHAPES))


class _Holdings(NamedTuple):
    # Every holding of a suit, as 13 booleans, in order of length and then points.
    cards: NDArray[np.bool_]
    # By length and points: where those holdings start, and how many there are.
    first: Integers
    ways: Integers


def hand_set(wanted: Constraint) -> HandSet:
    least, most = np.array(wanted.lengths).T
    shapes = ((least <= SHAPES) & (most >= SHAPES)).all(axis=1)
    patterns = -np.sort(-SHAPES)
    if wanted.balanced is not None:
        shapes &= ((patterns[:, 3] >= 2) & (patterns[:, 2] >= 3)) == wanted.balanced
    if wanted.pattern:
        shapes &= (patterns == wanted.pattern).all(axis=1)
    points = (wanted.points[0] <= POINTS) & (wanted.points[1] >= POINTS)
    found: HandSet = np.outer(shapes, points) & (_ways()[0] > 0)
    return found


def size(hands: HandSet) -> float:
    return float(_ways()[0][hands].sum())


def deal(sets: Sequence[HandSet], tries: int, random: Generator) -> Deals:
    """Those of so many deals whose hands are all in their seats' sets. Each is as likely as any.

    The rarest hand is drawn from its own set, so only the other three can fail. That is fair
    because every hand leaves the others the same number of ways to share the rest.
    """
    rarest, *others = sorted(range(4), key=lambda seat: size(sets[seat]))
    held = _draw(sets[rarest], tries, random)
    deals = np.full((tries, 52), rarest, np.int8)
    rest = np.tile(np.repeat(np.array(others, np.int8), 13), (tries, 1))
    deals[~held] = random.permuted(rest, axis=1).ravel()
    for seat in others:
        lengths, points = np.divmod(((deals == seat) @ _CARD_WEIGHTS).astype(np.intp), len(POINTS))
        deals = deals[sets[seat][_ROWS[lengths], points]]
    return deals


def side_points(deals: Deals, side: int) -> Integers:
    points: Integers = (deals % 2 == side) @ _CARD_POINTS
    return points


def _draw(hands: HandSet, count: int, random: Generator) -> NDArray[np.bool_]:
    """Draws a shape and a total, then each suit's share of it, and then that suit's cards."""
    holdings, ways = _holdings(), _ways()
    weights = (ways[0] * hands).ravel()
    cells = random.choice(len(weights), count, p=weights / weights.sum())
    rows, left = np.divmod(cells, len(POINTS))
    suits = []
    for suit in range(4):
        lengths, after = SHAPES[rows, suit], left[:, None] - _SUIT_POINTS
        shares = holdings.ways[lengths] * ways[suit + 1][rows[:, None], after] * (after >= 0)
        running = shares.cumsum(axis=1)
        points = (running <= random.random((count, 1)) * running[:, -1:]).sum(axis=1)
        chosen = holdings.first[lengths, points] + random.integers(holdings.ways[lengths, points])
        suits.append(holdings.cards[chosen])
        left = left - points
    return np.hstack(suits)


@cache
def _holdings() -> _Holdings:
    cards = (np.arange(1 << 13)[:, None] >> np.arange(13) & 1).astype(np.bool_)
    kinds = cards.sum(axis=1) * len(_SUIT_POINTS) + cards @ _CARD_POINTS[:13]
    ways = np.bincount(kinds)
    first = ways.cumsum() - ways
    order = np.argsort(kinds, kind="stable")
    return _Holdings(cards[order], first.reshape(14, -1), ways.reshape(14, -1))


@cache
def _ways() -> NDArray[np.float64]:
    """By suit, shape and points: the ways to hold so many in that suit and those after it."""
    ways = np.zeros((5, len(SHAPES), len(POINTS)))
    ways[4, :, 0] = 1
    for suit, points in product(reversed(range(4)), _SUIT_POINTS):
        own = _holdings().ways[SHAPES[:, suit], points]
        ways[suit, :, points:] += own[:, None] * ways[suit + 1, :, : len(POINTS) - points]
    return ways
