"""A rule says why one move is better than one other, or says nothing. The order is the teacher's.

Comparing two moves is what keeps a reason to the point: a remark that is as true of the
alternative as of the move is never made.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.stakes import Stake
from tapete.core.cards import Card
from tapete.core.moves import Move

P = TypeVar("P")
M = TypeVar("M")
Why = Callable[[P, M, M], Phrase | None]


@dataclass(frozen=True, slots=True)
class Rule:
    """One rule, applied to a position and a move. It is then asked about each alternative."""

    habit: str
    against: Callable[[Move], Phrase | None]


class Rulebook(Generic[P, M]):
    """Rules over a position `P` and two moves, which `read` turns into `M`."""

    def __init__(self, read: Callable[[Move], M]) -> None:
        self._read = read
        self._rules: list[tuple[str, Why[P, M]]] = []

    def rule(self, habit: str) -> Callable[[Why[P, M]], Why[P, M]]:
        def add(why: Why[P, M]) -> Why[P, M]:
            self._rules.append((f"habit-{habit}", why))
            return why

        return add

    def applied(self, position: P, move: Move) -> list[Rule]:
        def against(why: Why[P, M], other: Move) -> Phrase | None:
            return why(position, self._read(move), self._read(other))

        return [Rule(habit, partial(against, why)) for habit, why in self._rules]


class Teacher(ABC):
    """What one game teaches, for one decision. An estimate has no stakes if there was no search."""

    # The smallest loss that is called a mistake, in the game's points.
    mistake_threshold: float

    @abstractmethod
    def rules(self, best: Estimate, stake: Stake | None, /) -> Sequence[Rule]:
        """Those that may explain a move, given its largest stake. The first to speak is told."""

    def all_alike(self, moves: Sequence[Move], /) -> Phrase | None:
        """Why it makes no difference which of these moves is made, where that is so."""
        return None

    def taught(self, best: Estimate, /) -> Sequence[Move]:
        """The moves that the lessons prefer to this one, their favourite first.

        One of them is advised instead, unless the search can tell that it is worse.
        """
        return ()

    def exception(self, taught: Move, /) -> Phrase:
        """Opens the reason for a move that is advised although the lessons teach this one."""
        return Phrase("coach-exception")

    def natural(self, move: Move, /) -> Sequence[Move]:
        """What a learner would weigh against a move, likeliest first. The next best come after."""
        return ()

    def stake(self, best: Estimate, other: Estimate, /) -> Stake | None:
        """The largest thing that the other move puts at stake, in figures. See `stakes.py`."""
        return None

    def warning(self, best: Estimate, said: Phrase, /) -> Phrase | None:
        """What must be added to a reason, if it is silent about a danger."""
        return None


def card_of(move: Move) -> Card:
    return move.args[0]


def because(code: str, name: int | None = None, **details: str | int) -> Phrase:
    return Phrase(f"why-{code}", details, {} if name is None else {"name": name})
