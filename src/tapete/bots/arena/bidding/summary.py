"""What a bidding contest adds to the report: the IMPs by cause, and the worst boards."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tapete.bots.arena.bidding.board import Auction, Board
from tapete.bots.arena.bidding.causes import by_cause, cause

_SEATS = "NESW"


def summary(boards: Mapping[int, Board], worst: int, only: str | None) -> dict[str, Any]:
    lost = sorted(
        (board.swing, deal)
        for deal, board in boards.items()
        if board.swing < 0 and only in (None, cause(board))
    )
    return {
        "causes": {name: asdict(swings) for name, swings in by_cause(boards.values()).items()},
        "worst": [_described(deal, boards[deal]) for _, deal in lost[:worst]],
    }


def _described(deal: int, board: Board) -> dict[str, object]:
    ns, ew = board.vulnerable
    return {
        "number": deal,
        "imps": board.swing,
        "cause": cause(board),
        "dealer": _SEATS[board.dealer],
        "vulnerable": ("None", "NS", "EW", "All")[ns + 2 * ew],
        "deal": f"N:{' '.join(board.hands)}",
        "tables": [
            {"ns": side, **_result(table), "score_ns": board.score_ns(table)}
            for side, table in zip("AB", board.tables, strict=True)
        ],
    }


def _result(table: Auction) -> dict[str, object]:
    c = table.contract
    return {
        "auction": table.calls,
        "contract": f"{c.level}{c.strain}{'X' * c.doubled}" if c else "Pass",
        "declarer": _SEATS[c.declarer] if c else None,
        "tricks": table.tricks,
    }
