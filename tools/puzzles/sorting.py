"""A puzzle's habit and difficulty. Neither has any part in its id or its answers."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from tapete import bots
from tapete.coach.puzzles.solving import explain
from tapete.coach.puzzles.stock import Difficulty, StockPuzzle
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tools.puzzles.valuing import at_work

# Some bots forget or sample, so a level finds an answer only if it does so with each seed.
_SEEDS = range(3)


class Label(NamedTuple):
    difficulty: Difficulty
    tempting: Move
    # What the coach says against the tempting move.
    reason: str
    habit: str


def slip(seen: Seen[Any], level: str, right: Collection[Move]) -> Move | None:
    """A wrong move that a bot of this level makes, if it makes any."""
    # The club player of bridge would search, and solve nearly all.
    with at_work(0):
        moves = (bots.roster(seen.game).levels[level](seen, seed) for seed in _SEEDS)
        return next((move for move in moves if move not in right), None)


def label(
    seen: Seen[Any], moves: Sequence[Move], right: Collection[Move], search: bool = False
) -> Label:
    """By the weakest level that finds the answer. `moves` has the cheapest first."""
    first = slip(seen, "beginner", right)
    second = first and slip(seen, "club", right)
    difficulty: Difficulty = "hard" if second else "medium" if first else "easy"
    slips = (move for move in (second, first) if move in moves)
    tempting = next(slips, None) or moves[len(right)]
    reason, habit = explain(seen, moves[0], tempting, search)
    return Label(difficulty, tempting, reason.code, habit)


def of_puzzle(puzzle: StockPuzzle, search: bool = False) -> Label:
    position = puzzle.position()
    moves = [position.game.parse(move) for move in puzzle.costs]
    return label(position.seen_by(puzzle.seat), moves, moves[: len(puzzle.right)], search)
