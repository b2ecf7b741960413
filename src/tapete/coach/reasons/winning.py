"""Why a card is the way to win tricks with a partner, in Spades and in bridge."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.trumps import Partnership
from tapete.core.cards import Card, height

LEADING: Rulebook[Partnership, Card] = Rulebook(card_of)
FOLLOWING: Rulebook[Partnership, Card] = Rulebook(card_of)

HONOUR = 10


@LEADING.rule("ruffs")
def _avoid_ruff(at: Partnership, card: Card, other: Card) -> Phrase | None:
    ruffer = at.ruffer(other[1], at.opponents)
    if ruffer is not None and at.ruffer(card[1], at.opponents) is None:
        return because("avoid-ruff", ruffer, card=card, suit=other[1])
    return None


@LEADING.rule("ruffs")
def _give_ruff(at: Partnership, card: Card, other: Card) -> Phrase | None:
    partner = [at.partner]
    wanted = at.ruffer(card[1], partner) is not None and at.ruffer(other[1], partner) is None
    if wanted and not at.is_master(card):
        return because("give-ruff", suit=card[1])
    return None


@LEADING.rule("winners")
def _cash(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if at.holds(card) and not at.holds(other):
        return because("cash", card=card, suit=card[1])
    return None


@LEADING.rule("ruffs")
def _singleton(at: Partnership, card: Card, other: Card) -> Phrase | None:
    has_trumps = at.trumps and card[1] != at.trumps and at.holding(at.trumps)
    last = len(at.holding(card[1])) == 1 < len(at.holding(other[1]))
    if has_trumps and last and len(at.out[card[1]]) > 3:
        return because("singleton", card=card, suit=card[1])
    return None


@LEADING.rule("leads")
def _sequence(at: Partnership, card: Card, other: Card) -> Phrase | None:
    def heads_a_run(top: Card) -> bool:
        below = [held for held in at.holding(top[1]) if height(held) == height(top) - 1]
        return height(top) > HONOUR and bool(below) and not at.is_master(top)

    if heads_a_run(card) and not heads_a_run(other):
        return because("sequence", card=card)
    return None


@LEADING.rule("honours")
def _not_from_an_honour(at: Partnership, card: Card, other: Card) -> Phrase | None:
    def exposed(suit: str) -> bool:
        top = at.holding(suit)[0]
        return height(top) >= 12 and not at.is_master(top)

    if exposed(other[1]) and not exposed(card[1]):
        return because("wait", card=card, suit=other[1], honour=at.holding(other[1])[0])
    return None


@LEADING.rule("ruffs")
def _keep_trumps(at: Partnership, card: Card, other: Card) -> Phrase | None:
    return because("keep-trumps", card=card) if other[1] == at.trumps != card[1] else None


@FOLLOWING.rule("honours")
def _partner_has_it(at: Partnership, card: Card, other: Card) -> Phrase | None:
    best = at.best
    if best is None or best.seat != at.partner or at.goes_ahead(card) or not at.holds(best.card):
        return None
    if at.goes_ahead(other) or is_above(other, card):
        return because("partner-wins", top=best.card, other=other)
    return None


@FOLLOWING.rule("ruffs")
def _ruff(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if at.led and card[1] != at.led and at.goes_ahead(card) and not at.goes_ahead(other):
        return because("ruff", card=card, suit=at.led)
    return None


@FOLLOWING.rule("winners")
def _take(at: Partnership, card: Card, other: Card) -> Phrase | None:
    def takes(played: Card) -> bool:
        return at.goes_ahead(played) and at.holds(played)

    if at.best and at.best.seat != at.partner and takes(card) and not takes(other):
        return because("take", card=card, top=at.best.card, later=len(at.later))
    return None


@FOLLOWING.rule("honours")
def _enough(at: Partnership, card: Card, other: Card) -> Phrase | None:
    sufficient = at.holds(card) or card[1] != at.led
    if at.best and at.goes_ahead(card) and sufficient and is_above(other, card):
        return because("enough", card=card, top=at.best.card, other=other)
    return None


@FOLLOWING.rule("honours")
def _third_hand_high(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if len(at.trick) == 2 and at.follows and at.goes_ahead(card) and is_above(card, other):
        return because("third-high", card=card)
    return None


@FOLLOWING.rule("honours")
def _cannot_win(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if at.best and at.follows and is_above(other, card) and not any(map(at.goes_ahead, at.legal)):
        return because("cannot-win", top=at.best.card, other=other)
    return None


@FOLLOWING.rule("honours")
def _second_hand_low(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if len(at.trick) == 1 and at.follows and height(card) < HONOUR <= height(other):
        return because("second-low", other=other)
    return None


@FOLLOWING.rule("winners")
def _keep_winner(at: Partnership, card: Card, other: Card) -> Phrase | None:
    if at.follows or card[1] == at.trumps or at.is_master(card):
        return None
    if other[1] == at.trumps:
        return because("keep-trumps", card=card)
    if at.is_master(other):
        return because("keep-winner", card=card, other=other, suit=other[1])
    return None


@FOLLOWING.rule("honours")
def _keep_guard(at: Partnership, card: Card, other: Card) -> Phrase | None:
    top, *small = at.holding(other[1])
    above = {c for seat in at.opponents for c in at.may_hold(seat, top[1]) if is_above(c, top)}
    if card[1] != other[1] and height(top) > HONOUR and 0 < len(above) == len(small):
        return because("keep-guard", card=card, honour=top, suit=top[1], guards=len(small))
    return None
