"""The options of bridge, and who deals and is vulnerable where the board decides it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tapete.core.options import Option, Rules, choice, conflict, flag

# For North-South and for East-West.
Vulnerable = tuple[bool, bool]

_VULNERABLE: dict[str, Vulnerable] = {
    "None": (False, False),
    "NS": (True, False),
    "EW": (False, True),
    "All": (True, True),
}
_DEALS = {"rubber": None, "chicago": 4, "duplicate": 8}
_NOTRUMPS = {"12-14": (12, 14), "14-16": (14, 16), "15-17": (15, 17), "16-18": (16, 18)}


class Conventions(NamedTuple):
    """A partnership's card. It binds only the bots, and says how every call is read."""

    notrump: tuple[int, int] = (15, 17)
    transfers: bool = True
    weak_twos: bool = True
    keycard: bool = False


@dataclass(frozen=True, slots=True)
class BridgeRules(Rules):
    scoring: Literal["rubber", "chicago", "duplicate"] = "rubber"
    honours: bool = True
    board: int = 1
    # On the first board of a duplicate match.
    vulnerable: str = "None"
    ns_notrump: str = "15-17"
    ns_transfers: bool = True
    ns_weak_twos: bool = True
    ns_keycard: bool = False
    ew_notrump: str = "15-17"
    ew_transfers: bool = True
    ew_weak_twos: bool = True
    ew_keycard: bool = False

    def conventions(self, seat: int) -> Conventions:
        side = ("ns", "ew")[seat % 2]
        notrump, *switches = (getattr(self, f"{side}_{name}") for name in Conventions._fields)
        return Conventions(_NOTRUMPS[notrump], *switches)

    def dealer(self, deal: int) -> int:
        if self.scoring == "duplicate" and deal > 1:
            return (self.board + deal - 2) % 4
        return self.first_in(deal)

    def fixed_vulnerability(self, deal: int) -> Vulnerable:
        """Where it does not depend on the score, as it does in a rubber."""
        if self.scoring == "duplicate":
            return _VULNERABLE[self.vulnerable if deal == 1 else on_board(self.board + deal - 1)]
        dealers = ("NS", "EW")[self.dealer(deal) % 2]
        return _VULNERABLE[("None", dealers, dealers, "All")[(deal - 1) % 4]]


def on_board(board: int) -> str:
    """The four states in turn, starting one later in each group of four boards."""
    return list(_VULNERABLE)[(board - 1 + (board - 1) // 4) % 4]


OPTIONS = (
    choice("scoring", "rubber", "chicago", "duplicate"),
    Option("deals", "number", (None, 1, 2, 4, 8, 12, 16), optional=True),
    flag("honours"),
    Option("seats", "number", least=4, most=4),
    Option("first", "number", least=0, most=3),
    Option("board", "number"),
    Option("vulnerable", "choice", names=tuple(_VULNERABLE), optional=True),
    *(
        choice(f"{side}_{name}", *_NOTRUMPS) if name == "notrump" else flag(f"{side}_{name}")
        for side in ("ns", "ew")
        for name in Conventions._fields
    ),
)


def build(options: Mapping[str, Any]) -> BridgeRules:
    scoring, board = options["scoring"], options.get("board", 1)
    given = {
        "seats": 4,
        "first": (board - 1) % 4,
        "honours": scoring == "rubber",
        **options,
        "deals": options.get("deals") or _DEALS[scoring],
        "vulnerable": str(options.get("vulnerable", on_board(board))),
    }
    rules = BridgeRules(**given)
    if rules.honours and scoring != "rubber":
        raise conflict(rules, "honours", "scoring")
    if scoring != "duplicate" and (board, rules.vulnerable) != (1, "None"):
        raise conflict(rules, "board" if board != 1 else "vulnerable", "scoring")
    return rules
