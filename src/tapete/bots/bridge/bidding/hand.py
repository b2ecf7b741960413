"""Hand evaluation."""

from collections.abc import Iterable

from tapete.core.cards import SUITS, Card

HIGH_CARD_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}


class Hand:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.ranks = dict.fromkeys(SUITS, "")
        for rank, suit in map(tuple, cards):
            self.ranks[suit] += rank
        self.lengths = {suit: len(ranks) for suit, ranks in self.ranks.items()}
        self.shape = sorted(self.lengths.values(), reverse=True)
        self.hcp = sum(HIGH_CARD_POINTS.get(rank, 0) for rank in "".join(self.ranks.values()))
        self.points = self.hcp + sum(max(0, length - 4) for length in self.shape)

    def count(self, rank: str) -> int:
        return sum(rank in ranks for ranks in self.ranks.values())

    def support_points(self, trumps: str) -> int:
        """Shortness in place of length, and worth more with a fourth trump."""
        worth = (5, 3, 1) if self.lengths[trumps] >= 4 else (3, 2, 1)
        total = self.hcp
        for suit, ranks in self.ranks.items():
            if suit != trumps and len(ranks) < 3:
                # An unguarded honour and the shortness that bares it are not both counted.
                bare = ranks in ("K", "Q", "J") or (
                    len(ranks) == 2
                    and not {"A", "K"} & set(ranks)
                    and bool({"Q", "J"} & set(ranks))
                )
                total += worth[len(ranks)] - bare
        return total

    @property
    def balanced(self) -> bool:
        return self.shape[3] >= 2 and self.shape[2] >= 3

    def stops(self, suit: str) -> bool:
        ranks = self.ranks[suit]
        return any(rank in ranks and len(ranks) > guards for guards, rank in enumerate("AKQJ"))

    def controls(self, suit: str) -> bool:
        return "A" in self.ranks[suit] or not self.ranks[suit]

    def honours(self, suit: str, among: str = "AKQJT") -> int:
        return sum(rank in self.ranks[suit] for rank in among)

    def is_good(self, suit: str) -> bool:
        return self.honours(suit, "AKQ") >= 2 or self.honours(suit) >= 3
