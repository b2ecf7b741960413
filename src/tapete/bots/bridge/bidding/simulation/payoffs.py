"""What a contract is worth under each form of scoring."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

import numpy as np

from tapete.bots.bridge.bidding.position import Conditions
from tapete.bots.bridge.bidding.simulation.batch import Floats
from tapete.games.bridge.auction import Contract
from tapete.games.bridge.scoring import duplicate_score, imps, items, trick_points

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

    def scores(played: Contract) -> Floats:
        if goal == "rubber":
            return np.array([_in_a_rubber(played, n, side, conditions) for n in range(14)], float)
        vulnerable = conditions.vulnerable[side]
        return np.array([duplicate_score(played, n, vulnerable) for n in range(14)], float)

    plain, punished = scores(contract), scores(replace(contract, doubled=contract.doubled or 1))
    deep = np.arange(14) <= contract.level + 4
    return np.asarray(plain + deep * _DOUBLED_ANYWAY[contested] * (punished - plain))


def gains(swings: Floats, goal: Goal) -> Floats:
    """What each difference in points is worth."""
    if goal == "rubber":
        return swings * _A_POINT
    if goal == "matchpoints":
        return np.sign(swings) * _A_SWING
    return np.asarray(np.sign(swings) * _imp_scale()[np.abs(swings).astype(int) // 10])


def _in_a_rubber(contract: Contract, tricks: int, side: int, conditions: Conditions) -> int:
    """With what the deal does to each side's chance of the rubber's bonus."""
    score = sum(worth for _, worth in items(contract, tricks, conditions.vulnerable[side]))
    own, theirs = conditions.part_scores[side], conditions.part_scores[1 - side]
    if score < 0:
        return score
    if own + trick_points(contract) < 100:
        return score + _part_score(own + trick_points(contract)) - _part_score(own)
    game = 500 if all(conditions.vulnerable) else 350
    return score + game - _part_score(own) + _part_score(theirs)


def _part_score(below: int) -> int:
    return 0 if not below else 50 if below < 40 else 100


@cache
def _imp_scale() -> Floats:
    return np.array([imps(10 * tens) for tens in range(1700)], float)
