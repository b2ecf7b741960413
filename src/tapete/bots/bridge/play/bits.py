"""Cards and hands as integers, for the solver.

A card is `16 * suit + height`, and a hand has those bits set. A holding is one suit's sixteen bits.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tapete.core.cards import RANKS, SUITS, Card, height

NO_TRUMPS = 4
WHOLE_SUIT = 0x7FFC
TEN, JACK, QUEEN, KING, ACE = range(10, 15)


def strain_number(trumps: str | None) -> int:
    return SUITS.index(trumps) if trumps else NO_TRUMPS


def number(card: Card) -> int:
    return 16 * SUITS.index(card[1]) + height(card)


def name(card: int) -> Card:
    return RANKS[card % 16 - 2] + SUITS[card // 16]


def packed(cards: Iterable[Card]) -> int:
    return sum(1 << number(card) for card in cards)


def holding(hand: int, suit: int) -> int:
    return hand >> 16 * suit & WHOLE_SUIT


@lru_cache(maxsize=1 << 14)
def members(cards: int) -> tuple[int, ...]:
    """A hand's cards or a holding's heights, highest first."""
    return tuple(bit for bit in reversed(range(cards.bit_length())) if cards >> bit & 1)


def equals(cards: int, rivals: int) -> list[list[int]]:
    """The cards in runs that no rival card divides, highest first."""
    runs: list[list[int]] = []
    for card in members(cards):
        above = runs[-1][-1] if runs else -1
        if above // 16 == card // 16 and not rivals & ((1 << above) - (2 << card)):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


def winning(trick: tuple[int, ...], trumps: int) -> int:
    """The place in a trick of its best card so far."""
    best = trick[0]
    for card in trick[1:]:
        if card > best if card // 16 == best // 16 else card // 16 == trumps:
            best = card
    return trick.index(best)


class OpenPosition(NamedTuple):
    """All four hands, part way through the play."""

    hands: tuple[int, ...]
    trumps: int
    leader: int
    trick: tuple[int, ...] = ()

    @property
    def turn(self) -> int:
        return (self.leader + len(self.trick)) % 4

    @property
    def tricks_left(self) -> int:
        return self.hands[self.turn].bit_count()

    def after(self, card: int) -> "OpenPosition":
        hands, trick = list(self.hands), (*self.trick, card)
        hands[self.turn] ^= 1 << card
        if len(trick) < 4:
            return OpenPosition(tuple(hands), self.trumps, self.leader, trick)
        return OpenPosition(
            tuple(hands), self.trumps, (self.leader + winning(trick, self.trumps)) % 4
        )
