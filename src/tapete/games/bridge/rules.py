"""The options of bridge, and who deals and is vulnerable where the board decides it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from tapete.core.options import Effect, Option, Rules, choice, conflict, flag
from tapete.games.bridge import conventions
from tapete.games.bridge.conventions import NOTRUMPS, SIDES, Conventions

# For North-South and for East-West.
Vulnerable = tuple[bool, bool]

_VULNERABLE: dict[str, Vulnerable] = {
    "None": (False, False),
    "NS": (True, False),
    "EW": (False, True),
    "All": (True, True),
}
_DEALS = {"rubber": None, "chicago": 4, "duplicate": 8}


@dataclass(frozen=True, slots=True)
class BridgeRules(Rules):
    scoring: Literal["rubber", "chicago", "duplicate"] = "rubber"
    honours: bool = True
    board: int = 1
    # On the first board of a duplicate match.
    vulnerable: str = "None"
    ns_system: str = "sayc"
    ns_notrump: str = "15-17"
    ns_transfers: bool = True
    ns_weak_twos: bool = True
    ns_keycard: bool = False
    ns_splinters: bool = False
    ns_inverted_minors: bool = False
    ns_drury: bool = False
    ns_checkback: bool = False
    ns_lebensohl: bool = False
    ns_bergen: bool = False
    ns_support_doubles: bool = False
    ns_minor_transfers: bool = False
    ns_smolen: bool = False
    ns_two_way_checkback: bool = False
    ns_notrump_defence: str = "natural"
    ew_system: str = "sayc"
    ew_notrump: str = "15-17"
    ew_transfers: bool = True
    ew_weak_twos: bool = True
    ew_keycard: bool = False
    ew_splinters: bool = False
    ew_inverted_minors: bool = False
    ew_drury: bool = False
    ew_checkback: bool = False
    ew_lebensohl: bool = False
    ew_bergen: bool = False
    ew_support_doubles: bool = False
    ew_minor_transfers: bool = False
    ew_smolen: bool = False
    ew_two_way_checkback: bool = False
    ew_notrump_defence: str = "natural"
    # What the bots play for. A rubber ignores it, and is played for its own points.
    goal: Literal["imps", "matchpoints"] = "imps"

    @property
    def plays_for_matchpoints(self) -> bool:
        return self.goal == "matchpoints" and self.scoring != "rubber"

    def conventions(self, seat: int) -> Conventions:
        side = SIDES[seat % 2]
        notrump, *switches = (getattr(self, f"{side}_{name}") for name in Conventions._fields)
        return Conventions(NOTRUMPS[notrump], *switches)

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
    replace(choice("scoring", *_DEALS), effects={"rubber": Effect(hides=("goal",))}),
    Option("deals", "number", (None, 1, 2, 4, 8, 12, 16), optional=True),
    flag("honours"),
    Option("seats", "number", least=4, most=4),
    Option("first", "number", least=0, most=3),
    Option("board", "number"),
    Option("vulnerable", "choice", names=tuple(_VULNERABLE), optional=True),
    choice("goal", "imps", "matchpoints"),
    *(option for side in SIDES for option in conventions.options(f"{side}_")),
)


def build(options: Mapping[str, Any]) -> BridgeRules:
    scoring, board = options["scoring"], options.get("board", 1)
    ns, ew = (conventions.values(options.get(f"{s}_system", "sayc"), f"{s}_") for s in SIDES)
    given = {
        **ns,
        **ew,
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
    for side in SIDES:
        conventions.check(given, f"{side}_")
    return rules
