"""What each number of tricks is worth to one side."""

from itertools import accumulate, pairwise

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
