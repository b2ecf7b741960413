"""What a contract scores, and the sheet that the deals add up to."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tapete.core.cards import Card
from tapete.games.bridge.auction import Contract
from tapete.games.bridge.rules import BridgeRules, Vulnerable

Reason = Literal[
    "tricks", "overtricks", "undertricks", "doubled", "slam", "honours",
    "part-score", "game", "rubber", "unfinished",
]  # fmt: skip

_GAME = 100
_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


@dataclass(frozen=True, slots=True)
class Honours:
    side: int
    points: int


@dataclass(frozen=True, slots=True)
class Result:
    """A deal, as much as its score depends on. With no contract it was passed out."""

    contract: Contract | None
    tricks: int = 0
    honours: Honours | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One figure on the sheet. Only `tricks` go below the line, under game number `game`."""

    deal: int
    side: int
    points: int
    reason: Reason
    game: int


@dataclass(frozen=True, slots=True)
class Sheet:
    results: tuple[Result, ...] = ()
    entries: tuple[Entry, ...] = ()
    # The side that won each game of a rubber.
    games: tuple[int, ...] = ()
    over: bool = False

    def total(self, side: int) -> int:
        return sum(entry.points for entry in self.entries if entry.side == side)

    def part_score(self, side: int) -> int:
        below = (e for e in self.entries if e.reason == "tricks" and e.game == len(self.games))
        return sum(entry.points for entry in below if entry.side == side)


def trick_points(contract: Contract) -> int:
    plain = contract.level * _per_trick(contract) + 10 * (contract.strain == "NT")
    return plain << contract.doubled


def _per_trick(contract: Contract) -> int:
    return 20 if contract.strain in "CD" else 30


def items(contract: Contract, tricks: int, vulnerable: bool) -> Iterator[tuple[Reason, int]]:
    """What declarer scores under any method. Undertricks are negative."""
    extra, doubled = tricks - contract.level - 6, contract.doubled
    if extra < 0:
        steps = (200, 300) if vulnerable else (100, 200, 200, 300)
        costs = [steps[min(trick, len(steps) - 1)] * doubled for trick in range(-extra)]
        yield "undertricks", -sum(costs) if doubled else extra * (100 if vulnerable else 50)
        return
    yield "tricks", trick_points(contract)
    if extra:
        yield "overtricks", extra * ((200 if vulnerable else 100) * doubled or _per_trick(contract))
    if doubled:
        yield "doubled", 50 * doubled
    if contract.level >= 6:
        yield "slam", (750 if vulnerable else 500) * (contract.level - 5)


def _bonus(contract: Contract, vulnerable: bool) -> tuple[Reason, int]:
    if trick_points(contract) < _GAME:
        return "part-score", 50
    return "game", 500 if vulnerable else 300


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """For declarer's side."""
    score = sum(points for _, points in items(contract, tricks, vulnerable))
    return score + _bonus(contract, vulnerable)[1] if score > 0 else score


def imps(difference: float) -> int:
    return bisect_right(_IMP_STEPS, abs(difference)) * (1 if difference > 0 else -1)


def honours_in(hands: Sequence[Sequence[Card]], contract: Contract) -> Honours | None:
    trumps = contract.trumps
    wanted = {rank + trumps for rank in "AKQJT"} if trumps else {"A" + suit for suit in "SHDC"}
    for seat, hand in enumerate(hands):
        if (held := len(wanted.intersection(hand))) >= 4:
            return Honours(seat % 2, 150 if held == len(wanted) else 100)
    return None


def vulnerability(rules: BridgeRules, sheet: Sheet) -> Vulnerable:
    """For the next deal."""
    if rules.scoring == "rubber":
        return 0 in sheet.games, 1 in sheet.games
    return rules.fixed_vulnerability(len(sheet.results) + 1)


def add(rules: BridgeRules, sheet: Sheet, result: Result) -> Sheet:
    contract, games = result.contract, sheet.games
    won: list[tuple[int, Reason, int]] = []
    if contract:
        side = contract.declarer % 2
        vulnerable = vulnerability(rules, sheet)[side]
        for reason, points in items(contract, result.tricks, vulnerable):
            won.append((side if points > 0 else 1 - side, reason, abs(points)))
        made = result.tricks >= contract.level + 6
        if result.honours and rules.honours:
            won.append((result.honours.side, "honours", result.honours.points))
        if made and rules.scoring != "rubber":
            won.append((side, *_bonus(contract, vulnerable)))
        elif made and sheet.part_score(side) + trick_points(contract) >= _GAME:
            games = (*games, side)
            if games.count(side) == 2:
                won.append((side, "rubber", 700 if len(games) == 2 else 500))
    deal = len(sheet.results) + 1
    entries = tuple(Entry(deal, to, points, why, len(sheet.games)) for to, why, points in won)
    decided = len(games) > len(set(games))
    sheet = Sheet((*sheet.results, result), sheet.entries + entries, games, decided)
    return stop(rules, sheet) if deal == rules.deals and not decided else sheet


def stop(rules: BridgeRules, sheet: Sheet) -> Sheet:
    """End the match here. An unfinished rubber pays for an only game and an only part-score."""
    bonuses = []
    if rules.scoring == "rubber":
        partials = tuple(side for side in (0, 1) if sheet.part_score(side))
        for sides, points in ((sheet.games, 300), (partials, 100)):
            if len(sides) == 1:
                deal, game = len(sheet.results), len(sheet.games)
                bonuses.append(Entry(deal, sides[0], points, "unfinished", game))
    return Sheet(sheet.results, (*sheet.entries, *bonuses), sheet.games, over=True)


def totals(rules: BridgeRules, sheet: Sheet) -> tuple[int, ...]:
    north, east = sheet.total(0), sheet.total(1)
    return ((north, east) if rules.scoring == "rubber" else (north - east, east - north)) * 2
