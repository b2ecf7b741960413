"""Estimates a deal's double-dummy tricks in microseconds, where the solver takes milliseconds.

A small network reads each suit round the table, and then their sum. `tools/fit_bridge_tricks.py`
fits its weights to solved deals.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from tapete.bots.bridge.bidding.simulation.batch import LENGTH_STEP, Codes, holdings
from tapete.core.cards import SUITS

Layer = NDArray[np.float32]
Weights = dict[str, Layer]

WEIGHTS_FILE = "tricks.npz"
_USUAL = np.array([9, -1], np.float32)


@cache
def _weights() -> dict[str, Weights]:
    with (files(__package__) / WEIGHTS_FILE).open("rb") as file, np.load(file) as stored:
        return {
            kind: {name.split("/")[1]: stored[name] for name in stored if name.startswith(kind)}
            for kind in ("suit", "notrump")
        }


def estimate(deals: Codes, strain: str, declarer: int) -> tuple[Layer, Layer]:
    """On each deal, the centre and the scale of a logistic distribution of declarer's tricks."""
    weights = _weights()["notrump" if strain == "NT" else "suit"]
    centre, log_scale = layers(weights, inputs(deals, strain, declarer))[-1].T
    return centre, np.exp(log_scale)


@cache
def _traits() -> Layer:
    """Of one holding, and then of a side's two put together."""
    one = holdings()
    length = np.asarray(one.length)
    honours = [np.arange(len(length)) >> bit & 1 for bit in range(5)]
    shape = [length / 3 - 1, length < 1, length < 2, length < 3, np.maximum(0, length - 4) / 2]
    return np.array([*honours, *shape, one.stop], np.float32).T.copy()


def inputs(deals: Codes, strain: str, declarer: int) -> Layer:
    """By suit, with any trumps first, and then by deal."""
    first = SUITS.find(strain) if strain != "NT" else 0
    seats = deals[(np.arange(4) + declarer) % 4][:, (np.arange(4) + first) % 4]
    lengths = seats // LENGTH_STEP
    # The longer holding of each suit comes first, since play turns on that more than on the seat.
    turned = lengths[2] > lengths[0]
    trumps = np.broadcast_to(lengths[:, :1], lengths.shape) * (strain != "NT")
    seats, trumps, lengths = (
        np.where(turned, a[[2, 3, 0, 1]], a) for a in (seats, trumps, lengths)
    )
    ours = (seats[0] | seats[2]) % LENGTH_STEP
    # How many of the top cards are the side's: A, AK, AKQ and so on.
    solid = sum(ours & mask == mask for mask in (1, 3, 7, 15, 31))
    theirs = np.maximum(lengths[1], lengths[3])
    joint = [
        np.minimum(solid, lengths[0]) / 2,
        (solid >= theirs) * lengths[0] / 3,
        theirs / 2 - 2,
        (lengths[0] - lengths[2]) * np.minimum(trumps[2], 4) / 6,
        *(trumps / 3),
        # The side's honours, and the rounds that it loses at once: these decide a slam.
        *(ours >> bit & 1 for bit in range(3)),
        np.minimum((ours & 1 == 0) * (1 + (ours & 2 == 0)), lengths[2] if strain != "NT" else 2),
    ]
    parts = [*_traits()[seats], np.stack(joint, axis=-1).astype(np.float32)]
    return np.concatenate(parts, axis=-1)


def layers(weights: Weights, given: Layer) -> tuple[Layer, Layer, Layer, Layer]:
    """What each layer makes of the inputs. The last is a centre, and the log of a scale."""
    # The first suit has weights of its own if it is trumps.
    suits = np.maximum(0, given @ weights["suits"][roles(weights)] + weights["suits-bias"])
    summed = suits.sum(axis=0)
    deal = np.maximum(0, summed @ weights["deal"] + weights["deal-bias"])
    return suits, summed, deal, deal @ weights["out"] + summed @ weights["direct"] + _USUAL


def roles(weights: Weights) -> list[int]:
    return [len(weights["suits"]) - 1, 0, 0, 0]
