"""Hints: the move to make, what the others would cost, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tapete import locales
from tapete.bots.strategy import Estimate
from tapete.coach import objections, reasons, weighing
from tapete.coach.objections import Objection
from tapete.coach.phrases import Phrase, say, seat_names
from tapete.coach.profiles import profile
from tapete.core.errors import unknown
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


@dataclass(frozen=True, slots=True)
class Alternative:
    """`value` is higher for a better move, in the game's points, and None if none was found."""

    move: str | None
    value: float | None
    cost: float


@dataclass(frozen=True, slots=True)
class Hint:
    """`move` is None where the seat may act and had better not. It leads the `options`."""

    move: str | None
    reason: Phrase
    options: tuple[Alternative, ...]
    why_not: tuple[Objection, ...] = ()


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint with its reason in words."""

    move: str | None
    reason: str
    options: tuple[Alternative, ...]


def hint(seen: Seen[Any], *, search: bool = True, why_not: Move | None = None) -> Hint:
    """Without `search` it takes milliseconds, and gives a club player's move and no values.

    It answers "why not?" for every other move, or for the one that is given.
    """
    weighing.require_decision(seen)
    estimates: Sequence[Estimate] = reasons.advised(seen, weighing.weigh(seen) if search else ())
    if estimates:
        move = estimates[0].move
    else:
        move = reasons.advised_unweighed(seen, weighing.unweighed_move(seen, search))
    asked = objections.questions(seen, move, estimates)
    sampled = []
    if estimates and asked and profile(seen.game).samples_again:
        sampled = [*reasons.rivals(seen, estimates), *(other for other, _ in asked)]
    if why_not:
        asked = [] if why_not == move else [(why_not, None)]
        if estimates and all(why_not != estimate.move for estimate in estimates):
            sampled.append(why_not)
    if sampled:
        estimates = weighing.with_fresh_stakes(seen, estimates, sampled)
    best = estimates[0] if estimates else reasons.unweighed(move)
    options = tuple(
        Alternative(
            weighing.line(seen, estimate.move),
            round(estimate.value, 2),
            round(max(0.0, best.value - estimate.value), 2),
        )
        for estimate in sorted(estimates, key=lambda one: (one is not best, -one.value))
    )
    line, reason = weighing.line(seen, move), reasons.for_move(seen, move, estimates)
    answers = objections.answers(seen, best, estimates, asked)
    return Hint(line, reason, options or (Alternative(line, None, 0.0),), answers)


def advise(seen: Seen[Any], lang: str = "es", why_not: str | None = None) -> Advice:
    if lang not in locales.LANGUAGES:
        raise unknown("language", lang, locales.LANGUAGES)
    weighing.require_decision(seen)
    asked = None if why_not is None else weighing.legal(seen, why_not)
    if asked and asked.verb in profile(seen.game).unjudged:
        found = hint(seen)
        reason = found.reason if found.move == str(asked) else Phrase("coach-unvalued")
    else:
        found = hint(seen, why_not=asked)
        reason = found.why_not[0].reason if asked and found.why_not else found.reason
    names = seat_names(seen.game, seen.view.rules.seats, lang)
    return Advice(found.move, say(reason, lang, names), found.options)
