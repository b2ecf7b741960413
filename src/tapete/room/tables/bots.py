"""What a table needs from its bots and its coach. `tapete.room.workers` provides it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from tapete.bots.strategy import Level
from tapete.coach.advice import Hint
from tapete.coach.judging import Judgement
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


@dataclass(frozen=True, slots=True)
class OutsideQuestion:
    """For one of the operator's own players, by its name."""

    name: str
    seed: int
    seen: Seen[Any]
    table_id: str
    take_backs: int = 0
    # A question that waits its turn may be overtaken, as when a race ends. Its answer is then None.
    is_wanted: Callable[[], bool] = lambda: True


class OutsideFailed(Exception):
    """An outside player has given no move, so a built-in bot must. It has been logged."""


class Bots(Protocol):
    """`asker` names whose turn it takes in a queue: a table or a tournament, by its id."""

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal move, or None to stay out of a race."""

    async def choose_unwatched(
        self, level: Level, seed: int, seen: Seen[Any], asker: str
    ) -> Move | None:
        """The same, for a move that nobody is waiting to see."""

    async def choose_unhurried(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """The same with no deadline, so that a busy machine chooses as any other does."""

    async def choose_outside(self, asked: OutsideQuestion) -> Move | None:
        """The same from an outside player, or `OutsideFailed`."""

    async def hint(self, seen: Seen[Any], asker: str) -> Hint: ...

    async def blunder(self, seen: Seen[Any], move: Move, asker: str) -> Judgement | None:
        """What is wrong with a costly move. It never fails: late or in doubt, it gives None."""

    async def explain(self, game: str, view: object, asker: str) -> object:
        """What the moves in a spectator's view mean, or a refusal."""
