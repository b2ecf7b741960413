"""Why a move is better than the others, from what its seat has seen. See docs/coach.md."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any

from tapete.bots.strategy import WAIT, Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.profiles import profile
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

# Two moves count as equal if they differ by less than this share of the mistake threshold.
_NEGLIGIBLE = 0.01


def mistake_threshold(seen: Seen[Any]) -> float:
    return TEACHERS[seen.game](seen).mistake_threshold


def for_move(seen: Seen[Any], move: Move, estimates: Sequence[Estimate]) -> Phrase:
    """Why this move and no other. Any `estimates` begin with it."""
    game, others = profile(seen.game), _alternatives(seen, move)
    if move.verb in game.self_evident:
        return Phrase(f"coach-{move.verb}")
    if not others:
        return Phrase(game.waiting_reason if move == WAIT else "coach-forced")
    teacher = TEACHERS[seen.game](seen)
    if alike := teacher.all_alike([move, *others]):
        return alike
    weighed = {estimate.move: estimates[0].value - estimate.value for estimate in estimates}
    # A move that the expert did not even weigh counts as much as the worst that it did.
    unweighed = max([teacher.mistake_threshold, *weighed.values()])
    costs = {
        # The root stops one obvious blunder from outweighing the close alternatives.
        other: sqrt(cost)
        for other in others
        if (cost := weighed.get(other, unweighed)) > _NEGLIGIBLE * teacher.mistake_threshold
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
    habit = profile(seen.game).default_habits.get(played.verb, "habit-judgement")
    return found or (Phrase("coach-simulations"), habit)


def _alternatives(seen: Seen[Any], move: Move) -> list[Move]:
    """The moves that a player would weigh against this one. A race is a decision of its own."""
    unjudged = profile(seen.game).unjudged
    in_turn: list[Move] = []
    racing: list[Move] = []
    for offer in seen.offers:
        if offer.verb not in unjudged:
            (racing if offer.race == "enters" else in_turn).extend(offer.moves())
    if move in racing:
        return [WAIT]
    return [other for other in in_turn if other != move] or racing
