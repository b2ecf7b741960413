"""Why declarer leads a card, from either hand."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.bridge.position import BridgePosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import HONOUR
from tapete.core.cards import Card, height

RULES: Rulebook[BridgePosition, Card] = Rulebook(card_of)


def to_draw_trumps(at: BridgePosition) -> Card | None:
    """The lead that draws trumps, if there are any to draw: high, or towards the other hand."""
    held = at.holding(at.trumps or "")
    if at.trick or not at.declaring or not held or not _draw_trumps(at, held[0]):
        return None
    return held[0] if at.above(held[0]) == at.above(at.both(held[0][1])[0]) else held[-1]


@RULES.purpose("ruffs")
def _draw_trumps(at: BridgePosition, card: Card) -> Phrase | None:
    theirs, ours = at.theirs(card[1]), at.both(card[1])
    # Trumps that are the highest win whenever they like, so there is nothing to draw.
    is_lost = at.above(ours[0]) == theirs
    has_side_cards = any(c[1] != at.trumps for c in at.hand + at.hands[at.partner])
    if card[1] == at.trumps and len(theirs) < len(ours) and not is_lost and has_side_cards:
        return because("bridge-draw-trumps", out=len(theirs))
    return None


@RULES.purpose("ruffs")
def _ruff_opposite(at: BridgePosition, card: Card) -> Phrase | None:
    can_ruff = at.ruffer(card[1], [at.partner]) is not None
    if can_ruff and not at.is_master(card) and at.ruffer(card[1], at.later[-1:]) is None:
        return because("bridge-ruff-opposite", card=card, suit=card[1])
    return None


@RULES.purpose("winners")
def _discard_opposite(at: BridgePosition, card: Card) -> Phrase | None:
    losers = at.has_losers(at.partner)
    if at.trumps not in (None, card[1]) and losers and not at.opposite(card[1]) and at.holds(card):
        return because("bridge-discard-opposite", card=card, suit=card[1])
    return None


@RULES.purpose("winners")
def _short_hand_first(at: BridgePosition, card: Card) -> Phrase | None:
    opposite = at.opposite(card[1])
    shorter = len(at.holding(card[1])) < len(opposite) and card[1] != at.trumps
    if shorter and at.holds(card) and at.winners(opposite) and is_above(card, opposite[-1]):
        return because("bridge-short-hand", card=card)
    return None


@RULES.purpose("honours")
def _run_an_honour(at: BridgePosition, card: Card) -> Phrase | None:
    above, opposite = at.above(card), at.opposite(card[1])
    if len(above) != 1 or len(opposite) < 2 or above[0] not in at.may_hold(at.left, card[1]):
        return None
    supported = height(card) >= HONOUR and sum(at.above(c) == above for c in at.both(card[1])) > 1
    if supported and at.is_master(opposite[0]) and is_above(card, opposite[-1]):
        return because("bridge-run", at.left, card=card, missing=above[0], honour=opposite[0])
    return None


@RULES.purpose("honours")
def _towards(at: BridgePosition, card: Card) -> Phrase | None:
    opposite = at.opposite(card[1])
    honour = next((c for c in opposite if not at.is_master(c)), None)
    if not honour or len(opposite) < 2 or not at.may_hold(at.left, card[1]):
        return None
    above = at.above(honour)
    # Against two higher cards, an honour needs a second beside it, or to be the top of its hand.
    backed = honour == opposite[0] or sum(at.above(c) == above for c in opposite) > 1
    worth_it = height(honour) > HONOUR and (len(above) == 1 or (len(above) == 2 and backed))
    if worth_it and len(at.above(card)) > len(above) < len(at.theirs(card[1])) - 1:
        return because("bridge-towards", at.left, card=card, honour=honour)
    return None


@RULES.purpose("ruffs")
def _prepare_a_ruff(at: BridgePosition, card: Card) -> Phrase | None:
    suit = card[1]
    if not at.trumps or suit == at.trumps or len(at.theirs(suit)) < 2 or not _is_safe(at, suit):
        return None
    winners = len(at.winners(at.both(suit)))
    for seat, opposite in ((at.seat, at.partner), (at.partner, at.seat)):
        short, long = (len(at.may_hold(each, suit)) for each in (seat, opposite))
        trumps, more = (len(at.may_hold(each, at.trumps)) for each in (seat, opposite))
        has_a_loser = long > max(short, winners) and len(at.theirs(suit)) > winners
        if 0 < short <= 2 and has_a_loser and 0 < trumps <= more:
            hand = "dummy" if seat == at.dummy else "own"
            return because("bridge-prepare-ruff", suit=suit, short=short, hand=hand)
    return None


@RULES.purpose("winners")
def _drive_out(at: BridgePosition, card: Card) -> Phrase | None:
    above, suit = at.above(card), card[1]
    if height(card) < HONOUR and at.winners(at.opposite(suit)):
        return None
    # Only the side's best losers drive anything out, and two that fall together count as one.
    if any(0 < len(at.above(c)) < len(above) for c in at.both(suit)):
        return None
    equals = sum(at.above(c) == above for c in at.both(suit))
    equals -= any(at.above(c) == above for c in at.opposite(suit)[-1:])
    rounds = max(len(at.holding(suit)), len(at.opposite(suit))) - len(at.winners(at.both(suit)))
    if 0 < len(above) <= 2 and len(above) < min(equals, rounds) and _is_safe(at, suit):
        return because("bridge-drive-out", card=card, missing=above[-1], higher=len(above))
    return None


@RULES.purpose("winners")
def _long_suit(at: BridgePosition, card: Card) -> Phrase | None:
    suit = card[1]
    ours, out = at.both(suit), len(at.theirs(suit))
    longer = max(len(at.holding(suit)), len(at.opposite(suit)))
    unfinished = len(at.winners(ours)) < min(longer, out) and len(at.above(ours[0])) <= 2
    is_split = all(at.may_hold(seat, suit) for seat in at.opponents)
    outlasts = longer >= max(4, out // 2 + 2 if is_split else out + 1)
    if suit != at.trumps and unfinished and len(ours) > out and outlasts and _is_safe(at, suit):
        return because("bridge-long-suit", suit=suit, ours=len(ours), out=out)
    return None


@RULES.purpose("winners")
def _cross(at: BridgePosition, card: Card) -> Phrase | None:
    entry = at.opposite(card[1])[:1]
    winners = [c for c in at.winners(at.hands[at.partner]) if c[1] not in (card[1], at.trumps)]
    # With a lesser honour under the entry, the lead may be for a finesse instead.
    if any(height(c) > HONOUR and not at.is_master(c) for c in at.opposite(card[1])):
        return None
    if entry and at.holds(entry[0]) and at.above(card)[1:] and winners:
        return because("bridge-cross", card=card, entry=entry[0], winner=winners[0])
    return None


@RULES.purpose("ruffs")
def _run_trumps(at: BridgePosition, card: Card) -> Phrase | None:
    alone = card[1] == at.trumps and not at.theirs(card[1]) and not at.opposite(card[1])
    if alone and at.has_losers(at.seat):
        return because("bridge-run-trumps", card=card)
    return None


@RULES.rule("ruffs")
def _stop_drawing(at: BridgePosition, card: Card, other: Card) -> Phrase | None:
    is_plain = at.is_master(card) or all(c[1] in (card[1], at.trumps) for c in at.hand)
    if other[1] == at.trumps != card[1] and not at.theirs(other[1]) and is_plain:
        return because("bridge-stop-drawing", card=card)
    return None


def _is_safe(at: BridgePosition, suit: str) -> bool:
    return not at.may_be_ruffed(suit, at.opponents)
