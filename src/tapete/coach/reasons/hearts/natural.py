"""What a learner of Hearts would weigh against a move, the likeliest first."""

from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.coach.reasons.sight import is_above
from tapete.core.cards import SUITS, Card, height, in_order, of_suit, without
from tapete.games.hearts.rules import QUEEN

Cards = tuple[Card, ...]


def cards(at: HeartsPosition, card: Card) -> list[Card]:
    suits = [held for suit in SUITS if (held := of_suit(at.legal, suit))]
    if not at.trick:
        lowest = sorted((held[-1] for held in suits), key=height)
        return sorted(lowest, key=lambda other: _lead_order(at, card, other))
    if not at.follows:
        highest = sorted((held[0] for held in suits), key=lambda c: _alarm(at, c), reverse=True)
        return [*highest, at.holding(card[1])[-1]]
    top = at.highest_plain(card[1])
    ends = [top, at.legal[-1]] if at.stays_under(card) else [at.highest_loser, at.legal[-1], top]
    return [other for other in ends if other]


def passes(at: HeartsPosition, given: Cards) -> list[Cards]:
    """The pass with one card changed for the most alarming one that is kept."""
    kept = max(without(at.hand, given), key=lambda card: _alarm(at, card))
    by_alarm = sorted(given, key=lambda card: _alarm(at, card), reverse=True)
    # Keeping a high spade is what needs explaining, unless another is passed.
    if kept[1] == "S" and not is_above(QUEEN, kept) and by_alarm[0][1] != "S":
        by_alarm.reverse()
    return [in_order([*without(given, [card]), kept]) for card in by_alarm]


def _lead_order(at: HeartsPosition, card: Card, other: Card) -> tuple[bool, bool, bool]:
    """Another suit comes before the same one, and first of all a suit that may draw the queen."""
    draws_queen = at.queen_thrower(other[1]) is not None and not at.is_low(other)
    return at.is_costly_spade(other), other[1] == card[1], not draws_queen


def _alarm(at: HeartsPosition, card: Card) -> tuple[bool, bool, float]:
    """How dangerous a card looks."""
    rank = height(card) + 2.5 * (card[1] == "H") - 6 * at.is_guard(card)
    return card == QUEEN, at.catches_queen(card) or at.is_costly_spade(card), rank
