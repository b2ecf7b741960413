"""Why this card of the suit led."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card
from tapete.games.hearts.rules import QUEEN

RULES: Rulebook[HeartsPosition, Card] = Rulebook(card_of)


def _is_safer(at: HeartsPosition, card: Card, other: Card) -> bool:
    """Whether it is less likely to win the trick."""
    return at.goes_ahead(other) and is_above(other, card) and not at.must_win(card)


@RULES.rule("spades")
def _drop_queen(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    top = at.stays_under(card)
    if top and at.is_costly_spade(card) and at.cost(card) > at.cost(other):
        return because("hearts-drop-under", card=card, top=top, points=at.cost(card))
    return None


@RULES.rule("spades")
def _own_queen(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.is_costly_spade(other) and at.goes_ahead(other) and at.cost(other) > at.cost(card):
        return because("hearts-own-queen", card=card, other=other, points=at.cost(other))
    return None


@RULES.rule("duck")
def _duck_points(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.at_stake > 0 and (top := at.stays_under(card)) and at.goes_ahead(other):
        return because("hearts-duck-points", card=card, top=top, points=at.at_stake)
    return None


@RULES.rule("duck")
def _cancel(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    twinned = any(play.card == card for play in at.trick)
    if twinned and (at.goes_ahead(other) or is_above(card, other)):
        return because("hearts-cancel", card=card)
    return None


@RULES.rule("spades")
def _under_queen(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    exposed = at.catches_queen(other) and at.goes_ahead(other) and is_above(QUEEN, card)
    if exposed and not at.points_barred and any(map(at.may_hold_queen, at.later)):
        return because("hearts-under-queen", card=card, other=other)
    return None


@RULES.rule("voids")
def _void_behind(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    return void_warning(at, card, other) if _is_safer(at, card, other) else None


def void_warning(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    """Who would discard on the trick if `other` won it."""
    suit, voids = other[1], at.void_in(other[1])
    if not voids or at.points_barred:
        return None
    for seat in voids:
        if at.may_hold_queen(seat):
            return because("hearts-void-queen", seat, card=card, suit=suit, other=other)
    for seat in voids:
        if at.out["H"] and "H" not in at.voids[seat]:
            return because("hearts-void-hearts", seat, card=card, suit=suit, other=other)
    return None


@RULES.rule("duck")
def _duck_high(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if (top := at.stays_under(card)) and is_above(card, other):
        return because("hearts-duck-high", card=card, top=top, other=other)
    return None


@RULES.rule("spades")
def _safe_catcher(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    may_fall = any(map(at.may_hold_queen, at.later)) or at.at_stake > 0 or at.cost(card)
    if at.catches_queen(card) and is_above(QUEEN, other) and not may_fall:
        return because("hearts-shed-catcher", card=card)
    return None


@RULES.rule("spend")
def _first_trick(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    harmless = at.points_barred and not at.view.kitty_size and card[1] in "CD"
    if harmless and is_above(card, other) and at.share_beaten(card) >= 1 / 2:
        return because("hearts-first-trick", card=card)
    return None


@RULES.rule("spend")
def _last_and_clean(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    free = at.is_clean and not at.cost(card) and not at.view.kitty_size
    if free and not at.later and at.goes_ahead(card) and is_above(card, other):
        return because("hearts-last-clean", card=card)
    return None


@RULES.rule("spend")
def _winning_anyway(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if is_above(card, other) and at.is_top_choice(card) and all(map(at.must_win, at.legal)):
        return because("hearts-win-anyway", card=card)
    return None


@RULES.rule("spend")
def _while_cheap(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.later and at.at_stake <= 0 and at.goes_ahead(card) and is_above(card, other):
        return spend_now(at, card)
    return None


def spend_now(at: HeartsPosition, card: Card) -> Phrase | None:
    suit = card[1]
    if at.is_fresh(suit) and not at.cost(card) and not at.catches_queen(card):
        return because("hearts-spend-now", card=card, suit=suit, out=len(at.out[suit]))
    return None


@RULES.rule("count")
def _few_left(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    out = len(at.out[card[1]])
    scarce = out < len(at.later) and at.points_out and not at.points_barred
    if scarce and at.stays_under(card) and at.goes_ahead(other):
        return because("hearts-few-left", suit=card[1], out=out, card=card)
    return None


@RULES.rule("duck")
def _duck_early(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    top = at.stays_under(card)
    if top and at.goes_ahead(other) and at.later and at.points_out and not at.points_barred:
        return because("hearts-duck-safe", card=card, top=top, points=at.points_out)
    return None


@RULES.rule("spend")
def _off_lead(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if (top := at.stays_under(card)) and at.goes_ahead(other):
        return because("hearts-off-lead", card=card, top=top)
    return None


@RULES.rule("duck")
def _hope_to_be_beaten(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    higher = sum(is_above(out, card) for out in at.out[card[1]])
    low = card == at.legal[-1] or at.share_beaten(card) <= 1 / 3
    if low and at.goes_ahead(card) and _is_safer(at, card, other) and higher:
        return because("hearts-play-low", card=card, higher=higher)
    return None


@RULES.rule("spend")
def keep_low(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.share_beaten(other) <= 1 / 4 and at.share_beaten(other) < at.share_beaten(card):
        return because("hearts-keep-low", card=card, other=other, lower=at.lower(other))
    return None
