"""Some moves, played out in the same weighted worlds, and what the results come to."""

from random import Random
from typing import Any

import numpy as np

from tapete.bots.kernel import entries, goals, stakes
from tapete.bots.kernel.compiled import layout
from tapete.bots.kernel.compiled.layout import Array
from tapete.bots.kernel.sampler import Sampler
from tapete.core.snapshot import Seen

_MOST_WORLDS = 160
_DRAWN_PER_WORLD = 2
# How loosely the rivals follow the policy in a playout. Hearts' is so sure of itself that a search
# would count on its quirks.
_NOISE_IN_HEARTS, _NOISE_IN_SPADES = 2.0, 1.0


class Trials:
    """A move is a row of the kernel's choices, and is named by its place in `moves`."""

    def __init__(self, seen: Seen[Any], sampler: Sampler, moves: Array, random: Random) -> None:
        self.goal = goals.of(seen.view)
        sampler.adapt()
        self._sampler, self._moves, self._random = sampler, moves, random
        # By move and world. A move that was not tried in a world has NaN there.
        self._worth, self._weights = np.empty((len(moves), 0)), np.empty(0)
        self._view = seen.view
        # For each round, by name, arrays like `_worth`.
        self._stakes: list[dict[str, Array]] = []

    def run(self, tried: Array, allowance: float) -> int:
        """One round, in fresh worlds. Work is counted in cards played; it gives the work done."""
        sampler, rules = self._sampler, self._sampler.setup.rules
        past = len(sampler.evidence.history)
        future = int(rules["seats"] * (rules["hand_size"] + rules["bidding"])) - past
        cost = len(tried) * future + _DRAWN_PER_WORLD * (past + 2)
        count = max(2, min(_MOST_WORLDS, int(allowance / cost)))
        worlds, weights = sampler.thinned(count * _DRAWN_PER_WORLD, count)
        scores, endings = self._play_out(self._moves[tried], worlds)
        worth = np.full((len(self._moves), len(weights)), np.nan)
        worth[tried] = self.goal.worth(scores)
        self._worth = np.hstack((self._worth, worth))
        self._weights = np.append(self._weights, weights)
        found = stakes.of(self._view, self.goal, worlds, endings, scores)
        self._stakes.append({name: np.zeros_like(worth) for name in found})
        for name, outcomes in found.items():
            self._stakes[-1][name][tried] = outcomes
        return count * cost

    def worlds(self) -> float:
        """How many worlds of equal weight would say as much."""
        return float(self._weights.sum() ** 2 / (self._weights**2).sum())

    def means(self, moves: Array | int) -> Array:
        """Weighted mean scores, for moves that were tried in every round."""
        return (self._worth[moves] * self._weights).sum(axis=-1) / self._weights.sum()

    def against(self, moves: Array, best: int) -> tuple[Array, Array]:
        """Mean differences from the best move, and their standard errors."""
        gaps = self._worth[moves] - self._worth[best]
        shares = np.where(np.isnan(gaps), 0.0, self._weights)
        gaps, shares = np.nan_to_num(gaps), shares / shares.sum(axis=1, keepdims=True)
        means = (shares * gaps).sum(axis=1)
        variance = ((shares * (gaps - means[:, None])) ** 2).sum(axis=1)
        # A few worlds that agree prove little: allow for one more, with an ordinary swing.
        variance += (self.goal.odds.swing * (shares**2).sum(axis=1)) ** 2
        return means, np.sqrt(variance) * (moves != best)

    def results(self, best: int) -> list[tuple[float, float, dict[str, float], int]]:
        """Each move's value, its error against the best, its stakes, and its number of worlds."""
        gaps, errors = self.against(np.arange(len(self._moves)), best)
        values = (self.means(best) + gaps).round(9)
        shares = ~np.isnan(self._worth) * self._weights
        shares /= shares.sum(axis=1, keepdims=True)
        means = {name: self._mean_stake(name, shares, best) for name in self._stakes[0]}
        by_move = [{name: means[name][move] for name in means} for move in range(len(values))]
        worlds = (1 / (shares**2).sum(axis=1)).round().astype(int)
        return list(zip(values.tolist(), errors.tolist(), by_move, worlds.tolist(), strict=True))

    def _mean_stake(self, name: str, shares: Array, best: int) -> list[float]:
        """A move that was dropped early is corrected for how the best fared in its few worlds."""
        outcomes = np.hstack([found[name] for found in self._stakes])
        own, paired = (shares * outcomes).sum(axis=1), (shares * outcomes[best]).sum(axis=1)
        tried = np.where(shares > 0, outcomes, np.nan)
        least, most = np.nanmin(tried, axis=1), np.nanmax(tried, axis=1)
        return list(map(float, (own - paired + own[best]).clip(least, most).round(6)))

    def _play_out(self, moves: Array, worlds: Array) -> tuple[Array, Array]:
        sampler, seed = self._sampler, self._random.getrandbits(62)
        rules, seat = sampler.setup.rules, sampler.evidence.seat
        endings = np.empty((len(moves), len(worlds)), layout.STATE)
        scores = np.empty((len(moves), len(worlds), rules["seats"]), np.int16)
        entries.play_out(
            sampler.net,
            rules,
            seat,
            moves,
            worlds,
            _NOISE_IN_SPADES if rules["bidding"] else _NOISE_IN_HEARTS,
            seed,
            sampler.activations,
            endings,
            scores,
        )
        return scores, endings
