"""Whether the stock's answers stand with ten times the search, on seeds that mining never uses."""

from collections.abc import Iterator
from math import sqrt

from tapete.coach.puzzles.stock import StockPuzzle
from tapete.coach.reasons import mistake_threshold
from tools.puzzles.valuing import costs, expert_move

SEED, WORK = 9001, 10


def faults(puzzle: StockPuzzle, seed: int = SEED, work: float = WORK) -> Iterator[str]:
    """The answer stands if there are none."""
    position = puzzle.position()
    seen, right = position.seen_by(puzzle.seat), puzzle.right
    found = costs(seen, [position.game.parse(move) for move in puzzle.costs], seed, work)
    for cost in found:
        if str(cost.move) not in right and cost.points <= 2 * cost.error:
            yield f"{cost.move} is marked wrong, and is within the noise of the best"
        if str(cost.move) in right and cost.points >= mistake_threshold(seen):
            yield f"{cost.move} is marked right, and costs {cost.points:.1f}"
    if (chosen := str(expert_move(seen, seed, work))) not in right:
        yield f"the expert chooses {chosen}"


def summary(name: str, standing: int, count: int) -> str:
    """With Wilson's 95% interval."""
    share, z = standing / count, 1.96
    middle = (standing + z * z / 2) / (count + z * z)
    half = z * sqrt(count * share * (1 - share) + z * z / 4) / (count + z * z)
    interval = f"{middle - half:.1%} to {middle + half:.1%}"
    return f"{name}: {standing} of {count} stand, {share:.1%} ({interval})"
