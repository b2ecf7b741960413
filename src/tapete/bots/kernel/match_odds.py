"""The chance of winning a match from its score."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np

from tapete.bots.kernel.compiled.layout import Array
from tapete.games.hearts import scoring
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.scoring import BAG_LIMIT, BAG_PENALTY, FLOOR
from tapete.games.spades.view import SpadesView


class Fit(NamedTuple):
    # In ordinary swings: how far a deal moves a lead, and the total that is nearest the target.
    spread: float
    pace: float
    # The deals that a match lasts beyond that pace, and the share of it that is anyone's.
    overrun: float
    upsets: float
    # In Spades, a side's bags in a deal, and how they vary.
    bags: float = 0.0
    bags_spread: float = 0.0


# `tools/training/match_odds.py` fits these.
HEARTS = Fit(spread=1.0, pace=1.92, overrun=0.9, upsets=0.08)
SPADES = Fit(spread=1.03, pace=1.56, overrun=0.46, upsets=0.08, bags=1.42, bags_spread=0.8)
_SPADES_SWING = 45.0
# Further off than this, every bag is as likely as any other to bring a penalty.
_BAGS_HORIZON = 12


class Score(NamedTuple):
    """The last axis is the players, who are the seats or the sides."""

    totals: Array
    bags: Array
    # How many more deals the rules allow.
    deals_allowed: float


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchOdds:
    fit: Fit
    # The size of an ordinary swing in a deal, in points, and what makes higher totals better.
    swing: float
    sign: int
    # The match ends when a total reaches either.
    target: float
    floor: float = -inf

    def deals_to_go(self, score: Score) -> Array:
        short = self.target - score.totals.max(axis=-1)
        going_on = (short > 0) & (score.totals.min(axis=-1) > self.floor)
        likely = self.fit.overrun + short / (self.fit.pace * self.swing)
        return np.minimum(np.where(going_on, likely, 0.0), score.deals_allowed)

    def deals_after_next(self, score: Score) -> Array:
        return (self.deals_to_go(score) - 1).clip(0)[..., None]

    def chances(self, score: Score) -> Array:
        """A softmax of the totals, which sharpens to the lead itself as the end comes."""
        to_go = self.deals_to_go(score)[..., None]
        worth = self.sign * score.totals - self.penalties(score.bags, to_go)
        lead = worth / (self.fit.spread * self.swing * np.sqrt(to_go) + 0.01)
        odds = np.exp(lead - lead.max(axis=-1, keepdims=True))
        chances = odds / odds.sum(axis=-1, keepdims=True)
        return chances + self.fit.upsets * (to_go > 0) * (1 / chances.shape[-1] - chances)

    def penalties(self, bags: Array, deals: Array) -> Array:
        """What a side that carries these bags can expect to pay for bags in so many deals."""
        if not self.fit.bags:
            return 0.0
        deals = np.minimum(deals, _BAGS_HORIZON)
        likely, spread = bags + self.fit.bags * deals + 0.5, self.fit.bags_spread * deals**0.5
        over = likely[..., None] - BAG_LIMIT * np.arange(1, 5)
        return BAG_PENALTY * (1 + np.tanh(over / (2 * spread[..., None] + 0.01))).sum(axis=-1) / 2

    def bag_costs(self, score: Score) -> Array:
        """By side, the points that each of its next two bags will cost, now or later."""
        later = self.deals_after_next(score)
        gap = self.penalties(score.bags + 2, later) - self.penalties(score.bags, later)
        return np.rint(gap / 2)


def of(view: HeartsView | SpadesView) -> tuple[MatchOdds, Score]:
    """With the score before the deal in play."""
    rules = view.rules
    allowed = rules.deals - view.deal + 1 if rules.deals else inf
    if isinstance(view, HeartsView):
        # With two seats, half of the points lie in the dead hand.
        share = scoring.whole_penalty(view.rules) / (4 if rules.seats == 2 else rules.seats)
        # Once it has been reached, only a tie keeps the match going.
        target = -inf if scoring.target_reached(view.rules, view.sheet) else rules.target
        odds = MatchOdds(fit=HEARTS, swing=share, sign=-1, target=target)
        return odds, Score(np.array(view.scores, float), np.zeros(rules.seats), allowed)
    fit = SPADES if view.rules.overtricks == "bags" else SPADES._replace(bags=0.0)
    odds = MatchOdds(fit=fit, swing=_SPADES_SWING, sign=1, target=rules.target, floor=FLOOR)
    bags = [side.bags for side in view.sheet[-1].sides] if view.sheet else [0, 0]
    return odds, Score(np.array(view.scores[:2], float), np.array(bags), allowed)
