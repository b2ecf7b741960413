"""Par: where the auction ends if both sides see all the cards and double whatever fails."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tapete.formats.board import Outcome
from tapete.games.bridge.auction import BIDS

# By strain, the tricks of each declarer.
TrickTable = Mapping[str, Sequence[int]]


@dataclass(frozen=True, slots=True)
class ParContract:
    contract: str
    declarers: tuple[int, ...]
    tricks: int


@dataclass(frozen=True, slots=True)
class Par:
    score_ns: int
    # The lowest in each strain that reaches it. Empty where the board is passed out.
    contracts: tuple[ParContract, ...]


def par(table: TrickTable, dealer: int, vulnerable: str) -> Par:
    """The dealer matters only where the side that bids first keeps the contract."""
    # All of these are by side and then by bid, and a score is that side's own.
    contracts = [[_best(table, bid, side) for bid in BIDS] for side in (0, 1)]
    scores = [[_score(contract, vulnerable) for contract in side] for side in contracts]
    worth = [list(side) for side in scores]
    for bid in reversed(range(len(BIDS) - 1)):
        for side in (0, 1):
            worth[side][bid] = min(scores[side][bid], -max(worth[1 - side][bid + 1 :]))
    result = 0
    for seat in reversed(range(dealer, dealer + 4)):
        result = max(max(worth[seat % 2]), -result)
    score_ns = -result if dealer % 2 else result
    lowest: dict[str, ParContract] = {}
    for side, own in enumerate((score_ns, -score_ns)):
        for bid, contract in enumerate(contracts[side]):
            # The auction ends here only if no higher bid, if left in, pays the others better.
            final = max(scores[1 - side][bid + 1 :], default=-own) <= -own
            if scores[side][bid] == own and final:
                lowest.setdefault(BIDS[bid][1:], contract)
    return Par(score_ns, tuple(lowest.values()))


def _best(table: TrickTable, bid: str, side: int) -> ParContract:
    by_seat = table[bid[1:]]
    tricks = max(by_seat[side], by_seat[side + 2])
    declarers = tuple(seat for seat in (side, side + 2) if by_seat[seat] == tricks)
    return ParContract(bid + "X" * (tricks < int(bid[0]) + 6), declarers, tricks)


def _score(contract: ParContract, vulnerable: str) -> int:
    declarer = contract.declarers[0]
    score_ns = Outcome(contract.contract, declarer, contract.tricks).score_ns(vulnerable)
    assert score_ns is not None
    return -score_ns if declarer % 2 else score_ns
