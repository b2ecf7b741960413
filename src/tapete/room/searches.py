"""A bot's search, as a job for a worker. It starts no process, so a browser can load it too."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from tapete.bots import roster
from tapete.bots.strategy import DEADLINE, Level
from tapete.coach.weighing import weigh
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.room.errors import Refusal

T = TypeVar("T")

# A search stops sampling after this long.
MOVE_SECONDS, HINT_SECONDS = 1.4, 1.2
# This long after that, a table stops waiting for the coach.
HINT_GRACE = 0.6
# A worker that takes this long over one decision has hung, and is replaced.
HUNG_SECONDS = 60.0


def until(deadline: float, search: Callable[[], T]) -> tuple[T, bool]:
    """What the search finds, and whether it began with any time left."""
    left = deadline - time.time()
    return within(left, search), left > 0


def within(seconds: float, search: Callable[[], T]) -> T:
    """The deadline is lifted afterwards, or it would cut short the worker's next job."""
    before = DEADLINE.set(time.time() + seconds)
    try:
        return search()
    finally:
        DEADLINE.reset(before)


def glance(seen: Seen[Any], search: bool = True) -> None:
    """A search with no time to find anything, after which the next has nothing left to load."""
    if search:
        within(0, lambda: weigh(seen))


def choose(level: Level, seed: int, seen: Seen[Any]) -> Move | None:
    return roster(seen.game).levels[level](seen, seed)


def cover(seed: int, seen: Seen[Any]) -> Move | None:
    """A quick bot's choice, in place of one that has failed or is late."""
    bots = roster(seen.game)
    return (bots.quick or bots.levels["beginner"])(seen, seed)


def explain(game: str, view: object) -> object:
    """What the moves so far mean, in the game's own form."""
    if (meanings := roster(game).explain) is None:
        raise Refusal("nothing-to-explain")
    return meanings(view)


def checked(move: Move | None, seen: Seen[Any]) -> Move | None:
    if move is not None and not any(offer.allows(move) for offer in seen.offers):
        raise ValueError("it chose an illegal move")
    return move


def any_move(seen: Seen[Any]) -> Move | None:
    """For when every bot has failed, so that the table goes on."""
    return next((next(offer.moves()) for offer in seen.offers if offer.race != "enters"), None)
