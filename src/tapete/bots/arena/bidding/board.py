"""A board that was bid at two tables, and its score."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.core.cards import SUITS, Card, in_order, of_suit
from tapete.games.bridge.auction import Call, Contract
from tapete.games.bridge.rules import Vulnerable
from tapete.games.bridge.scoring import duplicate_score, imps


@dataclass(frozen=True, slots=True)
class Auction:
    calls: tuple[Call, ...]
    contract: Contract | None = None
    # Declarer's. They are not solved where both tables have the same contract.
    tricks: int | None = None


@dataclass(frozen=True, slots=True)
class Board:
    # From North, each as `spelt` gives it.
    hands: tuple[str, str, str, str]
    dealer: int
    vulnerable: Vulnerable
    # With A as North-South, and with B.
    tables: tuple[Auction, Auction]

    def score_ns(self, table: Auction) -> int:
        if table.contract is None or table.tricks is None:
            return 0
        side = table.contract.declarer % 2
        score = duplicate_score(table.contract, table.tricks, self.vulnerable[side])
        return -score if side else score

    @property
    def difference(self) -> int:
        """In points, for A."""
        return self.score_ns(self.tables[0]) - self.score_ns(self.tables[1])

    @property
    def swing(self) -> int:
        """In IMPs, for A."""
        return imps(self.difference)


def spelt(hand: Sequence[Card]) -> str:
    """Spades to clubs, as in `AK2.QJ3..T987654`."""
    return ".".join("".join(card[0] for card in of_suit(in_order(hand), suit)) for suit in SUITS)
