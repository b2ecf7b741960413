"""Who meets whom. Every table plays the same boards in a round, so no board is ever skipped."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from pydantic import TypeAdapter

from tapete.core.plain import plain
from tapete.games.bridge.scoring import Result
from tapete.room.tournaments.bridge.boards import rules_of
from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.movement import Movement

Format = Literal["teams", "fixed", "mitchell", "howell"]

# The version of the scoring from which an award depends on the session, and need not balance.
AWARDS_BY_LAW_12C2 = 2

# For each table, the pairs that sit North-South and East-West.
Round = list[tuple[int, int]]


def pair_of(slot: int) -> int:
    """Pair `2t` starts North-South at table `t`, and pair `2t + 1` East-West."""
    return slot // 4 * 2 + slot % 2


def slots_at(assignment: BoardAssignment) -> list[int]:
    """Who sits North, East, South and West."""
    return [pair // 2 * 4 + pair % 2 + partner for partner in (0, 2) for pair in assignment.pairs]


def assignments(movement: str, tables: int, boards: Sequence[int]) -> tuple[BoardAssignment, ...]:
    """The boards are shared out evenly. With fewer boards than rounds, the last rounds go."""
    rounds = _rounds(movement, tables)
    count = min(len(rounds), len(boards))
    return tuple(
        BoardAssignment(round=number, table=table, board=board, pairs=pairs)
        for place, board in enumerate(boards)
        for number in [place * count // len(boards)]
        for table, pairs in enumerate(rounds[number])
    )


def _rounds(movement: str, tables: int) -> list[Round]:
    if movement == "howell":
        return _howell(tables)
    # In a Mitchell, East-West go up one table each round.
    return [
        [(2 * table, 2 * ((table - moved) % tables) + 1) for table in range(tables)]
        for moved in range(tables if movement == "mitchell" else 1)
    ]


def _howell(tables: int) -> list[Round]:
    """One pair stays, and the others follow each other round a circle, so that all meet."""
    circle = 2 * tables - 1
    first = [(circle, 0), *((place, circle - place) for place in _north_places(tables))]
    pair_at = {
        place: 2 * table + side
        for table, places in enumerate(first)
        for side, place in enumerate(places)
    }

    def pair(place: int, moved: int) -> int:
        return pair_at[place if place == circle else (place + moved) % circle]

    return [[(pair(ns, moved), pair(ew, moved)) for ns, ew in first] for moved in range(circle)]


def _north_places(tables: int) -> list[int]:
    """Which way each moving table faces, so that any two pairs are compared about as often."""
    circle = 2 * tables - 1

    def imbalance(places: list[int]) -> int:
        gaps = Counter(min((a - b) % circle, (b - a) % circle) for a, b in combinations(places, 2))
        return sum(count * count for count in gaps.values())

    # The squares balance a circle perfectly where it is a prime of the form 4n + 3.
    squares = {place * place % circle for place in range(circle)}
    best = [place if place in squares else circle - place for place in range(1, tables)]
    while True:
        turned = ([circle - p if p == place else p for p in best] for place in best)
        better = min(turned, key=imbalance)
        if imbalance(better) >= imbalance(best):
            return best
        best = better


MOVEMENT = Movement(
    seats=4,
    entrant_of=pair_of,
    slots_at=slots_at,
    most_tables=lambda movement, limit: 2 if movement == "teams" else limit,
    assignments=assignments,
    rules_of=rules_of,
    format_options=lambda movement: {"goal": "imps" if movement == "teams" else "matchpoints"},
    result_of=lambda end: plain(end.view(None).sheet.results[0]),
    read_result=TypeAdapter(Result).validate_python,
    scoring_version=AWARDS_BY_LAW_12C2,
)
