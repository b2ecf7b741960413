"""The themes, each as the start of an auction that the bots would bid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tapete.core.errors import unknown
from tapete.games.bridge.auction import Call


@dataclass(frozen=True, slots=True)
class Step:
    # A regular expression for the call. `{suit}` stands for the opening bid's suit.
    calls: str
    # The name of the meaning for which it must be chosen. None is any.
    meaning: str | None = None

    def allows(self, before: Sequence[Call], call: Call, meaning: str) -> bool:
        calls = self.calls.format(suit=before[0][1:] if before else "")
        return self.meaning in (None, meaning) and bool(re.fullmatch(calls, call))


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    # From the dealer's call.
    steps: tuple[Step, ...]
    # Whose lesson it is, in seats after the dealer.
    learner: int = 0
    # The switch of the convention card that it needs.
    switch: str | None = None
    # Whether the dealer's side must go on to a slam, with the other side silent.
    slam: bool = False


PASS = Step("P")
_ONE_NOTRUMP = Step("1NT", "notrump")
_ONE_OF_A_SUIT = Step("1[SHDC]", "opening")
_OVERCALL = Step("[12][SHDC]", "overcall")

THEMES = {
    theme.name: theme
    for theme in (
        Theme("notrump", (_ONE_NOTRUMP,)),
        Theme("stayman", (_ONE_NOTRUMP, PASS, Step("2C", "stayman"), PASS), learner=2),
        Theme("transfer", (_ONE_NOTRUMP, PASS, Step("2[DH]", "transfer"), PASS), 2, "transfers"),
        Theme("major-raise", (Step("1[SH]", "opening"), PASS, Step("[234]{suit}")), learner=2),
        Theme("weak-two", (Step("2[SHD]", "weak-two"),), switch="weak_twos"),
        Theme("preempt", (Step("3[SHDC]", "preempt"),)),
        Theme("strong-two", (Step("2C", "strong-two"), PASS)),
        Theme("overcall", (_ONE_OF_A_SUIT, _OVERCALL), learner=1),
        Theme("takeout-double", (_ONE_OF_A_SUIT, Step("X", "takeout-double")), learner=1),
        Theme("negative-double", (_ONE_OF_A_SUIT, _OVERCALL, Step("X", "negative-double")), 2),
        Theme("slam", (Step("1.*|2(C|NT)"),), learner=2, slam=True),
    )
}


def find_theme(name: str) -> Theme:
    if name not in THEMES:
        raise unknown("theme", name, THEMES)
    return THEMES[name]
