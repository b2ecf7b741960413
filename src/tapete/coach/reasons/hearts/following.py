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
    is_lower = at.lower(card) < at.lower(other) or not at.goes_ahead(card)
    return at.goes_ahead(other) and is_above(other, card) and is_lower and not at.must_win(card)


def _is_lowest_hope(at: HeartsPosition, card: Card) -> bool:
    """Whether it is a low card, from a hand that cannot duck."""
    is_low = at.is_same(card, at.legal[-1]) or at.is_low(card)
    return is_low and all(map(at.goes_ahead, at.legal))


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
        code = "hearts-duck-queen" if at.has_queen_in_trick else "hearts-duck-points"
        return because(code, card=card, top=top, points=at.at_stake)
    return None


@RULES.rule("duck")
def _low_on_points(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.at_stake > 0 and _is_lowest_hope(at, card) and _is_safer(at, card, other):
        code = "hearts-low-queen" if at.has_queen_in_trick else "hearts-low-points"
        return because(code, card=card, other=other, points=at.at_stake)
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
    is_safe = at.stays_under(card) or (at.is_low(card) and not at.lower(card))
    return void_warning(at, card, other) if is_safe and _is_safer(at, card, other) else None


def void_warning(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    """Who would discard on the trick if `other` won it."""
    suit, voids = other[1], at.void_in(other[1])
    if not voids or at.points_barred or at.is_costly_spade(other):
        return None
    if (thrower := at.queen_thrower(suit)) is not None:
        return because("hearts-void-queen", thrower, card=card, suit=suit, other=other)
    # A heart is not the risk to name while the queen may come from someone else.
    if at.has_queen_in_trick or (at.catches_queen(other) and any(map(at.may_hold_queen, at.later))):
        return None
    for seat in voids:
        if at.out["H"] and "H" not in at.voids[seat]:
            return because("hearts-void-hearts", seat, card=card, suit=suit, other=other)
    return None


@RULES.rule("duck")
def _duck_high(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    top = at.stays_under(card)
    if top and is_above(card, other) and at.is_same(card, at.highest_loser):
        return because("hearts-duck-high", card=card, top=top, other=other)
    return None


@RULES.rule("spades")
def _safe_catcher(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    may_fall = any(map(at.may_hold_queen, at.later)) or at.at_stake > 0 or at.cost(card)
    if at.catches_queen(card) and is_above(QUEEN, other) and at.is_highest(card) and not may_fall:
        return because("hearts-shed-catcher", card=card)
    return None


@RULES.rule("spend")
def _first_trick(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    harmless = at.points_barred and not at.view.kitty_size and card[1] in "CD"
    if harmless and is_above(card, other) and at.is_highest(card):
        return because("hearts-first-trick", card=card)
    return None


@RULES.rule("spend")
def _last_and_clean(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    free = at.is_clean and not at.cost(card) and not at.view.kitty_size
    takes = not at.later and at.goes_ahead(card) and at.is_highest(card)
    if free and takes and is_above(card, other) and at.lower(other) < at.lower(card):
        return because("hearts-last-clean", card=card, other=other)
    return None


@RULES.rule("spend")
def _winning_anyway(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if is_above(card, other) and at.is_highest(card) and all(map(at.must_win, at.legal)):
        return because("hearts-win-anyway", card=card)
    return None


@RULES.rule("spades")
def below_queen(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    highest = next((spade for spade in at.legal if is_above(QUEEN, spade)), None)
    is_safe = at.can_flush and at.later and at.is_clean and not at.void_in("S")
    if is_safe and at.is_same(card, highest) and is_above(card, other) and at.goes_ahead(card):
        return because("hearts-below-queen", card=card, other=other)
    return None


@RULES.rule("spend")
def _while_cheap(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.later and at.at_stake <= 0 and at.goes_ahead(card) and is_above(card, other):
        return spend_now(at, card)
    return None


def spend_now(at: HeartsPosition, card: Card) -> Phrase | None:
    suit = card[1]
    is_high = at.is_highest(card) and at.share_beaten(card) >= 1 / 2
    if is_high and at.is_fresh(suit) and not at.cost(card) and not at.catches_queen(card):
        return because("hearts-spend-now", card=card, suit=suit, out=len(at.out[suit]))
    return None


@RULES.rule("spend")
def _likely_anyway(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    lowest = at.legal[-1]
    likely = at.goes_ahead(lowest) and at.share_beaten(lowest) >= 1 / 3 and not at.must_win(lowest)
    if likely and at.is_highest(card) and is_above(card, other) and not at.catches_queen(card):
        return because("hearts-win-likely", card=card, other=lowest)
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
        return because("hearts-duck-safe", card=card, top=top)
    return None


@RULES.rule("spend")
def _off_lead(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if (top := at.stays_under(card)) and at.goes_ahead(other):
        return because("hearts-off-lead", card=card, top=top)
    return None


@RULES.rule("duck")
def _hope_to_be_beaten(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    higher = sum(is_above(out, card) for out in at.out[card[1]])
    if at.at_stake <= 0 and _is_lowest_hope(at, card) and _is_safer(at, card, other) and higher:
        return because("hearts-play-low", card=card, higher=higher)
    return None


@RULES.rule("spend")
def _keep_low(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    """Not for a lead or a discard, where any other card would save the low one as well."""
    share = at.share_beaten(other)
    # With a second low card in the suit, this one would not be missed.
    is_alone = sum(at.share_beaten(held) <= share for held in at.holding(other[1])) == 1
    # A second card that ducks would save it too.
    is_needed = at.highest_loser in (None, card, other)
    if share <= 1 / 4 and share < at.share_beaten(card) and is_alone and is_needed:
        may_win = at.goes_ahead(card) and not at.is_low(card)
        wins = "sure" if at.must_win(card) else "maybe" if may_win else "no"
        return because("hearts-keep-low", card=card, other=other, lower=at.lower(other), wins=wins)
    return None
