"""A partnership's convention card: its system, and the switches that it may change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tapete.core.options import Option, choice, flag

SIDES = ("ns", "ew")
NOTRUMPS = {"12-14": (12, 14), "14-16": (14, 16), "15-17": (15, 17), "16-18": (16, 18)}


class Conventions(NamedTuple):
    """It binds only the bots, and says how every call is read. The defaults are SAYC's."""

    notrump: tuple[int, int] = (15, 17)
    transfers: bool = True
    weak_twos: bool = True
    keycard: bool = False
    system: str = "sayc"
    splinters: bool = False
    inverted_minors: bool = False
    drury: bool = False
    checkback: bool = False
    lebensohl: bool = False
    bergen: bool = False
    support_doubles: bool = False
    notrump_defence: str = "natural"


SYSTEMS = {
    card.system: card
    for card in (
        Conventions(),
        Conventions(
            system="two-over-one",
            keycard=True,
            splinters=True,
            inverted_minors=True,
            drury=True,
            checkback=True,
            lebensohl=True,
        ),
        Conventions(
            system="five-card-major",
            keycard=True,
            drury=True,
            checkback=True,
            notrump_defence="landy",
        ),
    )
}
# The switches that a system cannot do without, and which therefore keep its default.
FIXED = {"five-card-major": ("transfers", "weak_twos")}

_CHOICES = {
    "system": tuple(SYSTEMS),
    "notrump": tuple(NOTRUMPS),
    "notrump_defence": ("natural", "landy", "multi-landy", "cappelletti"),
}


def options(side: str) -> list[Option]:
    names = sorted(Conventions._fields, key=lambda name: name != "system")
    return [
        choice(f"{side}_{name}", *_CHOICES[name]) if name in _CHOICES else flag(f"{side}_{name}")
        for name in names
    ]


def defaults(given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option of both cards, as the systems that are given set them."""
    return {
        f"{side}_{name}": "{}-{}".format(*value) if name == "notrump" else value
        for side in SIDES
        for name, value in SYSTEMS[given.get(f"{side}_system", "sayc")]._asdict().items()
    }
