"""The blunder check: whether a move is so costly that its player should be asked about it."""

from typing import Any

from tapete.bots.strategy import WORK, out_of_time
from tapete.coach import reasons
from tapete.coach.judging import Judgement, judge
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

# In mistake thresholds. At Hearts a beginner is then asked about once a deal.
_BLUNDER = 2.0
# Every checked move waits for this search, and a blunder shows in a short one.
_SHARE_OF_WORK = 0.5


def blunder(seen: Seen[Any], move: Move) -> Judgement | None:
    """None for a move that is good enough, and if the search was cut short and may be wrong."""
    work = WORK.set(WORK.get() * _SHARE_OF_WORK)
    try:
        found = judge(seen, move)
    finally:
        WORK.reset(work)
    is_costly = found.mistake and found.cost >= _BLUNDER * reasons.mistake_threshold(seen)
    return found if is_costly and not out_of_time() else None
