"""Whether a decision was a mistake, on what its seat could know when it was made."""

from dataclasses import dataclass
from typing import Any

from tapete.coach import reasons, weighing
from tapete.coach.phrases import Phrase
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

# A mistake costs this many standard errors, on deals that had no part in picking the better move.
_CONFIDENCE = 2.0


@dataclass(frozen=True, slots=True)
class Judgement:
    """The values are None for a move that cannot be valued, which is never a mistake."""

    played: str
    # None where it was best to let the chance go by.
    best: str | None
    value_played: float | None
    value_best: float | None
    cost: float
    mistake: bool
    reason: Phrase
    # For a mistake, the message that names its kind. Its `.advice` says what to do instead.
    habit: str | None


def judge(seen: Seen[Any], move: str | Move) -> Judgement:
    weighing.require_decision(seen)
    played = weighing.legal(seen, move)
    estimates = reasons.advised(seen, weighing.weigh(seen))
    if not estimates:
        return _unvalued(seen, played, weighing.unweighed_move(seen))
    best, threshold = estimates[0], reasons.mistake_threshold(seen)
    own = next((estimate for estimate in estimates if estimate.move == played), None)
    top = best
    if own is None or (own.error and best.value - own.value >= threshold):
        # The best of many options owes part of its lead to luck, which a new sample takes away.
        if (pair := weighing.weigh_again(seen, best.move, played)) is None:
            return _unvalued(seen, played, best.move)
        top, own = pair
    cost = max(0.0, top.value - own.value)
    mistake = cost >= threshold and cost > _CONFIDENCE * (own.error + top.error)
    if mistake:
        reason, habit = reasons.for_mistake(seen, top, own)
    elif played == best.move:
        reason, habit = reasons.for_move(seen, played, estimates), None
    else:
        reason, habit = Phrase("coach-close"), None
    values = round(best.value - cost, 2), round(best.value, 2)
    line = weighing.line(seen, best.move)
    return Judgement(str(played), line, *values, round(cost, 2), mistake, reason, habit)


def _unvalued(seen: Seen[Any], played: Move, best: Move) -> Judgement:
    reason = reasons.for_move(seen, best, ()) if best == played else Phrase("coach-unvalued")
    return Judgement(str(played), weighing.line(seen, best), None, None, 0.0, False, reason, None)
