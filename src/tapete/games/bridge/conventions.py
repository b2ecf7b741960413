"""A partnership's convention card: its system, and the switches that it may change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from tapete.core.errors import BadRules
from tapete.core.options import Effect, Option, choice, flag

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
    minor_transfers: bool = False
    smolen: bool = False
    two_way_checkback: bool = False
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
            smolen=True,
        ),
        Conventions(
            system="five-card-major",
            keycard=True,
            splinters=True,
            drury=True,
            checkback=True,
            minor_transfers=True,
            smolen=True,
            notrump_defence="landy",
        ),
    )
}
# The switches that a system cannot do without, and which therefore keep its default.
FIXED = {"five-card-major": ("transfers", "weak_twos")}

_CHOICES = {
    "notrump": tuple(NOTRUMPS),
    "notrump_defence": ("natural", "landy", "multi-landy", "cappelletti"),
}


def values(system: str, prefix: str = "") -> dict[str, Any]:
    """A system's card as options, each with a prefix such as `ns_`."""
    card = SYSTEMS[system]
    spelt = card._asdict() | {"notrump": "{}-{}".format(*card.notrump)}
    return {prefix + name: value for name, value in spelt.items()}


def read(given: Mapping[str, Any]) -> Conventions:
    return Conventions(**{**given, "notrump": NOTRUMPS[given["notrump"]]})


def check(given: Mapping[str, Any], prefix: str = "") -> None:
    """Refuses a switch that the card's system cannot take."""
    system = given[f"{prefix}system"]
    for name in FIXED.get(system, ()):
        if (value := given[prefix + name]) != values(system)[name]:
            switch = {"one": prefix + name, "one_value": str(value), "other": f"{prefix}system"}
            raise BadRules("options-conflict", **switch, other_value=system)


def options(prefix: str) -> list[Option]:
    """The system, and then its switches."""
    effects = {}
    for system in SYSTEMS:
        defaults = values(system, prefix)
        del defaults[f"{prefix}system"]
        effects[system] = Effect(defaults, tuple(prefix + name for name in FIXED.get(system, ())))
    switches = [
        choice(prefix + name, *_CHOICES[name]) if name in _CHOICES else flag(prefix + name)
        for name in Conventions._fields
        if name != "system"
    ]
    return [replace(choice(f"{prefix}system", *SYSTEMS), effects=effects), *switches]
