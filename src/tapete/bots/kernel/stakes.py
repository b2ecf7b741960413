"""How each playout ended, in the terms that the coach gives figures for. No choice uses them."""

import numpy as np

from tapete.bots.kernel.compiled.layout import Array
from tapete.bots.kernel.goals import Goal
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.view import SpadesView


def of(
    view: HeartsView | SpadesView, goal: Goal, worlds: Array, endings: Array, scores: Array
) -> dict[str, Array]:
    """By name, an array by move and world."""
    assert view.seat is not None
    if isinstance(view, SpadesView):
        return _spades(view.seat, view.rules.overtricks == "set", endings, scores)
    seat, moon = view.seat, goal.is_moon(scores)
    totals = goal.before.totals + scores
    is_over = (totals.max(axis=-1) >= view.rules.target) & (not view.rules.deals)
    return {
        # The seat shoots the moon, or someone else does.
        "moon": moon,
        "rival-moon": ~moon & (goal.usual_sum is not None) & (scores.sum(-1) != goal.usual_sum),
        # From here on it takes a queen of spades, or a bonus card.
        "queen": endings["queens"][..., seat] > worlds["queens"][:, seat],
        "bonus": endings["bonuses"][..., seat] > worlds["bonuses"][:, seat],
        # The match ends with this deal, and someone else wins it.
        "defeat": is_over & (totals[..., seat] > totals.min(axis=-1)),
        "points": scores[..., seat],
    }


def _spades(seat: int, exact: bool, endings: Array, scores: Array) -> dict[str, Array]:
    # From here the seats are counted from this one, so its partner is 2.
    order = (seat + np.arange(4)) % 4
    bids, won = endings["bids"][..., order], endings["tricks"][..., order]
    extra, nil_fails = np.where(bids > 0, won - bids, 0), (bids == 0) & (won > 0)
    sides = extra[..., :2] + extra[..., 2:]
    is_set = sides != 0 if exact else sides < 0
    return {
        # A contract fails: this side's, or the other's.
        "set": is_set[..., 0],
        "rivals-set": is_set[..., 1],
        # A nil fails. It is 0 where there is none.
        "nil-fails": nil_fails[..., 0],
        "partner-nil-fails": nil_fails[..., 2],
        "rival-nil-fails": nil_fails[..., 1] | nil_fails[..., 3],
        # In the whole deal: the seat's own tricks, and its side's bags and score.
        "tricks": won[..., 0],
        "bags": scores[..., 2 + seat % 2],
        "points": scores[..., seat % 2],
    }
