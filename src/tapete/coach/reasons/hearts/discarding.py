"""Why this card, with none of the suit led."""

from tapete.coach.phrases import Phrase
from tapete.coach.reasons.hearts.position import FAIR_GUARDS, GUARDS, HeartsPosition
from tapete.coach.reasons.rulebook import Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import Card, height
from tapete.games.hearts.rules import QUEEN

RULES: Rulebook[HeartsPosition, Card] = Rulebook(card_of)


@RULES.rule("spades")
def _queen(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.is_costly_spade(card) and at.cost(card) > at.cost(other) and at.led:
        return because("hearts-dump-queen", card=card, suit=at.led, points=at.cost(card))
    return None


@RULES.rule("spades")
def _can_wait(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    is_feared = other == QUEEN or at.catches_queen(other)
    if is_feared and card[1] != "S" and at.out["S"] and at.guards() >= FAIR_GUARDS:
        return because("hearts-spade-waits", card=card, other=other, guards=at.guards())
    return None


@RULES.rule("spades")
def _catcher(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if not at.catches_queen(card) or at.catches_queen(other):
        return None
    if at.guards() < FAIR_GUARDS:
        return because("hearts-dump-catcher", card=card, guards=at.guards())
    return because("hearts-dump-guarded", card=card)


@RULES.rule("spades")
def keep_guards(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    exposed = [spade for spade in at.holding("S") if spade == QUEEN or at.catches_queen(spade)]
    needed = exposed and at.out["S"] and at.guards() <= GUARDS
    if needed and is_above(QUEEN, other) and card[1] != "S":
        return because("hearts-keep-guards", card=card, spade=exposed[-1], guards=at.guards())
    return None


@RULES.rule("spend")
def _high_heart(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    risky = card[1] == "H" and at.out["H"] and at.share_beaten(card) >= 1 / 2
    if risky and at.is_highest(card) and (other[1] != "H" or is_above(card, other)):
        return because("hearts-dump-heart", card=card, **at.standing(card))
    return None


@RULES.rule("voids")
def _last_of_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    last = len(at.holding(card[1])) == 1 < len(at.holding(other[1]))
    if last and len(at.out[card[1]]) > 1 and at.danger_besides(card[1]):
        return because("hearts-dump-last", card=card, suit=card[1])
    return None


@RULES.rule("spend")
def _danger(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit, share = card[1], at.share_beaten(card)
    is_high = at.is_highest(card) and share >= 1 / 2 and not at.is_guard(card)
    if at.out[suit] and is_high and share > at.share_beaten(other):
        return because("hearts-dump-high", card=card, suit=suit, **at.standing(card))
    return None


@RULES.rule("count")
def _dead_suit(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.lower(card) and not at.out[other[1]]:
        return because("hearts-dead-suit", card=card, suit=other[1])
    return None


@RULES.rule("count")
def _unguarded(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    own, low = at.holding(card[1])[-1], at.holding(other[1])[-1]
    # A reader compares the two ranks, so they must tell the same story as the count.
    is_worse = height(own) > height(low) + 1 and at.lower(own) > at.lower(low)
    is_told_apart = at.share_beaten(low) <= 1 / 4 < at.share_beaten(own)
    if is_worse and is_told_apart and not at.is_guard(card):
        return because("hearts-dump-unguarded", card=card, own=own, suit=card[1], low=low)
    return None


@RULES.rule("spend")
def _point(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if at.cost(card) > max(0, at.cost(other)) and at.feared is None:
        return because("hearts-dump-point", card=card, points=at.cost(card))
    return None


@RULES.rule("voids")
def shorten(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    suit, length = card[1], len(at.holding(card[1]))
    worth_it = suit != "H" and len(at.out[suit]) > length and len(at.hand) > 2 * length
    is_short = 1 < length <= 3 and length < len(at.holding(other[1]))
    is_plain = not at.is_guard(card) and not at.is_costly_spade(card)
    # A suit whose lowest card can never win is one to keep.
    may_win = at.lower(at.holding(suit)[-1])
    if is_short and worth_it and is_plain and may_win and at.danger_besides(suit):
        return because("hearts-shorten", card=card, suit=suit, left=length - 1)
    return None


@RULES.rule("spend")
def _higher(at: HeartsPosition, card: Card, other: Card) -> Phrase | None:
    if is_above(card, other) and at.is_highest(card):
        return because("hearts-dump-higher", card=card, other=other, suit=card[1])
    return None
