"""Hand evaluation: the figures that a call can put limits on.

Each figure is plain arithmetic on the four holdings, so the same formula serves one hand and, in
`simulation/`, arrays of thousands.
"""

from collections.abc import Callable, Iterable
from functools import cache, reduce
from typing import Any, NamedTuple

from tapete.core.cards import SUITS, Card

HONOURS = "AKQJT"
HIGH_CARD_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}

# A figure's name, with any suits after colons as in `stop:H`, and its least and greatest value.
Limit = tuple[str, int, int]


class Holding(NamedTuple):
    """One suit of a hand."""

    length: int
    hcp: int
    ace: int
    king: int
    queen: int
    honours: int
    stop: int
    # What its shortness adds with four trumps, and with fewer.
    ruffs: int
    few_ruffs: int
    losers: int
    # In half tricks: what it takes in defence as a side suit, and as their trumps.
    quick: int
    trump_tricks: int


@cache
def holding(honours: frozenset[str], length: int) -> Holding:
    hcp = sum(HIGH_CARD_POINTS.get(rank, 0) for rank in honours)
    ace, king, queen = (int(rank in honours) for rank in "AKQ")
    stop = any(rank in honours and length > guards for guards, rank in enumerate("AKQJ"))
    # An unguarded honour and the shortness that bares it are not both counted.
    bare = hcp > 0 and not stop
    ruffs, few = (worth[length] - bare if length < 3 else 0 for worth in ((5, 3, 1), (3, 2, 1)))
    losers = sum(rank not in honours for rank in "AKQ"[:length])
    quick = 2 * ace + (king and length > 1) * (1 + (ace or queen)) + (ace and queen and not king)
    tricks = losers, min(quick, 4 if length < 6 else 2), _trump_tricks(honours, length)
    return Holding(length, hcp, ace, king, queen, len(honours), int(stop), ruffs, few, *tricks)


def _trump_tricks(honours: frozenset[str], length: int) -> int:
    """An honour that outlasts their higher ones is a trick, or half of one if it stands alone."""
    places = [place for place, rank in enumerate(HONOURS) if rank in honours]
    lasting = (place for place in places if place < length)
    return sum(2 if not p or p - 1 in places or p + 1 in places else 1 for p in lasting)


class Hands(dict[str, Any]):
    """Figures by name, worked out when first asked for.

    A set of the hands is an integer with a bit for each, and `everyone` has them all.
    """

    everyone = 1

    def __init__(self, suits: dict[str, Holding]) -> None:
        self.suits = suits

    def __missing__(self, name: str) -> Any:
        kind, *suits = name.split(":")
        self[name] = value = _FIGURES[kind](self, *(self.suits[suit] for suit in suits))
        return value

    def within(self, limit: Limit) -> int:
        name, least, most = limit
        return int(least <= self[name] <= most)

    def total(self, figure: Callable[[Holding], Any]) -> Any:
        return sum(map(figure, self.suits.values()))


class Hand(Hands):
    def __init__(self, cards: Iterable[Card]) -> None:
        ranks = dict.fromkeys(SUITS, "")
        for card in cards:
            ranks[card[1]] += card[0]
        self.lengths = {suit: len(held) for suit, held in ranks.items()}
        super().__init__(
            {s: holding(frozenset(HONOURS).intersection(r), len(r)) for s, r in ranks.items()}
        )
        self.hcp: int = self["hcp"]


def _longest(hands: Hands) -> Any:
    lengths = (suit.length for suit in hands.suits.values())
    return reduce(lambda one, other: one + (other - one) * (other > one), lengths)


def _two_longest(hands: Hands) -> Any:
    def at_least(cards: int) -> Any:
        suits = hands.total(lambda suit: suit.length >= cards)
        return 1 * (suits > 0) + (suits > 1)

    return sum(map(at_least, range(1, 14)))


def _support(hands: Hands, trumps: Holding) -> Any:
    """Shortness in place of length, and worth more with a fourth trump."""
    four = trumps.length >= 4
    ruffs = hands.total(lambda suit: suit.ruffs) - trumps.ruffs
    few_ruffs = hands.total(lambda suit: suit.few_ruffs) - trumps.few_ruffs
    return hands["hcp"] + few_ruffs + four * (ruffs - few_ruffs)


_FIGURES: dict[str, Callable[..., Any]] = {
    "hcp": lambda hands: hands.total(lambda suit: suit.hcp),
    "points": lambda hands: hands["hcp"] + hands.total(lambda s: (s.length - 4) * (s.length > 4)),
    "support": _support,
    "rule20": lambda hands: hands["hcp"] + hands["two-longest"],
    "rule15": lambda hands: hands["hcp"] + hands["length:S"],
    "losers": lambda hands: hands.total(lambda suit: suit.losers),
    "quick": lambda hands: hands.total(lambda suit: suit.quick),
    "defence": lambda hands, trumps: hands["quick"] - trumps.quick + trumps.trump_tricks,
    "trump-tricks": lambda _, trumps: trumps.trump_tricks,
    # Tricks that need no finesse and no establishing: aces, and kings that go with them.
    "top-tricks": lambda hands: hands.total(lambda suit: suit.ace * (1 + suit.king)),
    # Opposite partner's shortness, only the ace is of use.
    "wasted": lambda _, suit: suit.hcp - 4 * suit.ace,
    "aces": lambda hands: hands.total(lambda suit: suit.ace),
    "first-rounds": lambda hands: hands["aces"] + hands["voids"],
    "kings": lambda hands: hands.total(lambda suit: suit.king),
    # The answers to an ask, which give none and all alike.
    "aces-told": lambda hands: hands["aces"] % 4,
    "kings-told": lambda hands: hands["kings"] % 4,
    "keys": lambda hands, trumps: hands["aces"] + trumps.king,
    "side-kings": lambda hands, trumps: hands["kings"] - trumps.king,
    "keys-told": lambda hands, trumps: (hands["aces"] + trumps.king) % 3,
    "length": lambda _, suit: suit.length,
    "longer": lambda _, one, other: one.length - other.length,
    "longest": _longest,
    "two-longest": _two_longest,
    "is-longest": lambda hands, suit: suit.length == hands["longest"],
    "voids": lambda hands: hands.total(lambda suit: suit.length == 0),
    "short-suits": lambda hands: hands.total(lambda suit: suit.length < 2),
    "balanced": lambda hands: hands["short-suits"] + hands.total(lambda suit: suit.length < 3) < 2,
    "stop": lambda _, suit: suit.stop,
    "queen": lambda _, suit: suit.queen,
    "honours": lambda _, suit: suit.honours,
    "ace": lambda _, suit: suit.ace,
    "control": lambda _, suit: (suit.ace + suit.king > 0) | (suit.length < 2),
    "headed": lambda _, suit: suit.hcp >= 2,
    "solid": lambda _, suit: suit.ace + suit.king + suit.queen == 3,
    "feature": lambda _, suit: (suit.ace + suit.king > 0) & (suit.stop == 1),
    "fair": lambda _, suit: suit.honours >= 2,
    "good": lambda _, suit: (suit.ace + suit.king + suit.queen >= 2) | (suit.honours >= 3),
    "strong": lambda _, suit: (suit.ace + suit.king == 2) | (suit.honours >= 3),
}


def has(figure: str) -> Limit:
    return figure, 1, 1
