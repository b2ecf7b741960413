"""Why this lead."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.hearts.discarding import keep_guards, shorten
from tapete.coach.reasons.hearts.following import keep_low, spend_now, void_warning
from tapete.coach.reasons.hearts.position import GUARDS, HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card
from tapete.games.hearts.rules import QUEEN

RULES: Rulebook[HeartsPosition, Card] = Rulebook(card_of)


def _is_riskier(at: HeartsPosition, other: Card, card: Card) -> bool:
    return at.share_beaten(other) > at.share_beaten(card)


@RULES.rule("count")
def _dead_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.points_out and not at.out[other[1]] and not at.must_win(card):
        return because("hearts-lead-dead", card=card, suit=other[1], other=other)
    return None


@RULES.rule("voids")
def _into_a_void(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    safer = not at.void_in(card[1]) or _is_riskier(at, other, card)
    return void_warning(at, card, other) if safer and at.out[card[1]] and at.lower(other) else None


@RULES.rule("spades")
def _flush(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    safe = at.guards() == len(at.holding("S")) or at.guards() >= GUARDS
    # Two queens could cancel, and leave the trick to a low spade.
    if not (at.out["S"].count(QUEEN) == 1 and safe and is_above(QUEEN, card)) or is_above(
        QUEEN, other
    ):
        return None
    if QUEEN in at.view.passed and at.rules.packs == 1:
        return because("hearts-flush-passed", at.view.passes_to, card=card)
    return because("hearts-flush", card=card)


@RULES.rule("spend")
def _exit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.is_exit(card) and not at.is_exit(other):
        return because("hearts-exit", card=card, suit=card[1])
    return None


@RULES.rule("voids")
def _last_of_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit, likely_safe = card[1], at.is_fresh(card[1]) or at.share_beaten(card) <= 1 / 2
    last = len(at.holding(suit)) == 1 < len(at.holding(other[1]))
    if last and likely_safe and len(at.out[suit]) > len(at.rivals) and not at.catches_queen(card):
        queen = "kept" if QUEEN in at.hand and card != QUEEN else "no"
        return because("hearts-lead-last", card=card, suit=suit, queen=queen)
    return None


@RULES.rule("spades")
def _high_spade(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.catches_queen(other) and not at.catches_queen(card) and not at.points_barred:
        return because("hearts-under-queen", card=card, other=other)
    if at.is_costly_spade(other) and at.lower(other) and at.cost(other) > at.cost(card):
        return because("hearts-own-queen", card=card, other=other, points=at.cost(other))
    return None


@RULES.rule("spend")
def _while_cheap(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    high = at.share_beaten(card) >= 1 / 2 and not (at.queen_out and card[1] == "S")
    worse_later = _is_riskier(at, card, other) or not at.is_fresh(other[1])
    return spend_now(at, card) if high and worse_later else None


@RULES.rule("count")
def _low(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit = card[1]
    if at.share_beaten(card) <= 1 / 3 and _is_riskier(at, other, card):
        lower, out = at.lower(card), len(at.out[suit])
        return because("hearts-lead-low", card=card, suit=suit, lower=lower, out=out)
    return None


RULES.rule("spades")(keep_guards)


@RULES.rule("count")
def _high_heart(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if other[1] == "H" and at.out["H"] and at.share_beaten(other) >= 1 / 2 and card[1] != "H":
        return because("hearts-lead-heart", card=card, other=other, **at.standing(other))
    return None


RULES.rule("voids")(shorten)


@RULES.rule("count")
def _thin_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    out, safer = len(at.out[other[1]]), len(at.out[card[1]])
    thin = 0 < out < min(safer, 2 * len(at.rivals) - 1)
    if thin and at.points_out and at.share_beaten(other) >= 1 / 2:
        return because("hearts-lead-thin", card=card, suit=other[1], out=out, other=other)
    return None


RULES.rule("spend")(keep_low)


@RULES.rule("count")
def _may_lose(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.must_win(other) and not at.must_win(card):
        return because("hearts-lead-loser", card=card, other=other)
    return None
