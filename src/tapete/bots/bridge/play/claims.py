"""Making a claim, and whether to accept one."""

from random import Random

from tapete.bots.bridge.play import solver, sure_tricks
from tapete.bots.bridge.play.context import PlayContext
from tapete.core.cards import Card
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.bridge.facts import Claimed
from tapete.games.bridge.view import BridgeView, tricks_won

# Only before the opening lead is more than one hand hidden.
_SAMPLES_BEFORE_THE_LEAD = 6
# Fewer tricks than this are played sooner than a claim is read and answered.
_FEWEST_CLAIMED = 3


def claim(seen: Seen[BridgeView]) -> Move | None:
    """A claim of every trick, by a seat on lead that is sure of them. It makes one a deal."""
    offers = {offer.verb: offer for offer in seen.offers}
    if offers.keys() != {"play", "claim"} or seen.view.trick or _has_claimed(seen):
        return None
    if len(seen.view.hand) < _FEWEST_CLAIMED or not sure_tricks.first_trick(PlayContext(seen)):
        return None
    return Move("claim", offers["claim"].choices[-1:])


def card_as_claimed(context: PlayContext, legal: list[Card]) -> Card | None:
    """After its claim has been rejected, a seat plays the line that it claimed on."""
    if len(context.trick) % 2 or not _has_claimed(context.seen):
        return None
    cards = sure_tricks.first_trick(context) or ()
    if context.trick:
        cards = cards[1:] if context.trick[0].card in cards else ()
    return cards[0] if cards and cards[0] in legal else None


def _has_claimed(seen: Seen[BridgeView]) -> bool:
    return any(isinstance(fact, Claimed) and fact.seat == seen.seat for fact in seen.facts)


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
    """With no solver: this side gets every trick, or the claimer has the lead and sure tricks."""
    claim = context.view.claim
    assert claim is not None
    if context.view.seat == claim.partner:
        return claim.tricks == 13 - tricks_won(context.view, claim.seat + 1)
    if claim.tricks == tricks_won(context.view, claim.seat):
        return True
    on_lead = not context.trick and context.turn % 2 == claim.seat % 2
    return on_lead and sure_tricks.first_trick(context) is not None
