"""Why a move is better than the others, from what its seat has seen. See docs/coach.md."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any

from tapete.bots.cuadrado.moves import WAIT
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import bridge, cuadrado, hearts, spades
from tapete.coach.reasons.rulebook import Teacher, choose
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

TEACHERS: dict[str, Callable[[Seen[Any]], Teacher]] = {
    "hearts": hearts.Teacher,
    "spades": spades.Teacher,
    "bridge": bridge.Teacher,
    "cuadrado": cuadrado.Teacher,
}

_SELF_EVIDENT = ("ready", "accept", "reject")
# A smaller share of a trifle than this is no difference at all.
_NOTHING = 0.01


def trifle(seen: Seen[Any]) -> float:
    return TEACHERS[seen.game](seen).trifle


def for_move(seen: Seen[Any], move: Move, estimates: Sequence[Estimate]) -> Phrase:
    """Why this move and no other. Any `estimates` begin with it."""
    others = _alternatives(seen, move)
    if move.verb in _SELF_EVIDENT:
        return Phrase(f"coach-{move.verb}")
    if not others:
        return Phrase("coach-no-claim" if move == WAIT else "coach-forced")
    teacher = TEACHERS[seen.game](seen)
    if alike := teacher.all_alike([move, *others]):
        return alike
    weighed = {estimate.move: estimates[0].value - estimate.value for estimate in estimates}
    # A move that the expert did not even weigh counts as much as the worst that it did.
    unweighed = max([teacher.trifle, *weighed.values()])
    costs = {
        # One blunder that tempts nobody must not drown the real choice.
        other: sqrt(cost)
        for other in others
        if (cost := weighed.get(other, unweighed)) > _NOTHING * teacher.trifle
        and not teacher.all_alike([move, other])
    }
    if not costs:
        return Phrase("coach-level")
    if found := choose(teacher.rules(move, estimates[0].moon if estimates else 0.0), costs):
        return found[0]
    return Phrase("coach-simulations" if estimates else "coach-usual")


def for_mistake(seen: Seen[Any], best: Estimate, played: Move) -> tuple[Phrase, str]:
    """Why the best move beats the one that was made, and the habit that would have found it."""
    found = choose(TEACHERS[seen.game](seen).rules(best.move, best.moon), {played: 1.0})
    habit = "habit-passing" if played.verb == "pass" else "habit-judgement"
    return found or (Phrase("coach-simulations"), habit)


def _alternatives(seen: Seen[Any], move: Move) -> list[Move]:
    """Claims and snaps are on offer nearly always, and are not what a player is torn between."""
    others = [other for offer in seen.offers for other in offer.moves() if other != move]
    in_turn = [other for other in others if other.verb not in ("claim", "snap")]
    snaps = [other for other in others if other.verb == "snap"]
    if move.verb == "snap":
        return [WAIT]
    return in_turn or snaps
