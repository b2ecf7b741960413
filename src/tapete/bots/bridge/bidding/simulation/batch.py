"""Many hands at once. A holding is coded as one number, from its honours and its length."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tapete.bots.bridge.bidding.hand import HONOURS, Hands, Holding, Limit, holding
from tapete.core.cards import SUITS, Card

# By suit and then by hand; for whole deals, by seat first.
Codes = NDArray[np.intp]
Floats = NDArray[np.float64]

# A code is the length times this, plus a bit for each honour.
LENGTH_STEP = 1 << len(HONOURS)


def honour_bit(card: Card) -> int:
    return 1 << HONOURS.index(card[0]) if card[0] in HONOURS else 0


def coded(cards: Sequence[Card]) -> list[int]:
    return [sum(LENGTH_STEP + honour_bit(c) for c in cards if c[1] == suit) for suit in SUITS]


@cache
def holdings() -> Holding:
    """Each field is an array, to be indexed by codes."""
    every = (
        holding(frozenset(rank for bit, rank in enumerate(HONOURS) if bits >> bit & 1), length)
        for length in range(14)
        for bits in range(LENGTH_STEP)
    )
    return Holding(*np.array(list(every), dtype=np.int16).T.copy())


class Batch(Hands):
    def __init__(self, codes: Codes) -> None:
        fields = [np.asarray(field)[codes] for field in holdings()]
        super().__init__({s: Holding(*(field[n] for field in fields)) for n, s in enumerate(SUITS)})
        self.size = codes.shape[1]
        self.everyone = (1 << self.size) - 1
        self._sets: dict[Limit, int] = {}

    def within(self, limit: Limit) -> int:
        found = self._sets.get(limit)
        if found is None:
            name, least, most = limit
            bits = np.packbits((least <= self[name]) & (self[name] <= most), bitorder="little")
            found = self._sets[limit] = int.from_bytes(bits.tobytes(), "little")
        return found

    def flags(self, among: int) -> NDArray[np.bool_]:
        packed = np.frombuffer(among.to_bytes(self.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=self.size, bitorder="little").view(np.bool_)
