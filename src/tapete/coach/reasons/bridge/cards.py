"""Why a card, where bridge has more to say than the games that it resembles."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import Partnership
from tapete.coach.reasons.winning import HONOUR
from tapete.core import tricks
from tapete.core.cards import Card, height
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView


class BridgePosition(Partnership):
    def __init__(self, seen: Seen[BridgeView]) -> None:
        view = seen.view
        assert view.contract
        assert view.turn is not None
        assert view.seat is not None
        hands = {seat: hand for seat, hand in enumerate(view.face_up) if hand is not None}
        super().__init__(seen, view.turn, hands | {view.seat: view.hand}, view.contract.trumps)
        self.declaring = view.seat == view.contract.declarer
        plays = tricks.plays_in(seen.facts)
        self.partner_led = [play.card[1] for play in plays[::4] if play.seat == self.partner]

    def together(self, suit: str) -> int:
        """Declarer's and dummy's cards in a suit."""
        return len(self.holding(suit)) + len(self.may_hold(self.partner, suit))

    def against(self, suit: str) -> int:
        return len({card for seat in self.opponents for card in self.may_hold(seat, suit)})


DECLARING: Rulebook[BridgePosition, Card] = Rulebook(card_of)
DEFENDING: Rulebook[BridgePosition, Card] = Rulebook(card_of)
FOLLOWING: Rulebook[BridgePosition, Card] = Rulebook(card_of)


@DECLARING.rule("ruffs")
def _draw_trumps(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    if suit == at.trumps != other[1] and 0 < at.against(suit) < at.together(suit):
        return because("bridge-draw-trumps", out=at.against(suit))
    return None


@DECLARING.rule("ruffs")
def _ruff_opposite(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    across = [at.partner]
    can_ruff = at.ruffer(card[1], across) is not None and at.ruffer(other[1], across) is None
    if can_ruff and not at.is_master(card):
        return because("bridge-ruff-opposite", card=card, suit=card[1])
    return None


@DECLARING.rule("honours")
def _towards(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    honours = [c for c in at.may_hold(at.partner, card[1]) if height(c) > HONOUR]
    uncertain = [honour for honour in honours if not at.is_master(honour)]
    low = height(card) < HONOUR and (card[1] != other[1] or height(other) >= HONOUR)
    if uncertain and low and len(at.may_hold(at.partner, card[1])) > 1:
        return because("bridge-towards", card=card, honour=uncertain[0])
    return None


@DECLARING.rule("winners")
def _long_suit(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    def lead_in(suit: str) -> int:
        return at.together(suit) - at.against(suit)

    suit = card[1]
    longest = lead_in(suit) > max(0, lead_in(other[1])) and at.together(suit) >= 5
    if longest and suit != at.trumps and at.against(suit):
        return because("bridge-long-suit", suit=suit, ours=at.together(suit), out=at.against(suit))
    return None


@DEFENDING.rule("leads")
def _partners_suit(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    first = at.partner_led[:1]
    returned = card[1] in first and other[1] not in first
    if returned and at.may_hold(at.partner, card[1]) and not at.holds(card):
        return because("bridge-return", suit=card[1])
    return None


@DEFENDING.rule("leads")
def _longest(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    length = len(at.holding(card[1]))
    longest = length == max(len(at.holding(held[1])) for held in at.hand)
    if not at.trumps and longest and length >= 4 and length > len(at.holding(other[1])):
        return because("bridge-longest", suit=card[1], length=length)
    return None


@FOLLOWING.rule("honours")
def _finesse(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    missing = [c for c in at.out[card[1]] if is_above(c, card) and is_above(other, c)]
    third = at.declaring and len(at.trick) == 2 and at.follows and at.goes_ahead(card)
    may_lie_well = third and at.may_hold(at.trick[1].seat, card[1])
    if may_lie_well and len(missing) == 1 and at.is_master(other) and not at.holds(card):
        return because("bridge-finesse", at.trick[1].seat, card=card, missing=missing[0])
    return None


@FOLLOWING.rule("honours")
def _cover(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    top = at.trick[0].card
    second = len(at.trick) == 1 and height(top) >= HONOUR and not at.is_master(card)
    if second and is_above(card, top) and is_above(top, other):
        return because("bridge-cover", card=card, top=top)
    return None


@FOLLOWING.rule("winners")
def _hold_up(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    theirs = at.trick[0].seat != at.partner and at.best and at.best.seat != at.partner
    ducks = at.follows and not at.goes_ahead(card) and at.goes_ahead(other)
    if not at.trumps and theirs and ducks and at.is_master(other) and len(at.trick) > 1:
        return because("bridge-hold-up", other=other)
    return None
