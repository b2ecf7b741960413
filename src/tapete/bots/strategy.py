"""What a game's bots provide."""

from collections.abc import Callable
from typing import Any, Literal, get_args

from tapete.core.moves import Move
from tapete.core.snapshot import Seen

Level = Literal["beginner", "club", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# A pure function of what a seat has seen and the bot's seed. The seat has at least one offer.
Strategy = Callable[[Seen[Any], int], Move | None]
