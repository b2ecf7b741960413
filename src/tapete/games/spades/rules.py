"""The options of Spades."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tapete.core.options import Option, Rules, choice, common_options

TRUMPS = "S"
TRICKS = 13
NIL = 0


@dataclass(frozen=True, slots=True)
class SpadesRules(Rules):
    target: int = 500
    overtricks: Literal["bags", "set"] = "bags"


OPTIONS = (
    Option("target", "number", (200, 300, 500)),
    choice("overtricks", "bags", "set"),
    *common_options(4, 4),
)


def build(options: Mapping[str, Any]) -> SpadesRules:
    return SpadesRules(**{"seats": 4, **options})
