"""What a table needs from its bots and its coach. `tapete.room.workers` provides it."""

from typing import Any, Protocol

from tapete.bots.strategy import Level
from tapete.coach.advice import Hint
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


class Bots(Protocol):
    """`asker` names whose turn it takes in a queue: a table or a tournament, by its id."""

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal move, or None to stay out of a race."""

    async def choose_unwatched(
        self, level: Level, seed: int, seen: Seen[Any], asker: str
    ) -> Move | None:
        """The same, for a move that nobody is waiting to see."""

    async def hint(self, seen: Seen[Any], asker: str) -> Hint: ...

    async def explain(self, game: str, view: object, asker: str) -> object:
        """What the moves in a spectator's view mean, or a refusal."""
