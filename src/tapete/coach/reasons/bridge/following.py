"""Why a card is played to another hand's lead, where bridge has more to say than Spades."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.bridge.position import BridgePosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import HONOUR
from tapete.coach.reasons.winning import is_discard, is_spared_for
from tapete.core.cards import Card, height

DECLARING: Rulebook[BridgePosition, Card] = Rulebook(card_of)
DEFENDING: Rulebook[BridgePosition, Card] = Rulebook(card_of)
# For either side, once nothing more exact can be said of a discard.
LAST: Rulebook[BridgePosition, Card] = Rulebook(card_of)


def _stays_under(at: BridgePosition, card: Card, other: Card) -> bool:
    """Whether it follows suit low, where the other card would be winning."""
    return at.follows and not at.goes_ahead(card) and at.goes_ahead(other) and at.is_lowest(card)


def _missing(at: BridgePosition, card: Card) -> list[Card]:
    """The higher cards that a finesse places with the defender who has just followed suit."""
    return at.above(card) if at.trick[-1].card[1] == card[1] and not at.holds(card) else []


@DECLARING.rule("honours")
def _let_it_run(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    if len(at.trick) != 2 or not at.partner_is_winning() or not _stays_under(at, card, other):
        return None
    top = at.trick[0].card
    if len(missing := _missing(at, top)) == 1 and at.is_master(other):
        return because("bridge-let-run", at.trick[1].seat, top=top, missing=missing[0])
    return None


@DECLARING.rule("honours")
def _finesse(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    if not at.later or not at.follows or not at.goes_ahead(card):
        return None
    missing, seat, is_third = _missing(at, card), at.trick[-1].seat, len(at.trick) == 2
    # With a card as good in the other hand, or led from it, this one is not the finesse.
    rivals = [other] * at.goes_ahead(other) + (
        [at.trick[0].card] if is_third else at.opposite(card[1])
    )
    if any(at.above(rival) == missing for rival in rivals):
        return None
    # From touching honours with nothing above them, it only drives the higher card out.
    is_solid = sum(at.above(c) == missing for c in at.legal) > 1 and not at.winners(
        at.both(card[1])
    )
    if len(missing) == 1 and height(missing[0]) > HONOUR and not is_solid:
        return because("bridge-finesse", seat, card=card, missing=missing[0])
    if len(missing) == 2 and is_third and at.is_master(at.holding(card[1])[0]):
        return because("bridge-deep-finesse", seat, card=card, missing=missing[1])
    return None


@DECLARING.rule("winners")
def _hold_up(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    if at.trumps or at.trick[0].seat not in at.opponents or not _stays_under(at, card, other):
        return None
    loses = not at.partner_is_winning() and not at.fourth_hand_covers()
    if loses and at.is_master(other) and len(at.theirs(suit)) > 2 >= len(at.winners(at.both(suit))):
        return because("bridge-hold-up", other=other)
    return None


@DECLARING.rule("winners")
def _duck(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    if len(at.trick) != 2 or suit == at.trumps or at.partner_has_it() or not at.follows:
        return None
    long = len(at.holding(suit)) >= 4 and 0 < len(at.opposite(suit)) < len(at.holding(suit)) - 1
    must_lose = 2 * len(at.winners(at.both(suit))) <= len(at.theirs(suit))
    if long and must_lose and at.is_master(other) and at.is_lowest(card) and not at.holds(card):
        return because("bridge-duck", other=other, suit=suit)
    return None


@DECLARING.rule("honours")
def _win_opposite(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    if len(at.trick) != 1 or not at.is_lowest(card) or at.takes(card) or not at.goes_ahead(other):
        return None
    led = at.trick[0].card
    winners = [c for c in at.winners(at.opposite(led[1])) if is_above(c, led)]
    if winners and (is_above(other, card) if at.follows else is_discard(at, card)):
        return because("bridge-win-opposite", card=card, winner=winners[-1])
    return None


@DECLARING.rule("winners")
def _unblock(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    if not at.follows or not at.partner_has_it() or not is_above(card, other):
        return None
    opposite = at.opposite(card[1])
    blocks = card[1] != at.trumps and height(card) >= HONOUR and len(at.above(card)) <= 1
    if blocks and len(at.holding(card[1])) <= len(opposite):
        return because("bridge-unblock", card=card) if at.winners(opposite) else None
    winners = len(at.winners(at.hand)) - at.is_master(card)
    if at.takes(card) and not at.goes_ahead(other) and winners:
        return because("bridge-overtake", card=card, winners=winners)
    return None


@DECLARING.rule("ruffs")
def _throw_a_loser(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    if not at.best or not is_discard(at, card) or not at.is_spare(card) or other[1] != at.trumps:
        return None
    if at.partner_has_it():
        return because("bridge-throw-loser", card=card, top=at.best.card)
    covered = len(at.winners(at.both(card[1]))) >= len(at.holding(card[1]))
    if at.goes_ahead(other) and not at.partner_is_winning() and not covered:
        return because("bridge-loser-on-loser", card=card)
    return None


@DECLARING.rule("winners")
def _keep_length(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    def is_long(suit: str) -> bool:
        return len(at.holding(suit)) >= max(4, len(at.opposite(suit)) + 1, len(at.theirs(suit)))

    if is_spared_for(at, card, other) and is_long(other[1]) and not is_long(card[1]):
        return because(
            "bridge-keep-long", card=card, suit=other[1], length=len(at.holding(other[1]))
        )
    return None


@DECLARING.rule("honours")
@DEFENDING.rule("honours")
def _cover(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    top = at.trick[0].card
    if len(at.trick) != 1 or height(top) < HONOUR or at.holds(card) or at.is_master(card):
        return None
    # The card that a cover promotes must be one that the side can hold.
    ours = at.both(top[1]) + at.may_hold(at.partner, top[1])
    promotes = any(is_above(top, c) and height(c) >= height(top) - 2 for c in ours)
    if is_above(card, top) and is_above(top, other) and promotes:
        return because("bridge-cover", card=card, top=top)
    return None


@DEFENDING.rule("honours")
def _cover_later(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    led = at.trick[0]
    if len(at.trick) != 1 or led.seat != at.dummy or not _stays_under(at, card, other):
        return None
    touching = [c for c in at.dummys(card[1]) if abs(height(c) - height(led.card)) == 1]
    if touching and height(led.card) >= HONOUR and len(at.legal) > 2 and not at.is_master(other):
        return because("bridge-cover-later", top=led.card, honour=touching[0], other=other)
    return None


@DEFENDING.rule("honours")
def _split(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    if len(at.trick) != 1 or not at.follows or not at.goes_ahead(card) or at.holds(card):
        return None
    touching = any(c != card and at.are_equal(card, c) for c in at.legal)
    if (
        touching
        and height(card) >= HONOUR
        and 0 < len(at.above(card)) <= 2
        and is_above(card, other)
    ):
        return because("bridge-split", card=card)
    return None


@DEFENDING.rule("honours")
def _over_dummy(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    """Third hand, with dummy's honour still to be captured, or still to play."""
    higher = [c for c in at.dummys(card[1]) if is_above(c, card) and height(c) > HONOUR]
    if len(at.trick) != 2 or not at.follows or not at.goes_ahead(card) or not higher:
        return None
    if at.left != at.dummy:
        under = [honour for honour in higher if is_above(other, honour)]
        if under and height(card) >= HONOUR - 1:
            return because("bridge-over-dummy", card=card, other=other, honour=under[0])
        return None

    def beats_the_rest(played: Card) -> bool:
        rest = (c for c in at.dummys(card[1]) if c not in higher)
        return at.goes_ahead(played) and not any(is_above(c, played) for c in rest)

    cheapest = min(filter(beats_the_rest, at.legal), key=height, default=None)
    if cheapest and at.are_equal(card, cheapest) and len(higher) == 1 < len(at.dummys(card[1])):
        return because("bridge-force-out", card=card, honour=higher[-1])
    return None


@DEFENDING.rule("honours")
def _keep_pace(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    def guards(suit: str) -> bool:
        held, dummys = at.holding(suit), at.dummys(suit)
        higher = sum(is_above(c, held[0]) for c in dummys)
        return len(dummys) >= 4 and higher < len(held) <= len(dummys) and len(held) >= 3

    if is_spared_for(at, card, other) and guards(other[1]) and not guards(card[1]):
        length = len(at.dummys(other[1]))
        return because("bridge-keep-pace", card=card, suit=other[1], length=length)
    return None


@LAST.rule("winners")
def _any_spare_card(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    """Other discards may do as well, and the message says so."""
    if not is_discard(at, card) or not is_discard(at, other) or not at.is_spare(card):
        return None
    if at.is_winner(other):
        return because("bridge-spare", card=card, honour=other, guards=0)
    if card[1] != other[1] and at.needs_its_guards(other[1]):
        top, *small = at.holding(other[1])
        return because("bridge-spare", card=card, honour=top, guards=len(small))
    return None
