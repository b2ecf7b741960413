"""Why this lead."""

from tapete.coach.phrases import Phrase, joined
from tapete.coach.reasons.hearts.discarding import keep_guards, shorten
from tapete.coach.reasons.hearts.following import below_queen, spend_now, void_warning
from tapete.coach.reasons.hearts.position import GUARDS, HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card
from tapete.games.hearts.rules import QUEEN

RULES: Rulebook[HeartsPosition, Card] = Rulebook(card_of)


def _is_riskier(at: HeartsPosition, other: Card, card: Card) -> bool:
    return at.share_beaten(other) > at.share_beaten(card)


@RULES.rule("spades")
def _lead_queen(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.is_costly_spade(card) and at.is_exit(card) and at.cost(card) > at.cost(other):
        return because("hearts-lead-queen", card=card, points=at.cost(card))
    return None


@RULES.purpose("spades")
def _bare_queen(at: HeartsPosition, card: Card) -> Phrase | None:
    if at.out["S"] == [QUEEN] and card[1] == "S" and at.is_exit(card):
        return because("hearts-flush-last", card=card)
    return None


@RULES.rule("spades")
def _high_spade(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    is_safe = not at.catches_queen(card) and not at.is_costly_spade(card)
    if at.catches_queen(other) and is_safe and not at.points_barred:
        return because("hearts-under-queen", card=card, other=other)
    if at.is_costly_spade(other) and not at.is_exit(other) and at.cost(other) > at.cost(card):
        return because("hearts-own-queen", card=card, other=other, points=at.cost(other))
    return None


@RULES.rule("count")
def _dead_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.points_out and not at.out[other[1]] and not at.must_win(card):
        return because("hearts-lead-dead", card=card, suit=other[1], other=other)
    return None


@RULES.rule("spades")
def _flush(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    safe = at.guards() >= min(len(at.holding("S")), len(at.out["S"]), GUARDS)
    if not (at.can_flush and safe and is_above(QUEEN, card)) or is_above(QUEEN, other):
        return None
    if QUEEN in at.view.passed and at.rules.packs == 1:
        return because("hearts-flush-passed", at.view.passes_to, card=card)
    return because("hearts-flush", card=card)


@RULES.rule("voids")
def _into_a_void(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    said = void_warning(at, card, other) if at.lower(other) and not at.is_low(other) else None
    if said is None or (at.is_low(card) and not at.void_in(suit)):
        return said
    # This card may win too, so what makes it safer has to be said.
    cheap = because("hearts-no-void", suit=suit, out=len(at.out[suit]))
    return joined(said, cheap) if at.is_fresh(suit) and not at.is_exposed(card) else None


@RULES.rule("spend")
def _exit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.is_exit(card) and not at.is_exit(other):
        return because("hearts-exit", card=card, suit=card[1])
    return None


@RULES.rule("voids")
def _last_of_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    last = len(at.holding(suit)) == 1 < len(at.holding(other[1]))
    danger = at.danger_besides(suit)
    if last and danger and len(at.out[suit]) > len(at.rivals) and at.is_safe_lead(card):
        return because("hearts-lead-last", card=card, suit=suit, danger=danger)
    return None


@RULES.rule("count")
def _thin_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    out, safer = len(at.out[other[1]]), len(at.out[card[1]])
    thin = 0 < out < min(safer, 2 * len(at.rivals) - 1)
    is_safe = at.is_low(card) and not at.void_in(card[1])
    if thin and at.points_out and at.share_beaten(other) >= 1 / 2 and is_safe:
        return because("hearts-lead-thin", card=card, suit=other[1], out=out, other=other)
    return None


RULES.rule("spades")(keep_guards)


@RULES.rule("spend")
def _while_cheap(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    is_guard = card[1] == "S" and (at.queen_out or QUEEN in at.hand)
    worse_later = _is_riskier(at, card, other) or not at.is_fresh(other[1])
    return spend_now(at, card) if worse_later and not is_guard else None


@RULES.rule("count")
def _low(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    if at.is_low(card) and not at.is_low(other) and _is_riskier(at, other, card):
        lower, out = at.lower(card), len(at.out[suit])
        return because("hearts-lead-low", card=card, suit=suit, lower=lower, out=out)
    return None


@RULES.rule("count")
def _high_heart(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    is_high = other[1] == "H" and at.out["H"] and at.share_beaten(other) >= 2 / 3
    if is_high and card[1] != "H" and (at.is_safe_lead(card) or not at.must_win(card)):
        return because("hearts-lead-heart", card=card, other=other, **at.standing(other))
    return None


@RULES.rule("voids")
def _shorten(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    return shorten(at, card, other) if at.is_safe_lead(card) else None


@RULES.rule("count")
def _lower(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.share_beaten(card) < 1 / 2 and at.share_beaten(other) >= at.share_beaten(card) + 1 / 5:
        lower = at.lower(card)
        return because("hearts-lead-lower", card=card, other=other, suit=card[1], lower=lower)
    return None


RULES.rule("spades")(below_queen)


@RULES.rule("count")
def _may_lose(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.must_win(other) and not at.must_win(card):
        return because("hearts-lead-loser", card=card, other=other)
    return None
