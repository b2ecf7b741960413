"""When the rest of a deal can be played out by itself.

The answer for a seat uses only what that seat has seen, or it would betray a card.
"""

from itertools import chain

from tapete.core.cards import PACK, Card, height, of_suit
from tapete.core.tricks import Trick
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import HeartsRules
from tapete.games.hearts.state import Deal

_ABOVE = {
    card: frozenset(other for other in of_suit(PACK, card[1]) if height(other) > height(card))
    for card in PACK
}


def settled_seats(rules: HeartsRules, deal: Deal) -> tuple[int, ...]:
    if deal.tricks_played == rules.hand_size - 1 or _every_point_is_taken(rules, deal):
        return tuple(range(rules.seats))
    leader = deal.trick[0].seat if deal.trick else deal.turn
    if leader is not None and _takes_the_rest(rules, deal, leader):
        return (leader,)
    return ()


def _every_point_is_taken(rules: HeartsRules, deal: Deal) -> bool:
    left = chain(*deal.hands, deal.kitty, deal.dead_hand, deal.carried, _cards(deal.trick))
    return scoring.values(rules).keys().isdisjoint(left)


def _takes_the_rest(rules: HeartsRules, deal: Deal, leader: int) -> bool:
    # With two packs, any card can be cancelled by its twin.
    if rules.packs > 1:
        return False
    hands, played = deal.hands, _cards(deal.trick)
    # Cards out of play that the leader has not seen might, for all they know, be in a hand.
    unseen = deal.dead_hand if deal.kitty_taker == leader else deal.dead_hand + deal.kitty
    others = set(chain(*hands[:leader], *hands[leader + 1 :], played[1:], unseen))
    return all(_ABOVE[card].isdisjoint(others) for card in (*played[:1], *reversed(hands[leader])))


def _cards(trick: Trick) -> list[Card]:
    return [play.card for play in trick]
