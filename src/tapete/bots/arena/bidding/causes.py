"""Why a board was lost. The first rule that fits names the cause: see docs/arena.md."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tapete.bots.arena.bidding.board import Auction, Board
from tapete.games.bridge.scoring import trick_points

CAUSES = ("missed game", "missed slam", "overbid", "wrong strain", "sold out", "doubled", "other")

_PART_SCORE, _GAME, _SMALL_SLAM, _GRAND_SLAM = range(4)


@dataclass(slots=True)
class Swings:
    """For A. Those that A wins are B's losses to the same cause."""

    boards_lost: int = 0
    imps_lost: int = 0
    boards_won: int = 0
    imps_won: int = 0


def by_cause(boards: Iterable[Board]) -> dict[str, Swings]:
    totals = {name: Swings() for name in CAUSES}
    for board in boards:
        if swing := board.swing:
            total = totals[cause(board)]
            total.boards_lost += swing < 0
            total.imps_lost += max(0, -swing)
            total.boards_won += swing > 0
            total.imps_won += max(0, swing)
    return totals


def cause(board: Board) -> str:
    """The mistake of the side that lost a board with a swing."""
    first, second = map(_undoubled, board.tables)
    if replace(board, tables=(first, second)).swing / board.swing < 0.5:
        return "doubled"
    loser = int(board.swing > 0)
    own: list[Auction] = []
    theirs: list[Auction] = []
    for number, table in enumerate((first, second)):
        if table.contract:
            (own if (table.contract.declarer + number) % 2 == loser else theirs).append(table)
    if not theirs:
        return "overbid"
    if len(theirs) == 2:
        return "sold out"
    if _makes(theirs[0]) and _zone(theirs[0]) > max(map(_zone, own), default=_PART_SCORE):
        return "missed game" if _zone(theirs[0]) == _GAME else "missed slam"
    return _with_the_same_cards(own[0], theirs[0]) if own else "sold out"


def _with_the_same_cards(own: Auction, theirs: Auction) -> str:
    assert own.contract is not None
    assert theirs.contract is not None
    same_strain = own.contract.strain == theirs.contract.strain
    higher = own.contract.level > theirs.contract.level
    if not _makes(own) and (higher if same_strain else _zone(own) > _zone(theirs)):
        return "overbid"
    return "other" if same_strain else "wrong strain"


def _undoubled(table: Auction) -> Auction:
    return replace(table, contract=table.contract and replace(table.contract, doubled=0))


def _makes(table: Auction) -> bool:
    return table.contract is not None and (table.tricks or 0) >= table.contract.level + 6


def _zone(table: Auction) -> int:
    """The bonus that the contract plays for."""
    assert table.contract is not None
    if table.contract.level >= 6:
        return _SMALL_SLAM if table.contract.level == 6 else _GRAND_SLAM
    return _GAME if trick_points(table.contract) >= 100 else _PART_SCORE
