"""Why a move is better than the others, from what its seat has seen. See docs/coach.md."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import hypot, isnan, nan
from typing import Any

from tapete.bots.strategy import WAIT, Estimate, out_of_time
from tapete.coach import weighing
from tapete.coach.phrases import Phrase, joined
from tapete.coach.profiles import profile
from tapete.coach.reasons import bridge, cuadrado, hearts, spades
from tapete.coach.reasons.rulebook import Teacher
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

TEACHERS: dict[str, Callable[[Seen[Any]], Teacher]] = {
    "hearts": hearts.Teacher,
    "spades": spades.teacher,
    "bridge": bridge.teacher,
    "cuadrado": cuadrado.Teacher,
}

# As shares of the mistake threshold: a difference that is none, and one too small to teach.
_NEGLIGIBLE, _SLIGHT = 0.01, 1 / 3
# In mistakes: a move this far behind is not excused by having been weighed on few deals.
_FAR = 2
# The search tells two moves apart by this many standard errors.
_CONFIDENCE = 2.0


def mistake_threshold(seen: Seen[Any]) -> float:
    return TEACHERS[seen.game](seen).mistake_threshold


def unweighed(move: Move) -> Estimate:
    """Stands for a move that no search has valued."""
    return Estimate(move, nan, 0.0)


def advised(seen: Seen[Any], estimates: Sequence[Estimate]) -> list[Estimate]:
    """The expert's estimates with the move to advise first, and their errors against that one.

    It is the lessons' move, unless the search shows that to be worse: by as much as a mistake, or
    by less and for a reason that the coach can give.
    """
    if not estimates:
        return []
    teacher, top = TEACHERS[seen.game](seen), estimates[0]
    if teacher.may_go_unweighed:
        estimates = weighing.including(seen, estimates, teacher.taught(top)[:1])
    weighed = {estimate.move: estimate for estimate in estimates[1:]}

    def instead_of(best: Estimate) -> Move | None:
        taught = [move for move in teacher.taught(best) if move in weighed]
        near = (
            m for m in taught if top.value - weighed[m].value < _FAR * teacher.mistake_threshold
        )
        if found := next((m for m in near if _will_do(teacher, top, weighed[m])), None):
            return found
        # The search's lead may be luck, so an exception has to stand on fresh deals too.
        is_rechecked = taught and profile(seen.game).samples_again
        pair = weighing.weigh_again(seen, top.move, taught[0]) if is_rechecked else None
        return taught[0] if pair and not out_of_time() and _will_do(teacher, *pair) else None

    best = top
    # The lessons may have something to say of the new move too.
    while move := instead_of(best):
        best = weighed.pop(move)
    plainest = teacher.among_equals(best.move)
    best = next((e for e in estimates if e.move == plainest), best)
    others = (replace(e, error=hypot(e.error, best.error)) for e in estimates if e is not best)
    return [replace(best, error=0.0), *others]


def advised_unweighed(seen: Seen[Any], move: Move) -> Move:
    """With no search: the lessons' move, unless a rule speaks for the bot's against it."""
    if not alternatives(seen, move):
        return move
    teacher, own = TEACHERS[seen.game](seen), unweighed(move)
    taught = teacher.taught(own)
    return next((m for m in taught if not _explain(teacher, own, unweighed(m))[1]), move)


def rivals(seen: Seen[Any], estimates: Sequence[Estimate]) -> list[Move]:
    """The moves that the reason for the first estimate is likeliest to speak of."""
    teacher, weighed = TEACHERS[seen.game](seen), {estimate.move for estimate in estimates}
    taught = [move for move in teacher.taught(estimates[0]) if move in weighed]
    return [*taught[:1], *teacher.natural(estimates[0].move)]


def for_move(seen: Seen[Any], move: Move, estimates: Sequence[Estimate]) -> Phrase:
    """Why this move, and not the one that a learner would weigh. Any `estimates` begin with it."""
    game, others = profile(seen.game), alternatives(seen, move)
    if move.verb in game.self_evident:
        return Phrase(f"coach-{move.verb}")
    if not others and move == WAIT:
        return Phrase(game.waiting_reason)
    teacher, best = TEACHERS[seen.game](seen), estimates[0] if estimates else unweighed(move)
    said = teacher.all_alike([move, *others]) if others else teacher.only_move(move)
    return _warned(teacher, best, said or _for_choice(teacher, best, others, estimates))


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
        said, cost = _explain(teacher, best, other)[0], best.value - other.value
        if isnan(cost):
            return _in_full(teacher, best, other, said or Phrase("coach-unvalued"))
        if cost < teacher.mistake_threshold and _is_close(teacher, best, other):
            is_taught = best.move in teacher.taught(other)
            if said and (is_taught or cost > _NEGLIGIBLE * teacher.mistake_threshold):
                return _warned(teacher, best, joined(Phrase("coach-nearly"), said))
            return Phrase("coach-as-good")
        return _in_full(teacher, best, other, said or Phrase("coach-worse"))

    return [answer(other) for other in others]


def _for_choice(
    teacher: Teacher, best: Estimate, others: Sequence[Move], estimates: Sequence[Estimate]
) -> Phrase:
    move, weighed = best.move, {estimate.move: estimate for estimate in estimates}
    if taught := teacher.taught(best):
        usual = next((weighed[m] for m in taught if m in weighed), unweighed(taught[0]))
        said = _explain(teacher, best, usual)[0]
        return joined(teacher.exception(usual.move), said or Phrase("coach-simulations"))
    natural, legal = teacher.natural(move), set(others)
    by_value = sorted(weighed, key=lambda other: -weighed[other].value)
    figures, by_habit, is_level = None, None, True
    for other in dict.fromkeys([*natural, *by_value, *others]):
        if other not in legal or teacher.all_alike([move, other]):
            continue
        rival = weighed.get(other) or unweighed(other)
        # A lesson is worth telling against a natural move, even one that came out a little ahead.
        cost = abs(best.value - rival.value) if other in natural else best.value - rival.value
        if isnan(cost) or cost > _NEGLIGIBLE * teacher.mistake_threshold:
            said, habit = _explain(teacher, best, rival)
            if said and habit:
                return said
            figures, is_level = figures or said, False
        elif other in natural or teacher.explains_any_tie:
            by_habit = by_habit or _explain(teacher, best, rival)[0]
    if is_level:
        return joined(Phrase("coach-nearly"), by_habit) if by_habit else Phrase("coach-level")
    if any(estimate.value > best.value for estimate in estimates):
        return joined(Phrase("coach-among-best"), figures)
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
    opening = teacher.exception(other.move) if other.move in teacher.taught(best) else None
    return _warned(teacher, best, joined(opening, said))


def _warned(teacher: Teacher, best: Estimate, said: Phrase) -> Phrase:
    return joined(said, teacher.warning(best, said))


def _will_do(teacher: Teacher, top: Estimate, taught: Estimate) -> bool:
    is_small = top.value - taught.value < teacher.mistake_threshold
    return _is_close(teacher, top, taught) or (is_small and not _explain(teacher, top, taught)[1])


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
    return [other for other in in_turn if other != move] if in_turn else racing
