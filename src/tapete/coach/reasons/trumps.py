"""A trick between two partnerships, as Spades and bridge both have it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.coach.reasons.sight import Sight, is_above
from tapete.core import tricks
from tapete.core.cards import Card, of_suit
from tapete.core.snapshot import Seen


class Partnership(Sight):
    def __init__(
        self, seen: Seen[Any], seat: int, hands: Mapping[int, tuple[Card, ...]], trumps: str | None
    ) -> None:
        """`hands` are those in sight."""
        super().__init__(seen, seat, hands[seat])
        self.hands, self.trumps, self.partner = hands, trumps, (seat + 2) % 4
        self.opponents = [(seat + 1) % 4, (seat + 3) % 4]
        self.best = tricks.leading(self.trick, trumps) if self.trick else None

    def may_hold(self, seat: int, suit: str) -> list[Card]:
        if seat in self.hands:
            return of_suit(self.hands[seat], suit)
        return [] if suit in self.voids[seat] else self.out[suit]

    def live(self, suit: str) -> list[Card]:
        shown = (hand for seat, hand in self.hands.items() if seat != self.seat)
        return super().live(suit) + [card for hand in shown for card in of_suit(hand, suit)]

    def is_top_against(self, card: Card, seats: Sequence[int]) -> bool:
        return not any(is_above(c, card) for seat in seats for c in self.may_hold(seat, card[1]))

    def is_master(self, card: Card) -> bool:
        return self.is_top_against(card, self.opponents)

    def ruffer(self, suit: str, seats: Sequence[int]) -> int | None:
        """One of these seats who is known to have none of a suit, and may have a trump."""
        for seat in seats:
            able = self.trumps and suit != self.trumps and self.may_hold(seat, self.trumps)
            if able and not self.may_hold(seat, suit):
                return seat
        return None

    def goes_ahead(self, card: Card) -> bool:
        return self.best is None or tricks.beats(card, self.best.card, self.trumps)

    def holds(self, card: Card) -> bool:
        """Whether no opponent still to play has a higher card of its suit, or a known ruff."""
        behind = [seat for seat in self.later if seat != self.partner]
        return self.is_top_against(card, behind) and self.ruffer(card[1], behind) is None
