"""Hints: the expert's move, what the others would cost, and why."""

from dataclasses import dataclass
from typing import Any

from tapete import locales
from tapete.coach import reasons, weighing
from tapete.coach.phrases import Phrase, say, seat_names
from tapete.core.errors import unknown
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


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint with its reason in words."""

    move: str | None
    reason: str
    options: tuple[Alternative, ...]


def hint(seen: Seen[Any], *, search: bool = True) -> Hint:
    """Without `search` it takes milliseconds, and gives a club player's move and no values."""
    weighing.require_decision(seen)
    estimates = reasons.advised(seen, weighing.weigh(seen) if search else ())
    if estimates:
        move = estimates[0].move
    else:
        move = reasons.advised_unweighed(seen, weighing.unweighed_move(seen, search))
    line = weighing.line(seen, move)
    options = tuple(
        Alternative(
            weighing.line(seen, estimate.move),
            round(estimate.value, 2),
            round(max(0.0, estimates[0].value - estimate.value), 2),
        )
        for estimate in estimates
    )
    reason = reasons.for_move(seen, move, estimates)
    return Hint(line, reason, options or (Alternative(line, None, 0.0),))


def advise(seen: Seen[Any], lang: str = "es") -> Advice:
    if lang not in locales.LANGUAGES:
        raise unknown("language", lang, locales.LANGUAGES)
    found = hint(seen)
    names = seat_names(seen.game, seen.view.rules.seats, lang)
    return Advice(found.move, say(found.reason, lang, names), found.options)
