"""The answer to "why not this one?", for moves other than the advised one."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, isnan
from typing import Any

from tapete.bots.strategy import Estimate
from tapete.coach import reasons, weighing
from tapete.coach.phrases import Phrase
from tapete.coach.profiles import profile
from tapete.core.cards import Card, height, in_order, without
from tapete.core.moves import Move
from tapete.core.snapshot import Seen


@dataclass(frozen=True, slots=True)
class Objection:
    """`move` is None for letting a chance go by, and `cost` if the move was not valued."""

    move: str | None
    cost: float | None
    reason: Phrase
    # In a move of several cards, the one that the question is about.
    card: Card | None = None


def questions(
    seen: Seen[Any], best: Move, estimates: Sequence[Estimate]
) -> list[tuple[Move, Card | None]]:
    """Each other move. For a pass, each card that is kept, with a pass that gives it instead."""
    if best.verb == "pass":
        return [(move, card) for card, move in _passes(seen.view.hand, best, estimates).items()]
    judged = (offer for offer in seen.offers if offer.verb not in profile(seen.game).unjudged)
    offered = [move for offer in judged for move in offer.moves()]
    others = dict.fromkeys([*offered, *(estimate.move for estimate in estimates)])
    return [(move, None) for move in others if move != best]


def answers(
    seen: Seen[Any],
    best: Estimate,
    estimates: Sequence[Estimate],
    asked: Sequence[tuple[Move, Card | None]],
) -> tuple[Objection, ...]:
    weighed = {estimate.move: estimate for estimate in estimates}
    others = [weighed.get(move) or reasons.unweighed(move) for move, _ in asked]
    said = reasons.against(seen, best, others) if others else []
    return tuple(
        Objection(weighing.line(seen, other.move), _cost(best, other), reason, card)
        for other, reason, (_, card) in zip(others, said, asked, strict=True)
    )


def _cost(best: Estimate, other: Estimate) -> float | None:
    cost = best.value - other.value
    return None if isnan(cost) else round(max(0.0, cost), 2)


def _passes(hand: Sequence[Card], best: Move, estimates: Sequence[Estimate]) -> dict[Card, Move]:
    """For each card kept, a pass that differs from the best in that card alone."""
    values = {estimate.move: estimate.value for estimate in estimates}

    def with_card(card: Card) -> Move:
        swaps = [
            Move(best.verb, in_order([*without(best.args, [out]), card]))
            for out in sorted(best.args, key=lambda out: (out[1] == "S", height(out)))
        ]
        return max(swaps, key=lambda move: values.get(move, -inf))

    return {card: with_card(card) for card in hand if card not in best.args}
