"""An order for sampled deals in which the first few already stand for them all."""

from collections.abc import Iterator

import numpy as np

from tapete.bots.bridge.play import bits
from tapete.bots.bridge.play.evidence import Knowledge
from tapete.bots.bridge.play.instinct import Ints

# How much it matters where a suit's highest unseen card lies, its second, and so on.
_MATTERS = (1.0, 1.0, 0.8, 0.5, 0.3)


def evenly(known: Knowledge, pool: Ints) -> Iterator[tuple[int, ...]]:
    """Each deal is the one that best brings finesses and breaks back to their odds: herding."""
    columns = [np.zeros(len(pool))]
    for seat in known.hidden:
        for suit in range(4):
            loose = bits.holding(known.loose, suit)
            holdings = pool[:, seat] >> 16 * suit & loose
            tops = zip(bits.members(loose), _MATTERS, strict=False)
            columns += [matters * (holdings >> height & 1) for height, matters in tops]
            columns += [np.bitwise_count(holdings) > n for n in range(loose.bit_count())]
    # In whole numbers, so that every machine gives the same order.
    traits = np.round(16 * (np.transpose(columns) - np.mean(columns, 1)))
    distances = (traits**2).sum(1)
    for _ in pool:
        best = distances.argmin()
        distances += 2 * (traits @ traits[best])
        distances[best] = np.inf
        yield tuple(pool[best].tolist())
