"""What a table needs from its bots and its coach. `tapete.room.workers` provides it."""

from typing import Any, Protocol

from tapete.bots.strategy import Level
from tapete.coach.advice import Hint
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


class Bots(Protocol):
    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        """A legal move, or None to stay out of a race."""

    async def hint(self, seen: Seen[Any]) -> Hint: ...

    async def explain(self, game: str, view: object) -> object:
        """What the moves in a spectator's view mean, or a refusal."""
