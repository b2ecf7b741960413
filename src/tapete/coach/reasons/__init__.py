"""Why a move is better than the others, from what its seat has seen. See docs/coach.md."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import hypot, isnan, nan
from typing import Any

from tapete.bots.strategy import WAIT, Estimate
from tapete.coach.phrases import Phrase, joined
from tapete.coach.profiles import profile
from tapete.coach.reasons import bridge, cuadrado, hearts, spades
from tapete.coach.reasons.rulebook import Teacher
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

TEACHERS: dict[str, Callable[[Seen[Any]], Teacher]] = {
    "hearts": hearts.Teacher,
    "spades": spades.Teacher,
    "bridge": bridge.Teacher,
    "cuadrado": cuadrado.Teacher,
}

# As shares of the mistake threshold: a difference that is none, and one too small to teach.
_NEGLIGIBLE, _SLIGHT = 0.01, 1 / 3
# The search tells two moves apart by this many standard errors.
_CONFIDENCE = 2.0


def mistake_threshold(seen: Seen[Any]) -> float:
    return TEACHERS[seen.game](seen).mistake_threshold


def unweighed(move: Move) -> Estimate:
    """Stands for a move that no search has valued."""
    return Estimate(move, nan, 0.0)


def advised(seen: Seen[Any], estimates: Sequence[Estimate]) -> list[Estimate]:
    """The expert's estimates with the move to advise first, and their errors against that one.

    It is the lessons' move, unless the search shows that to be worse and the coach can say why.
    It never falls short of the expert's by as much as a mistake.
    """
    if not estimates:
        return []
    teacher, top = TEACHERS[seen.game](seen), estimates[0]
    weighed = {estimate.move: estimate for estimate in estimates}

    def will_do(taught: Estimate) -> bool:
        if top.value - taught.value >= teacher.mistake_threshold:
            return False
        return _is_close(teacher, top, taught) or _explain(teacher, top, taught)[1] is None

    taught = (weighed[move] for move in teacher.taught(top) if move in weighed)
    best = next(filter(will_do, taught), top)
    others = (replace(e, error=hypot(e.error, best.error)) for e in estimates if e is not best)
    return [replace(best, error=0.0), *others]


def advised_unweighed(seen: Seen[Any], move: Move) -> Move:
    """With no search: the lessons' move, unless a rule speaks for the bot's against it."""
    if not alternatives(seen, move):
        return move
    teacher, own = TEACHERS[seen.game](seen), unweighed(move)
    taught = teacher.taught(own)
    return next((m for m in taught if not _explain(teacher, own, unweighed(m))[1]), move)


def for_move(seen: Seen[Any], move: Move, estimates: Sequence[Estimate]) -> Phrase:
    """Why this move, and not the one that a learner would weigh. Any `estimates` begin with it."""
    game, others = profile(seen.game), alternatives(seen, move)
    if move.verb in game.self_evident:
        return Phrase(f"coach-{move.verb}")
    if not others:
        return Phrase(game.waiting_reason if move == WAIT else "coach-forced")
    teacher = TEACHERS[seen.game](seen)
    if alike := teacher.all_alike([move, *others]):
        return alike
    said = _for_choice(teacher, move, others, estimates)
    return joined(said, teacher.warning(said))


def for_mistake(seen: Seen[Any], best: Estimate, played: Estimate) -> tuple[Phrase, str]:
    """Why the best move beats the one that was made, and the habit that would have found it.

    The figures come from the estimates' stakes, so give two that were weighed together.
    """
    teacher = TEACHERS[seen.game](seen)
    said, habit = _explain(teacher, best, played)
    usual = profile(seen.game).default_habits.get(played.move.verb, "habit-judgement")
    return _in_full(teacher, best, played, said or Phrase("coach-simulations")), habit or usual


def against(seen: Seen[Any], best: Estimate, others: Sequence[Estimate]) -> list[Phrase]:
    """The answer to "why not this?" for each of some other moves, which may be just as good."""
    teacher = TEACHERS[seen.game](seen)

    def answer(other: Estimate) -> Phrase:
        if teacher.all_alike([best.move, other.move]):
            return Phrase("coach-same")
        said = _explain(teacher, best, other)[0]
        if isnan(other.value):
            said = said or Phrase("coach-unvalued")
        elif abs(best.value - other.value) <= _NEGLIGIBLE * teacher.mistake_threshold:
            return Phrase("coach-as-good")
        elif _is_close(teacher, best, other):
            said = joined(Phrase("coach-nearly" if said else "coach-as-good"), said)
            return joined(said, teacher.warning(said))
        return _in_full(teacher, best, other, said or Phrase("coach-worse"))

    return [answer(other) for other in others]


def _for_choice(
    teacher: Teacher, move: Move, others: Sequence[Move], estimates: Sequence[Estimate]
) -> Phrase:
    best = estimates[0] if estimates else unweighed(move)
    weighed = {estimate.move: estimate for estimate in estimates}
    if taught := teacher.taught(best):
        said = _explain(teacher, best, weighed.get(taught[0]) or unweighed(taught[0]))[0]
        return joined(teacher.exception(taught[0]), said or Phrase("coach-simulations"))
    natural, legal = teacher.natural(move), set(others)
    by_value = sorted(weighed, key=lambda other: -weighed[other].value)
    figures, is_level = None, True
    for other in dict.fromkeys([*natural, *by_value, *others]):
        if other not in legal or teacher.all_alike([move, other]):
            continue
        rival = weighed.get(other) or unweighed(other)
        # The lessons' rule is worth telling against a natural move, even one that came out ahead.
        cost = abs(best.value - rival.value) if other in natural else best.value - rival.value
        if cost <= _NEGLIGIBLE * teacher.mistake_threshold:
            continue
        said, habit = _explain(teacher, best, rival)
        if said and habit:
            return said
        figures, is_level = figures or said, False
    if is_level:
        return Phrase("coach-level")
    return joined(Phrase("coach-simulations" if estimates else "coach-usual"), figures)


def _explain(teacher: Teacher, best: Estimate, other: Estimate) -> tuple[Phrase | None, str | None]:
    """The first rule that tells two moves apart, then the largest stake; and the habit."""
    is_clear = best.value - other.value > _CONFIDENCE * hypot(best.error, other.error)
    stake = teacher.stake(best, other) if is_clear else None
    for rule in teacher.rules(best, stake):
        if said := rule.against(other.move):
            return joined(said, stake.phrase if stake else None), rule.habit
    return (stake.phrase, stake.habit) if stake else (None, None)


def _in_full(teacher: Teacher, best: Estimate, other: Estimate, said: Phrase) -> Phrase:
    is_exception = other.move in teacher.taught(best)
    return joined(
        teacher.exception(other.move) if is_exception else None, said, teacher.warning(said)
    )


def _is_close(teacher: Teacher, best: Estimate, other: Estimate) -> bool:
    noise = _CONFIDENCE * hypot(best.error, other.error)
    return best.value - other.value <= max(noise, _SLIGHT * teacher.mistake_threshold)


def alternatives(seen: Seen[Any], move: Move) -> list[Move]:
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
