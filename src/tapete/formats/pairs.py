"""The ranking of a pairs event, from the boards of its file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tapete.core.errors import BadFile
from tapete.formats.board import Board, Hands, PairResult
from tapete.games.bridge import comparing

_SIDES = ("NS", "EW")


@dataclass(frozen=True, slots=True)
class Standing:
    # `NS` or `EW` where the pairs keep their direction, and empty where there is one ranking.
    direction: str
    rank: int
    pair: str
    names: str
    boards: int
    matchpoints: float
    percent: float


def standings(boards: Sequence[Board]) -> list[Standing]:
    outcomes = _outcomes(boards)
    if not outcomes:
        raise BadFile("file-no-results")
    north = {(outcome.board, outcome.ns) for outcome in outcomes}
    # A number on both sides of one board is two pairs: each direction counts from 1.
    two_series = any((outcome.board, outcome.ew) in north for outcome in outcomes)
    fixed = two_series or {o.ns for o in outcomes}.isdisjoint(o.ew for o in outcomes)
    fields = {"NS": (0,), "EW": (1,)} if fixed else {"": (0, 1)}
    marks, names = comparing.marks(outcomes), dict(_names(boards, two_series))
    return [
        Standing(
            direction,
            place.rank,
            place.pair,
            names.get((place.pair, direction if two_series else ""), ""),
            place.boards,
            place.points,
            place.percent,
        )
        for direction, sides in fields.items()
        for place in comparing.ranking(marks, sides)
    ]


def _outcomes(boards: Sequence[Board]) -> list[comparing.Outcome]:
    # Two sessions may both have a board 1, and a traveller may be repeated in each table's record.
    deals: dict[tuple[int | None, Hands], int] = {}
    found: dict[tuple[int, tuple[str, str]], comparing.Outcome] = {}
    # A file with travellers may also have a record for each table, which names no pairs.
    travelled = any(all(_pairs(line)) for board in boards for line in board.traveller)
    for board in boards:
        deal = deals.setdefault((board.number, board.hands), len(deals))
        for line in board.traveller if travelled else [_own_result(board)]:
            if all(pairs := _pairs(line)) and (line.score_ns is not None or line.percentages):
                awarded = line.percentages if line.score_ns is None else None
                outcome = comparing.Outcome(deal, *pairs, line.score_ns or 0, awarded)
                found[deal, pairs] = outcome
    return list(found.values())


def _pairs(line: PairResult) -> tuple[str, str]:
    return line.pairs[0] or line.names[0], line.pairs[1] or line.names[1]


def _own_result(board: Board) -> PairResult:
    north_south, east_west = (board.pairs[side] or _partners(board, side) for side in (0, 1))
    return PairResult((north_south, east_west), board.outcome, board.score_ns)


def _partners(board: Board, side: int) -> str:
    """In one order, whichever seats they take."""
    return " - ".join(sorted(filter(None, board.players[side::2])))


def _names(boards: Sequence[Board], two_series: bool) -> Iterator[tuple[tuple[str, str], str]]:
    for board in boards:
        own = board.pairs, (_partners(board, 0), _partners(board, 1))
        for pairs, names in (own, *((line.pairs, line.names) for line in board.traveller)):
            for side, pair, name in zip(_SIDES, pairs, names, strict=True):
                if pair and name:
                    yield (pair, side if two_series else ""), name
    for board in boards:
        for entrant in board.entrants:
            yield (entrant.pair, entrant.direction if two_series else ""), entrant.names
