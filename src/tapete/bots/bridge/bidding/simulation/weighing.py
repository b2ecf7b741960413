"""Weighs calls by bidding sampled deals out by the rules, and scoring where they end."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tapete.bots.bridge.bidding.simulation import payoffs
from tapete.bots.bridge.bidding.simulation.auctions import Question, SampledAuctions
from tapete.bots.bridge.bidding.simulation.batch import Floats
from tapete.bots.strategy import WORK, out_of_time
from tapete.games.bridge.auction import Call

# The deals for every call, and then for those that are still in doubt.
_ROUNDS = (96, 288)
# In standard errors: how far behind the best a call may be, and still be in doubt.
_IN_DOUBT = 1.3


class Worth(NamedTuple):
    call: Call
    # By sampled deal: the expected score, and the expected gain over the first call weighed.
    points: Floats
    gains: Floats

    @property
    def sure_gain(self) -> float:
        """The mean gain, less its standard error."""
        return float(self.gains.mean()) - _standard_error(self.gains)

    def lead(self, other: "Worth") -> tuple[float, float]:
        """In points, on the deals that both were weighed on, and its standard error."""
        shared = min(len(self.points), len(other.points))
        differences = self.points[:shared] - other.points[:shared]
        return float(differences.mean()), _standard_error(differences)


def _standard_error(values: Floats) -> float:
    return float(values.std() / len(values) ** 0.5)


def weigh(question: Question, calls: Sequence[Call], seed: int) -> list[Worth]:
    """The worth of each call in turn, until time runs out."""
    random = np.random.default_rng(seed)
    found: dict[Call, Worth] = {}
    for size in _ROUNDS:
        sampled = SampledAuctions(question, max(8, round(size * WORK.get())), random)
        usual = sampled.after(calls[0])
        for call in calls:
            if call != calls[0] and out_of_time():
                return list(found.values())
            scores = usual if call == calls[0] else sampled.after(call)
            gains = payoffs.gains(scores - usual, question.goal).mean(axis=1)
            old = found.get(call, Worth(call, np.zeros(0), np.zeros(0)))
            points = np.append(old.points, scores.mean(axis=1))
            found[call] = Worth(call, points, np.append(old.gains, gains))
        best = max(map(found.__getitem__, calls), key=lambda worth: worth.gains.mean())
        close = [call for call in calls if _is_close(found[call], best)]
        if len(close) < 2 or out_of_time():
            break
        calls = list(dict.fromkeys((calls[0], *close)))
    return list(found.values())


def _is_close(worth: Worth, best: Worth) -> bool:
    behind = best.gains - worth.gains
    return worth is best or 0 < behind.mean() < _IN_DOUBT * _standard_error(behind)
