"""The options of Cuadrado, and what its cards are worth and can do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tapete.core.cards import JOKER, PACK, RANKS, Card
from tapete.core.options import Option, Rules, choice, common_options, flag

Power = Literal["peek", "swap", "open-swap"]

FULL_PACK = (*PACK, JOKER, JOKER)
SQUARE = 4
# The bottom row, which each seat sees once.
SEEN_SLOTS = (2, 3)

_POINTS = {rank: points for points, rank in enumerate(RANKS[:8], start=2)} | {
    "A": 1,
    "T": 10,
    "J": 10,
    "Q": 11,
    "K": 12,
}
_POWERS: dict[str, Power] = {"9": "peek", "J": "swap", "Q": "open-swap"}
POINTS = {card: _POINTS[card[0]] for card in PACK} | {"KH": -5, "KD": -5, JOKER: -1}


@dataclass(frozen=True, slots=True)
class CuadradoRules(Rules):
    queen: Literal["public", "private"] = "public"
    swapped_powers: bool = False
    retry_after_miss: bool = False


OPTIONS = (
    *(option for option in common_options(2, 6) if option.name != "deals"),
    Option("deals", "number", (1, 2, 3, 4, 5, 8), optional=True),
    choice("queen", "public", "private"),
    flag("swapped_powers"),
    flag("retry_after_miss"),
)


def build(options: Mapping[str, Any]) -> CuadradoRules:
    return CuadradoRules(**{"seats": 4, **options, "deals": options.get("deals") or 1})


def rank(card: Card) -> str:
    """What a snap must match. A joker's notation starts like a jack's, and is no jack."""
    return card if card == JOKER else card[0]


def power_of(card: Card) -> Power | None:
    return _POWERS.get(rank(card))
