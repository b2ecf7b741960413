"""What each number of tricks is worth to one side."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import inf
from statistics import fmean

from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.rubber_worth import rubber_score
from tapete.games.bridge.auction import Contract
from tapete.games.bridge.scoring import duplicate_score, imps
from tapete.games.bridge.view import BridgeView, tricks_won

# Worth is on the scale of IMPs under any scoring, since instinct and time are priced in those.
_POINTS_AN_IMP = 30


def points(context: PlayContext) -> list[int]:
    """The side's score, by the tricks that it has still to take."""
    contract, view = context.contract, context.view
    won, left = tricks_won(view, context.seat), 13 - len(view.trick_winners)
    totals = range(won, won + left + 1)
    if context.declaring:
        return [_score(view, contract, total) for total in totals]
    return [-_score(view, contract, 13 - total) for total in totals]


def _score(view: BridgeView, contract: Contract, tricks: int) -> int:
    side = contract.declarer % 2
    if view.rules.scoring == "rubber":
        return rubber_score(contract, tricks, side, view.vulnerable, view.part_scores)
    return duplicate_score(contract, tricks, view.vulnerable[side])


def worth(context: PlayContext) -> list[float]:
    """The side's worth by tricks still to take, under the form of scoring."""
    steps = (_swing(context, less, more) for less, more in pairwise(points(context)))
    return [0, *accumulate(steps)]


def _swing(context: PlayContext, less: int, more: int) -> float:
    """What the trick between two scores is worth."""
    rules = context.view.rules
    if rules.plays_for_matchpoints:
        plain, deciding = _matchpoints(context.contract)
        return deciding if less < 0 < more else plain
    return (more - less) / _POINTS_AN_IMP if rules.scoring == "rubber" else imps(more - less)


def greatest_loss(context: PlayContext) -> float:
    """The most that a card can cost on one deal. At matchpoints, a bottom is only a bottom."""
    return max(_matchpoints(context.contract)) if context.view.rules.plays_for_matchpoints else inf


def _matchpoints(contract: Contract) -> tuple[int, int]:
    """What any trick is worth, and the one that decides the contract.

    Most tables are in the same contract, so an overtrick beats nearly as many of them as making
    does. Few are doubled or in a slam, and there the contract is nearly everything.
    """
    return (1, 9) if contract.doubled or contract.level > 5 else (3, 4)


def outcome(context: PlayContext, own: Sequence[int], best: Sequence[int]) -> dict[str, float]:
    """How often the contract makes after a card, and the tricks that the side goes on to take.

    `own` and `best` are the tricks in each solved deal, after it and after the best card. A card
    that dropped out early was solved in fewer, so it is measured by its gap from the best in those.
    """
    wins = [float((score > 0) == context.declaring) for score in points(context)]
    pairs, made = list(zip(own, best, strict=False)), fmean(wins[tricks] for tricks in own)
    makes = fmean(wins[tricks] for tricks in best) + fmean(wins[a] - wins[b] for a, b in pairs)
    return {
        # The gap must not turn "sometimes" into "never" or "always".
        "makes": min(0.99, max(0.01, makes)) if 0 < made < 1 else made,
        "tricks": fmean(best) + fmean(a - b for a, b in pairs),
    }
