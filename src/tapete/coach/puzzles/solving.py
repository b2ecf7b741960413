"""Whether an answer is right, and why. All of it is worked out from what the seat had seen.

The app's search worker imports this, and has no package but NumPy.
"""

from dataclasses import dataclass
from typing import Any

from tapete import bots
from tapete.bots.cuadrado.memory import Retention, remember
from tapete.coach import reasons, weighing
from tapete.coach.judging import judge
from tapete.coach.phrases import Phrase
from tapete.core.events import Fact
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.facts import Dealt, Glimpse
from tapete.games.cuadrado.view import CuadradoView


@dataclass(frozen=True, slots=True)
class Solution:
    """A move is None for letting a race go by."""

    right: bool
    # The move that was tried if it is right, and otherwise the best.
    better: str | None
    # The move that was tried if it is wrong, and otherwise the one that tempts.
    worse: str | None
    # What `worse` costs, in the game's points, where that is known.
    cost: float | None


def by_search(seen: Seen[Any], tried: Move | None, played: Move) -> Solution:
    """For a player's own mistake, `played`: any move is right that a review would not fault."""
    found, line = judge(seen, tried or played), str(tried) if tried else None
    is_judged = tried is not None and found.value_played is not None
    if line == found.best or (is_judged and not found.mistake):
        return Solution(True, line, str(played), None)
    return Solution(False, found.best, line, found.cost if is_judged else None)


def explain(seen: Seen[Any], better: Move, worse: Move, search: bool = True) -> tuple[Phrase, str]:
    """The reason and its habit. Without `search` it takes milliseconds, and gives no figures."""
    searches = search and bots.roster(seen.game).can_search()
    pair = weighing.weigh_again(seen, better, worse) if searches else None
    return reasons.for_mistake(seen, *(pair or map(reasons.unweighed, (better, worse))))


def remembered(seen: Seen[Any]) -> Fact | None:
    """In Cuadrado, a look at every covered card that a perfect memory could have followed."""
    view = seen.view
    if not isinstance(view, CuadradoView):
        return None
    known = (
        Glimpse(seat, slot, view.squares[seat][slot].stamp, trace.card)
        for (seat, slot), trace in sorted(remember(seen, 0, Retention()).traces.items())
        if trace.card
    )
    return Dealt(view.deal, tuple(known))
