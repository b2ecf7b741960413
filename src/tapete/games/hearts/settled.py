"""When the rest of a deal can be played out by itself.

The answer for a seat uses only what that seat has seen, or it would betray a card.
"""

from tapete.core.cards import height
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import HeartsRules
from tapete.games.hearts.state import Deal


def settled_seats(rules: HeartsRules, deal: Deal) -> tuple[int, ...]:
    if deal.tricks_played == rules.hand_size - 1 or _every_point_is_taken(rules, deal):
        return tuple(range(rules.seats))
    leader = deal.trick[0].seat if deal.trick else deal.turn
    if leader is not None and _takes_the_rest(rules, deal, leader):
        return (leader,)
    return ()


def _every_point_is_taken(rules: HeartsRules, deal: Deal) -> bool:
    values = scoring.values(rules)
    taken = sum(card in values for pile in deal.taken for card in pile)
    return taken == len(values) * rules.packs


def _takes_the_rest(rules: HeartsRules, deal: Deal, leader: int) -> bool:
    # With two packs, any card can be cancelled by its twin.
    if rules.packs > 1:
        return False
    own = deal.hands[leader] + tuple(play.card for play in deal.trick[:1])
    others = [card for seat, hand in enumerate(deal.hands) if seat != leader for card in hand]
    others += [play.card for play in deal.trick[1:]]
    # Cards out of play that the leader has not seen might, for all they know, be in a hand.
    others += deal.dead_hand if deal.kitty_taker == leader else deal.dead_hand + deal.kitty
    return not any(
        mine[1] == theirs[1] and height(mine) < height(theirs) for mine in own for theirs in others
    )
