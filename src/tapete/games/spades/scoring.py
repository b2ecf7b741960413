"""Contracts, nils and bags."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.core.game import Standing
from tapete.core.seats import best
from tapete.games.spades.rules import NIL, SpadesRules

BAG_LIMIT = 10
BAG_PENALTY = NIL_VALUE = 100
FLOOR = -200


@dataclass(frozen=True, slots=True)
class SideScore:
    contract: int
    nils: int
    # Taken in this deal, at a point each.
    new_bags: int
    bag_penalty: int
    # Carried over, apart from the score.
    bags: int
    total: int


@dataclass(frozen=True, slots=True)
class DealScore:
    bids: tuple[int, ...]
    tricks: tuple[int, ...]
    sides: tuple[SideScore, ...]


def score_deal(
    rules: SpadesRules, sheet: Sequence[DealScore], bids: tuple[int, ...], tricks: tuple[int, ...]
) -> DealScore:
    sides = []
    for side in (0, 1):
        players = list(zip(bids[side::2], tricks[side::2], strict=True))
        nil_tricks = [won for bid, won in players if bid == NIL]
        contract = sum(bid for bid, _ in players)
        extra = sum(won for bid, won in players if bid != NIL) - contract
        made = extra == 0 or (extra > 0 and rules.overtricks == "bags")
        for_contract = 10 * contract * (1 if made else -1)
        nils = sum(-NIL_VALUE if won else NIL_VALUE for won in nil_tricks)
        new_bags = extra * made + sum(nil_tricks)
        before = sheet[-1].sides[side] if sheet else SideScore(0, 0, 0, 0, 0, 0)
        tens, bags = divmod(before.bags + new_bags, BAG_LIMIT)
        penalty = -BAG_PENALTY * tens
        total = before.total + for_contract + nils + new_bags + penalty
        sides.append(SideScore(for_contract, nils, new_bags, penalty, bags, total))
    return DealScore(bids, tricks, tuple(sides))


def standing(rules: SpadesRules, sheet: Sequence[DealScore]) -> Standing:
    scores = tuple(side.total for side in sheet[-1].sides) * 2
    decided = (max(scores) >= rules.target or min(scores) <= FLOOR) and scores[0] != scores[1]
    over = decided or len(sheet) == rules.deals
    return Standing(len(sheet), scores, best(scores, lowest=False) if over else ())
