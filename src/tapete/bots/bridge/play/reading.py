"""How likely a player is to choose a card, for each holding that they might have."""

from functools import lru_cache

import numpy as np

from tapete.bots.bridge.play import bits, conventions, instinct
from tapete.bots.bridge.play.instinct import Floats, Ints
from tapete.bots.bridge.play.scene import DUMMY, Scene

# The log-odds that each trait adds to a card, fitted to self-play by `tools/fit_habits.py`.
# The traits: its cost in tricks; the root of its cost over the best of its suit; and whether it
# is standard, proper among equals, or the lowest.
HABITS = {
    "opening lead": (-10.5, 1.2, 3.7, 2.0, -0.6),
    "defender leads": (-5.4, 0.2, 1.5, 3.8, 0.1),
    "defender follows": (-9.0, -1.4, 2.5, 4.6, 0.2),
    "defender discards": (-21.8, 0.7, 4.2, 2.8, -0.2),
    "declarer leads": (-7.6, -3.2, 0.0, 5.3, 0.2),
    "declarer follows": (2.1, -6.6, 0.0, 5.8, 0.3),
    "declarer discards": (-7.7, -4.0, 0.0, 5.3, 0.3),
}


def occasion(scene: Scene) -> str:
    if scene.is_opening_lead:
        return "opening lead"
    act = "follows" if scene.is_led else "discards" if scene.place else "leads"
    return f"{'declarer' if scene.declaring else 'defender'} {act}"


def subsets(pool: int) -> Ints:
    """Every holding that can be made from these cards, in rising order."""
    found = np.zeros(1, np.int64)
    for height in reversed(bits.members(pool)):
        found = np.concatenate([found, found | 1 << height])
    return found


def traits(scene: Scene, holdings: Ints) -> Floats:
    """By holding, height and trait. The holdings are as for `instinct.held`."""
    playing = [scene.dummy] if scene.role == DUMMY else holdings.tolist()
    marks = np.array([_marks(scene, holding) for holding in playing])
    costs = instinct.costs(scene, holdings)
    least = np.min(costs, 1, keepdims=True, initial=np.inf, where=instinct.held(scene, holdings))
    found = np.empty((len(holdings), 16, 5), np.float32)
    found[:, :, 0], found[:, :, 1] = costs, np.sqrt((costs - least).clip(0))
    found[:, :, 2:] = marks[:, None, :] >> np.arange(16)[:, None] & 1
    return found


def _marks(scene: Scene, holding: int) -> tuple[int, int, int]:
    if not holding:
        return 0, 0, 0
    standard = 1 << (conventions.expected(scene, holding) or 0)
    proper = sum(1 << height for run in conventions.proper(scene, holding) for height in run)
    return standard, proper, holding & -holding


@lru_cache(maxsize=512)
def appeal(scene: Scene, pool: int) -> tuple[Ints, Floats]:
    """The holdings from a pool and, by holding and height, the odds that the card is chosen."""
    holdings = subsets(pool)
    odds = np.exp(traits(scene, holdings) @ np.array(HABITS[occasion(scene)], np.float32))
    return holdings, np.asarray(odds * instinct.held(scene, holdings), np.float32)
