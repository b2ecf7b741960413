"""What a deal is worth: its points, and what they do to the chance of winning the match."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

import numpy as np

from tapete.bots.kernel.compiled.layout import Array
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import HeartsRules
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.scoring import FLOOR
from tapete.games.spades.view import SpadesView

# The rest is for the points, which keeps the play sensible once a match is as good as decided.
_FOR_THE_MATCH = 0.75
# While a match lasts, this share of it is anyone's.
_UPSETS = 0.08
# Whoever reaches the target in Hearts has been taking this much more than their share.
_HEARTS_PACE = 1.3
# What the side in front gains in a deal of Spades, and an ordinary swing.
_SPADES_PACE, _SPADES_SWING = 55.0, 45.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    # A player is a seat, or a side. `sign` makes higher totals better.
    player: int
    totals: Array
    sign: int
    # The size of an ordinary swing in a deal, in points.
    swing: float
    # How many more deals these totals are likely to last, and how many the rules allow after this.
    deals_to_go: Callable[[Array], Array]
    deals_allowed: float
    # A match of one deal is played for its points.
    for_the_match: float
    # What a deal's scores add up to unless the moon is shot; None where there is no moon.
    usual_sum: int | None

    def worth(self, scores: Array) -> Array:
        """In points, from deals' scores with the seats on the last axis."""
        players = len(self.totals)
        gains = scores[..., :players]
        points = self.sign * (gains[..., self.player] - gains.mean(axis=-1))
        if self.for_the_match:
            # Between level players, a point is worth 1 / (players * spread) of the match.
            ahead = min(self.deals_to_go(self.totals), self.deals_allowed + 1)
            per_match = players * self.swing * max(1.0, ahead) ** 0.5
            before = self._chance(self.totals, self.deals_allowed + 1)
            for_match = per_match * (self._chance(self.totals + gains, self.deals_allowed) - before)
            points += self.for_the_match * (for_match - points)
        # Head to head, it is the difference between the two that counts.
        return points * (2 if players == 2 else 1)

    def is_moon(self, scores: Array) -> Array:
        """Whether this player shot it."""
        lowest = scores[..., self.player] == scores.min(axis=-1)
        return lowest & (self.usual_sum is not None) & (scores.sum(axis=-1) != self.usual_sum)

    def _chance(self, totals: Array, deals_allowed: float) -> Array:
        """A softmax of the totals, which sharpens to the lead itself as the end comes."""
        to_go = np.minimum(self.deals_to_go(totals), deals_allowed)
        lead = self.sign * totals / (self.swing * np.sqrt(to_go) + 0.01)[..., None]
        odds = np.exp(lead - lead.max(axis=-1, keepdims=True))
        chance = odds[..., self.player] / odds.sum(axis=-1)
        return chance + _UPSETS * (to_go > 0) * (1 / len(self.totals) - chance)


def of(view: HeartsView | SpadesView) -> Goal:
    assert view.seat is not None
    rules, hearts = view.rules, isinstance(view, HeartsView)
    players = rules.seats if hearts else 2
    swing, deals_to_go = _hearts(view) if isinstance(view, HeartsView) else _spades(view)
    moon = isinstance(rules, HeartsRules) and rules.moon != "off" and rules
    return Goal(
        player=view.seat % players,
        totals=np.array(view.scores[:players], float),
        sign=-1 if hearts else 1,
        swing=swing,
        deals_to_go=deals_to_go,
        deals_allowed=rules.deals - view.deal if rules.deals else inf,
        for_the_match=0.0 if rules.deals == 1 else _FOR_THE_MATCH,
        usual_sum=scoring.points(scoring.values(moon), moon.pack) if moon else None,
    )


def _hearts(view: HeartsView) -> tuple[float, Callable[[Array], Array]]:
    rules, whole = view.rules, scoring.whole_penalty(view.rules)
    reached = scoring.target_reached(rules, view.sheet)
    # With two seats, half of the points lie in the dead hand.
    share = whole / (4 if rules.seats == 2 else rules.seats)

    def deals_to_go(totals: Array) -> Array:
        short = rules.target - totals.max(axis=-1)
        return np.where(reached | (short <= 0), 0.0, 0.5 + short / (_HEARTS_PACE * share))

    return share, deals_to_go


def _spades(view: SpadesView) -> tuple[float, Callable[[Array], Array]]:
    def deals_to_go(totals: Array) -> Array:
        short = view.rules.target - totals.max(axis=-1)
        over = (short <= 0) | (totals.min(axis=-1) <= FLOOR)
        return np.where(over, 0.0, 0.5 + short / _SPADES_PACE)

    return _SPADES_SWING, deals_to_go
