"""Why a move is better than the others."""

from collections.abc import Sequence
from typing import Any

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

_TRIFLES = {"hearts": 0.75, "spades": 8.0, "bridge": 25.0, "cuadrado": 2.5}


def trifle(seen: Seen[Any]) -> float:
    return _TRIFLES[seen.game]


def for_move(seen: Seen[Any], move: Move | None, estimates: Sequence[Estimate]) -> Phrase:
    return Phrase("coach-simulations" if estimates else "coach-usual")


def for_mistake(seen: Seen[Any], best: Estimate, played: Move) -> tuple[Phrase, str | None]:
    return Phrase("coach-simulations"), "habit-judgement"
