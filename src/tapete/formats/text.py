"""Text that both formats share."""

from collections.abc import Iterable

from tapete.core.cards import SUITS, Card

# With its tag and its line end, a value must fit PBN's 255 characters. One that many boards
# inherit is also kept from filling memory.
LONGEST = 238
CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), " ")


def one_line(text: str) -> str:
    """Someone's words, with nothing in them that ends a line or drives a terminal."""
    if "  " in text or not text.isprintable():
        text = " ".join(text.translate(CONTROLS).split())
    text = text.lstrip()[:LONGEST]
    # PBN writes each of these as two characters.
    while len(text) > LONGEST // 2 and len(text) + text.count('"') + text.count("\\") > LONGEST:
        text = text[:-1]
    return text.rstrip()


def holdings(hand: Iterable[Card]) -> list[str]:
    """The ranks held in spades, hearts, diamonds and clubs."""
    ranks = dict.fromkeys(SUITS, "")
    for rank, suit in map(tuple, hand):
        ranks[suit] += rank
    return list(ranks.values())
