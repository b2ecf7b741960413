"""Whether to accept a claim."""

from random import Random

from tapete.bots.bridge.play import solver
from tapete.bots.bridge.play.context import PlayContext
from tapete.games.bridge.view import tricks_won

# Only before the opening lead is more than one hand hidden.
_SAMPLES_BEFORE_THE_LEAD = 6


def is_fair(context: PlayContext, random: Random) -> bool:
    """Whether this seat's side, double-dummy, takes no more than the claim leaves it."""
    # NumPy loads only where the solver does.
    from tapete.bots.bridge.play.sampling import deals

    claim, view = context.view.claim, context.view
    assert claim is not None
    more, left = claim.tricks - tricks_won(view, claim.seat), 13 - len(view.trick_winners)
    is_partner = view.seat == claim.partner
    if more == (left if is_partner else 0):
        return True
    count = 1 if len(context.hands) >= 3 else _SAMPLES_BEFORE_THE_LEAD
    for hands in deals(context.seen, count, random):
        taken = max(
            solver.solve(hands, context.trumps, context.trick, context.turn, False).values()
        )
        claimers = taken if context.turn % 2 == claim.seat % 2 else left - taken
        if claimers > more if is_partner else claimers < more:
            return False
    return True


def is_obvious(context: PlayContext) -> bool:
    """With no solver: this side gets every trick, or the hand on lead has only winners."""
    claim = context.view.claim
    assert claim is not None
    if context.view.seat == claim.partner:
        return claim.tricks == 13 - tricks_won(context.view, claim.seat + 1)
    if claim.tricks == tricks_won(context.view, claim.seat):
        return True
    hand = context.hands.get(context.turn)
    if context.trick or hand is None or context.turn % 2 != claim.seat % 2:
        return False
    trumps_out = len(context.against(context.trumps)) if context.trumps else 0
    draws_trumps = trumps_out <= len(context.holding(context.turn, context.trumps or ""))
    return draws_trumps and all(map(context.is_master, hand))
