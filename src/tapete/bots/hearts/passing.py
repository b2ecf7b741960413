"""The club player's pass: the three cards whose loss leaves the safest hand."""

from functools import cache
from itertools import combinations

from tapete.bots.hearts.danger import suit_danger
from tapete.bots.hearts.memory import Memory
from tapete.core.cards import SUITS, Card, height, of_suit, without
from tapete.games.hearts.rules import PASS_SIZE, QUEEN

# A costly spade is more of a threat with the player on the left, who plays after us.
_SPADE_TO_THE_LEFT = 0.4
# Incoming cards tend to be high and to fill a void, so a low spade is worth keeping.
_LOW_SPADE = 1.0


def choose_pass(memory: Memory) -> tuple[Card, ...]:
    view = memory.view
    to_the_left = view.passes_to == (memory.seat + 1) % view.rules.seats

    @cache
    def danger(suit: str, gone: tuple[Card, ...], has_queen: bool) -> float:
        kept = without(of_suit(view.hand, suit), gone)
        total = suit_danger(memory, suit, kept, has_queen)
        if suit == "S":
            total += _LOW_SPADE * sum(height(card) < height(QUEEN) for card in gone)
            total += _SPADE_TO_THE_LEFT * to_the_left * (QUEEN in gone)
        return total

    def hand_danger(gone: tuple[Card, ...]) -> float:
        has_queen = view.hand.count(QUEEN) > gone.count(QUEEN)
        return sum(danger(suit, tuple(of_suit(gone, suit)), has_queen) for suit in SUITS)

    return min(combinations(_candidates(view.hand), PASS_SIZE), key=hand_danger)


def _candidates(hand: tuple[Card, ...]) -> list[Card]:
    """The top of each suit: nobody passes from further down."""
    return [card for suit in SUITS for card in of_suit(hand, suit)[: PASS_SIZE + (suit != "H")]]
