"""Text that both formats share."""

from collections.abc import Iterable

from tapete.core.cards import SUITS, Card

# PBN allows no longer line. A value that many boards inherit is also kept from filling memory.
_LONGEST = 255
_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), " ")


def one_line(text: str) -> str:
    """Someone's words, with nothing in them that ends a line or drives a terminal."""
    if "  " in text or not text.isprintable():
        text = " ".join(text.translate(_CONTROLS).split())
    return text.lstrip()[:_LONGEST].rstrip()


def holdings(hand: Iterable[Card]) -> list[str]:
    """The ranks held in spades, hearts, diamonds and clubs."""
    ranks = dict.fromkeys(SUITS, "")
    for rank, suit in map(tuple, hand):
        ranks[suit] += rank
    return list(ranks.values())
