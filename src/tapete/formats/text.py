"""Text that both formats share."""

from collections.abc import Iterable

from tapete.core.cards import SUITS, Card


def one_line(text: str) -> str:
    """Someone's words, with nothing in them that ends a line."""
    return " ".join("".join(c if c >= " " and c != "\x7f" else " " for c in text).split())


def holdings(hand: Iterable[Card]) -> list[str]:
    """The ranks held in spades, hearts, diamonds and clubs."""
    ranks = dict.fromkeys(SUITS, "")
    for rank, suit in map(tuple, hand):
        ranks[suit] += rank
    return list(ranks.values())
