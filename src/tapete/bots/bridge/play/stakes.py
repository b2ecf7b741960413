"""What each number of tricks is worth to one side."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from tapete.bots.bridge.play.context import PlayContext
from tapete.games.bridge.scoring import duplicate_score, imps
from tapete.games.bridge.view import tricks_won


def points(context: PlayContext) -> list[int]:
    """The side's duplicate score, by the tricks that it has still to take."""
    contract, view = context.contract, context.view
    vulnerable = view.vulnerable[contract.declarer % 2]
    won, left = tricks_won(view, context.seat), 13 - len(view.trick_winners)
    totals = range(won, won + left + 1)
    if context.declaring:
        return [duplicate_score(contract, total, vulnerable) for total in totals]
    return [-duplicate_score(contract, 13 - total, vulnerable) for total in totals]


def worth(context: PlayContext) -> list[int]:
    """The side's worth by tricks still to take, counting each trick at the IMPs that it swings."""
    return [0, *accumulate(imps(more - less) for less, more in pairwise(points(context)))]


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
