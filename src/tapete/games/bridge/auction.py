"""Calls, which of them are legal, and the contract that they lead to."""

from collections.abc import Sequence
from dataclasses import dataclass

Call = str

STRAINS = ("C", "D", "H", "S", "NT")
BIDS: tuple[Call, ...] = tuple(f"{level}{strain}" for level in range(1, 8) for strain in STRAINS)
PASS, DOUBLE, REDOUBLE = "P", "X", "XX"
RANK = {bid: rank for rank, bid in enumerate(BIDS)}


@dataclass(frozen=True, slots=True)
class Contract:
    level: int
    strain: str
    # 0, 1 when doubled, 2 when redoubled.
    doubled: int
    declarer: int

    @property
    def dummy(self) -> int:
        return (self.declarer + 2) % 4

    @property
    def trumps(self) -> str | None:
        return None if self.strain == "NT" else self.strain


def last_bid(calls: Sequence[Call]) -> int | None:
    """The place in the auction of its highest bid."""
    return next((at for at in reversed(range(len(calls))) if calls[at] in RANK), None)


def is_over(calls: Sequence[Call]) -> bool:
    return len(calls) >= 4 and all(call == PASS for call in calls[-3:])


def legal_calls(calls: Sequence[Call]) -> tuple[Call, ...]:
    at = last_bid(calls)
    if at is None:
        return (PASS, *BIDS)
    since, theirs = calls[at:], (len(calls) - at) % 2 == 1
    double = (DOUBLE,) if theirs and DOUBLE not in since else ()
    redouble = (REDOUBLE,) if not theirs and DOUBLE in since and REDOUBLE not in since else ()
    return (PASS, *double, *redouble, *BIDS[RANK[calls[at]] + 1 :])


def contract_of(calls: Sequence[Call], dealer: int) -> Contract | None:
    at = last_bid(calls)
    if at is None:
        return None
    strain = calls[at][1:]
    first = next(n for n in range(at % 2, at + 1, 2) if calls[n] in RANK and calls[n][1:] == strain)
    doubled = (DOUBLE in calls[at:]) + (REDOUBLE in calls[at:])
    return Contract(int(calls[at][0]), strain, doubled, (dealer + first) % 4)
