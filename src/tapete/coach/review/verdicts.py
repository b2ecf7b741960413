"""The coach's judgement of a decision, tied to its place in the deal."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from tapete.coach import reasons
from tapete.coach.judging import Judgement, judge
from tapete.coach.review import accuracy
from tapete.coach.review.deal import PlayedDeal
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


@dataclass(frozen=True, slots=True)
class Verdict(Judgement):
    position: int
    # From 0 to 100. None if the move could not be valued, or an earlier release judged it.
    accuracy: float | None = None


def judging(deal: PlayedDeal, position: int) -> Callable[[], Verdict]:
    """The work for one verdict. It pickles, and holds only what the seat had seen."""
    at = deal.positions[position]
    assert at.act
    seen = at.snapshot.seen_by(at.act.seat).this_deal_only()
    return partial(_verdict, seen, at.act.move, position)


def accuracy_of(verdicts: Iterable[Verdict]) -> float | None:
    """Of a seat in a deal, from the verdicts on all of its decisions."""
    return accuracy.of_deal(one.accuracy for one in verdicts)


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return sorted((one for one in verdicts if one.mistake), key=lambda one: -one.cost)


def _verdict(seen: Seen[Any], move: Move, position: int) -> Verdict:
    found = judge(seen, move)
    score = None
    if found.value_played is not None:
        score = accuracy.of_decision(found.cost, reasons.mistake_threshold(seen))
    judged = {field.name: getattr(found, field.name) for field in fields(found)}
    return Verdict(**judged, position=position, accuracy=score)
