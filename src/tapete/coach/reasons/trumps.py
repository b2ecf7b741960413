"""A trick between two partnerships, as Spades and bridge both have it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.coach.reasons.sight import Sight, is_above
from tapete.core import tricks
from tapete.core.cards import Card, height, in_order, of_suit
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

HONOUR, QUEEN = 10, 12
# With this many tricks left or fewer, a tie between cards leaves nothing to teach.
_ENDING = 3


class Partnership(Sight):
    def __init__(
        self, seen: Seen[Any], seat: int, hands: Mapping[int, tuple[Card, ...]], trumps: str | None
    ) -> None:
        """`hands` are those in sight."""
        super().__init__(seen, seat, hands[seat])
        self.hands, self.trumps, self.partner = hands, trumps, (seat + 2) % 4
        self.opponents = [(seat + 1) % 4, (seat + 3) % 4]
        # Only bridge has a declarer, who plays both of the side's hands.
        self.declaring = False
        self.is_ending = len(self.hand) <= _ENDING
        self.best = tricks.leading(self.trick, trumps) if self.trick else None

    def may_hold(self, seat: int, suit: str) -> list[Card]:
        if seat in self.hands:
            return of_suit(self.hands[seat], suit)
        return [] if suit in self.voids[seat] else self.out[suit]

    def opposite(self, suit: str) -> list[Card]:
        """For declarer, the cards of the hand that is not on play. Nothing for anyone else."""
        return of_suit(self.hands[self.partner], suit) if self.declaring else []

    def both(self, suit: str) -> list[Card]:
        return list(in_order(self.holding(suit) + self.opposite(suit)))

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
        return self.is_top_against(card, behind) and not self.may_be_ruffed(card[1], behind)

    def may_be_ruffed(self, suit: str, seats: Sequence[int]) -> bool:
        """Whether one of these seats may have a trump, and is known or counted to lack the suit."""
        hidden = [seat for seat in seats if seat not in self.hands]
        able = self.trumps and suit != self.trumps and self.out[self.trumps]
        return self.ruffer(suit, seats) is not None or bool(
            able and len(self.out[suit]) < len(hidden)
        )

    def takes(self, card: Card) -> bool:
        return self.goes_ahead(card) and self.holds(card)

    def partner_is_winning(self) -> bool:
        return self.best is not None and self.best.seat == self.partner

    def partner_has_it(self) -> bool:
        return self.best is not None and self.partner_is_winning() and self.holds(self.best.card)

    def fourth_hand_covers(self) -> bool:
        """Whether declarer is second to play, and the other hand can win or force the top card."""
        last = self.opposite(self.trick[0].card[1]) if len(self.trick) == 1 else []
        return any(self.goes_ahead(card) and len(self.above(card)) <= 1 for card in last)

    def should_wait(self, card: Card) -> bool:
        """Whether second hand would usually play low, and not this card."""
        return self.fourth_hand_covers()

    def needs_its_guards(self, suit: str) -> bool:
        """Whether the side's best card is here, with just enough under it to outlast the rest."""
        top, *small = self.holding(suit)
        is_alone = top == self.both(suit)[0] and len(self.opposite(suit)) <= len(small)
        # Where there are trumps, a fourth round is ruffed.
        is_in_time = len(small) <= (2 if self.trumps else 3)
        is_honour = height(top) > HONOUR
        return is_honour and is_alone and is_in_time and 0 < len(self.above(top)) == len(small)

    def is_winner(self, card: Card) -> bool:
        return self.is_master(card) and not self.may_be_ruffed(card[1], self.opponents)

    def is_spare(self, card: Card) -> bool:
        """Whether it is its suit's lowest, and neither a winner nor a guard."""
        is_needed = self.is_master(card) or self.needs_its_guards(card[1])
        return self.is_lowest(card) and not is_needed

    def theirs(self, suit: str) -> list[Card]:
        """The cards of a suit that the opponents may hold."""
        return list(in_order({c for seat in self.opponents for c in self.may_hold(seat, suit)}))

    def above(self, card: Card) -> list[Card]:
        """The higher cards of its suit that the opponents may hold."""
        return [other for other in self.theirs(card[1]) if is_above(other, card)]

    def is_lowest(self, card: Card) -> bool:
        return self.are_equal(card, self.holding(card[1])[-1])

    def is_highest(self, card: Card) -> bool:
        return self.are_equal(card, self.holding(card[1])[0])

    def has_equal_below(self, card: Card) -> bool:
        return any(is_above(card, c) and self.are_equal(card, c) for c in self.holding(card[1]))

    def cheaper(self, card: Card) -> list[Card]:
        """The lower cards of its suit that do as much for this trick, lowest first."""
        effect = self.goes_ahead(card), self.takes(card)
        lower = (c for c in reversed(self.holding(card[1])) if is_above(card, c))
        return [c for c in lower if (self.goes_ahead(c), self.takes(c)) == effect]

    def natural(self, usual: Card) -> list[Move]:
        """What a learner weighs: the card that rules of thumb pick, then high, low or a ruff."""
        if self.is_ending:
            return []
        cards = [usual]
        if self.follows:
            cards += [max(self.legal, key=height), min(self.legal, key=height)]
        elif self.trick and self.trumps:
            cards += filter(self.goes_ahead, self.holding(self.trumps)[-1:])
        return list(map(play, cards))


def play(card: Card) -> Move:
    return Move("play", (card,))
