"""What a contract is worth under each form of scoring."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

import numpy as np

from tapete.bots.bridge.bidding.position import Conditions
from tapete.bots.bridge.bidding.simulation.batch import Floats
from tapete.bots.bridge.rubber_worth import rubber_score
from tapete.games.bridge.auction import Contract
from tapete.games.bridge.scoring import duplicate_score, imps

Goal = Literal["imps", "matchpoints", "rubber"]

# The rules double less than people do, so a share of every deep failure is taken to be doubled:
# where the defenders have been silent, and where they have not.
_DOUBLED_ANYWAY = {False: 0.15, True: 0.35}
# So that one margin serves every goal: what a matchpoint swing, and a point, count for in IMPs.
_A_SWING, _A_POINT = 3.0, 1 / 45


@lru_cache(maxsize=4096)
def points(
    contract: Contract, side: int, conditions: Conditions, goal: Goal, contested: bool
) -> Floats:
    """Declarer's score for each number of tricks. `side` is 0 for the dealer's."""

    def score(played: Contract, tricks: int) -> int:
        if goal == "rubber":
            return rubber_score(played, tricks, side, conditions.vulnerable, conditions.part_scores)
        return duplicate_score(played, tricks, conditions.vulnerable[side])

    plain, punished = (
        np.array([score(played, tricks) for tricks in range(14)], float)
        for played in (contract, replace(contract, doubled=contract.doubled or 1))
    )
    deep = np.arange(14) <= contract.level + 4
    return np.asarray(plain + deep * _DOUBLED_ANYWAY[contested] * (punished - plain))


def gains(swings: Floats, goal: Goal) -> Floats:
    """What each difference in points is worth."""
    if goal == "rubber":
        return swings * _A_POINT
    if goal == "matchpoints":
        return np.sign(swings) * _A_SWING
    return np.asarray(np.sign(swings) * _imp_scale()[np.abs(swings).astype(int) // 10])


@cache
def _imp_scale() -> Floats:
    return np.array([imps(10 * tens) for tens in range(1700)], float)
