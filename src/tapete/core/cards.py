"""A card is its notation: rank then suit. Equal cards of two packs are equal strings."""

from collections.abc import Iterable

from tapete.core.errors import BadNotation, quoted

Card = str

RANKS = "23456789TJQKA"
SUITS = "SHDC"
JOKER: Card = "JK"
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in reversed(RANKS))

_ORDER = {card: place for place, card in enumerate((*PACK, JOKER))}
_HEIGHT = {rank: height for height, rank in enumerate(RANKS, start=2)}
# Phones add a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def height(card: Card) -> int:
    """2 to 14, ace high."""
    return _HEIGHT[card[0]]


def of_suit(cards: Iterable[Card], suit: str) -> list[Card]:
    return [card for card in cards if card[1] == suit]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Spades, hearts, diamonds, clubs, each from the ace down."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` less one copy of each card in `gone`."""
    kept = list(cards)
    for card in gone:
        kept.remove(card)
    return tuple(kept)


def parse_card(text: object) -> Card:
    """Read `QS`, `qs`, `Q♠`, `10H` or `JK`."""
    if isinstance(text, str):
        if type(text) is str and text in _ORDER:
            return text
        card = text.strip().upper().translate(_SYMBOLS).replace("10", "T")
        if card in _ORDER:
            return card
    raise BadNotation("bad-card", text=quoted(text))
