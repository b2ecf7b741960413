"""Auction patterns, as `systems/README.md` describes them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tapete.games.bridge.auction import DOUBLE, PASS, RANK, Call

Bindings = Mapping[str, str]

VARIABLES = {"M": "HS", "W": "HS", "m": "CD", "n": "CD"} | dict.fromkeys("xyzw", "CDHS")
# The levels that a bid skips.
JUMPS = {"=": 0, "^": 1, "J": 2}
_BID = re.compile(r"([1-7]+|[_=^J])([CDHSNMWmnxyzw*])")
_OTHERS = {"P": (PASS,), "X": (DOUBLE,), "XX": ("XX",), "~": (PASS, DOUBLE)}


@dataclass(frozen=True, slots=True)
class Pattern:
    parts: tuple[str, ...]
    # Whether anything may come before it, rather than only passes.
    floating: bool

    @staticmethod
    def read(text: str) -> "Pattern":
        parts = text.split()
        floating = parts[:1] == ["..."]
        for part in parts[floating:]:
            if part != "?" and part not in _OTHERS and not _BID.fullmatch(part):
                raise ValueError(f"{part} in the pattern {text}")
        return Pattern(tuple(parts[floating:]), floating)

    def has_outline(self, outline: Sequence[str]) -> bool:
        """Whether it could match an auction whose bids are each written `bid`."""
        start = len(outline) - len(self.parts)
        return (start == 0 or (start > 0 and self.floating)) and all(
            part == "?" or call in _OTHERS.get(part, ("bid",))
            for part, call in zip(self.parts, outline[start:], strict=True)
        )

    def match(self, calls: Sequence[Call]) -> Bindings | None:
        """`calls` starts at the opening bid, and has this pattern's outline."""
        bound: dict[str, str] = {}
        for at, part in enumerate(self.parts, start=len(calls) - len(self.parts)):
            if part != "?" and part not in _OTHERS and not _is_bid(part, calls, at, bound):
                return None
        return bound


def _is_bid(part: str, calls: Sequence[Call], at: int, bound: dict[str, str]) -> bool:
    call, levels, wanted = calls[at], part[:-1], part[-1]
    if levels in JUMPS:
        below = max((RANK.get(earlier, -1) for earlier in calls[:at]), default=-1)
        if (RANK[call] - below - 1) // 5 != JUMPS[levels]:
            return False
    elif levels != "_" and call[0] not in levels:
        return False
    strain = call[1]
    if wanted not in VARIABLES:
        return wanted in ("*", strain)
    if wanted not in bound and strain in VARIABLES[wanted] and strain not in bound.values():
        bound[wanted] = strain
    return bound.get(wanted) == strain


def completions(bound: Bindings, wanted: Sequence[str]) -> Iterator[Bindings]:
    """Every way to give the wanted variables suits that no other variable has."""
    free = next((name for name in wanted if name not in bound), None)
    if free is None:
        yield bound
        return
    for suit in VARIABLES[free]:
        if suit not in bound.values():
            yield from completions({**bound, free: suit}, wanted)
