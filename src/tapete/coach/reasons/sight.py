"""A trick as the seat to play sees it, in any trick-taking game."""

from collections.abc import Sequence
from typing import Any

from tapete.coach import counting
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.rulebook import because, card_of
from tapete.core import tricks
from tapete.core.cards import SUITS, Card, height, of_suit
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


class Sight:
    def __init__(self, seen: Seen[Any], seat: int, hand: tuple[Card, ...]) -> None:
        """`seat` and `hand` are those that play next, which in bridge may be dummy's."""
        seats = seen.view.rules.seats
        self.seat, self.hand, self.legal = seat, hand, seen.offers[0].choices
        self.trick: tricks.Trick = seen.view.trick
        self.led = tricks.suit_led(self.trick)
        self.later = tricks.still_to_play(self.trick, seat, seats)
        self.voids = tricks.voids_shown(seen.facts, seats)
        unseen = counting.unseen(seen)
        # Highest first, as are the holdings.
        self.out = {suit: of_suit(unseen, suit) for suit in SUITS}

    @property
    def follows(self) -> bool:
        return self.legal[0][1] == self.led

    def holding(self, suit: str) -> list[Card]:
        return of_suit(self.hand, suit)

    def live(self, suit: str) -> list[Card]:
        """The other hands' cards, and those of this trick."""
        return self.out[suit] + of_suit((play.card for play in self.trick), suit)

    def lower(self, card: Card) -> int:
        """How many of the cards still out it beats."""
        return sum(is_above(card, other) for other in self.out[card[1]])

    def share_beaten(self, card: Card) -> float:
        return self.lower(card) / len(self.out[card[1]]) if self.out[card[1]] else 1.0

    def are_equal(self, card: Card, other: Card) -> bool:
        low, high = sorted((height(card), height(other)))
        return card[1] == other[1] and not any(low <= height(c) <= high for c in self.live(card[1]))

    def all_alike(self, moves: Sequence[Move]) -> Phrase | None:
        card, *others = map(card_of, moves)
        return because("equals") if all(self.are_equal(card, c) for c in others) else None


def is_above(card: Card, other: Card) -> bool:
    """Whether it is the higher of two cards of one suit."""
    return card[1] == other[1] and height(card) > height(other)
