"""The options of Hearts, its presets, and the pack that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tapete.core.cards import PACK, Card, without
from tapete.core.options import Option, Rules, Value, choice, common_options, conflict, flag

Direction = Literal["left", "right", "across", "left2", "right2", "hold"]

PASS_SIZE = 3
QUEEN: Card = "QS"


@dataclass(frozen=True, slots=True)
class HeartsRules(Rules):
    target: int = 100
    passing: tuple[Direction, ...] = ("left", "right", "across", "hold")
    moon: Literal["old", "new", "off"] = "old"
    queen_breaks_hearts: bool = False
    must_break_hearts: bool = True
    heart_lead_with_queen: bool = False
    first_trick_points: bool = False
    opening: Literal["club", "free"] = "club"
    bonus: Card | None = None
    moon_needs_bonus: bool = False
    scoring: Literal["classic", "maria", "spot"] = "classic"
    spare: Literal["remove", "kitty"] = "remove"
    removed_first: Card = "2D"

    @property
    def packs(self) -> int:
        return 2 if self.seats >= 6 else 1

    @property
    def hand_size(self) -> int:
        return 13 if self.seats == 2 else len(PACK) * self.packs // self.seats

    @property
    def spare_cards(self) -> int:
        """How many cards do not divide among the seats."""
        return len(PACK) * self.packs % self.seats

    @property
    def pack(self) -> tuple[Card, ...]:
        removable = dict.fromkeys((self.removed_first, "2C", "2D"))
        removed = list(removable)[: self.spare_cards] if self.spare == "remove" else []
        return without(PACK * self.packs, removed)

    def direction(self, deal: int) -> Direction:
        return self.passing[(deal - 1) % len(self.passing)]

    def receiver(self, deal: int, seat: int) -> int:
        steps = {"left": 1, "right": -1, "left2": 2, "right2": -2, "across": self.seats // 2}
        return (seat + steps.get(self.direction(deal), 0)) % self.seats


_CYCLES = (
    ("left", "right", "across", "hold"),
    ("left", "across", "right", "hold"),
    ("left", "right", "hold"),
    ("left", "right", "left2", "right2"),
    ("across", "hold"),
    ("left",),
    ("right",),
    ("hold",),
)

OPTIONS = (
    Option("target", "number", (50, 100, 200, 500)),
    *common_options(2, 10),
    Option("passing", "cycle", _CYCLES, ("left", "right", "across", "left2", "right2", "hold")),
    choice("moon", "old", "new", "off"),
    choice("scoring", "classic", "maria", "spot"),
    choice("bonus", "JD", "TD", optional=True),
    flag("moon_needs_bonus"),
    choice("opening", "club", "free"),
    flag("first_trick_points"),
    flag("must_break_hearts"),
    flag("queen_breaks_hearts"),
    flag("heart_lead_with_queen"),
    choice("spare", "remove", "kitty"),
    choice("removed_first", "2D", "2C"),
)

PRESETS: dict[str, dict[str, Value]] = {
    "classic": {},
    "short": {"target": 50},
    "jack": {"bonus": "JD"},
    "omnibus": {"bonus": "JD", "moon_needs_bonus": True},
    "spot": {"scoring": "spot", "target": 500},
    "black-maria": {
        "seats": 3,
        "removed_first": "2C",
        "passing": ("right",),
        "scoring": "maria",
        "opening": "free",
        "must_break_hearts": False,
        "first_trick_points": True,
    },
    "three": {"seats": 3},
    "five": {"seats": 5},
    "two": {"seats": 2},
    "cancellation": {"seats": 6, "passing": ("hold",), "opening": "free"},
}

_TWO_PACKS: dict[str, Any] = {"passing": ("hold",), "opening": "free", "spare": "kitty"}
_DEFAULTS_BY_SEATS: dict[int, dict[str, Any]] = {
    2: {"passing": ("across", "hold"), "moon": "off"},
    3: {"passing": ("left", "right", "hold")},
    4: {},
    5: {"passing": ("left", "right", "left2", "right2"), "spare": "kitty"},
}


def build(options: Mapping[str, Any]) -> HeartsRules:
    seats = options.get("seats", 4)
    rules = HeartsRules(**{"seats": seats, **_DEFAULTS_BY_SEATS.get(seats, _TWO_PACKS), **options})
    conflicts = (
        ("passing", "seats", "across" in rules.passing and seats % 2),
        ("passing", "seats", seats == 2 and {"left2", "right2"} & {*rules.passing}),
        ("moon", "seats", seats == 2 and rules.moon != "off"),
        ("opening", "seats", rules.packs == 2 and rules.opening == "club"),
        ("spare", "seats", rules.packs == 2 and rules.spare == "remove" and rules.spare_cards),
        ("moon_needs_bonus", "bonus", rules.moon_needs_bonus and not rules.bonus),
    )
    for one, other, holds in conflicts:
        if holds:
            raise conflict(rules, one, other)
    return rules
