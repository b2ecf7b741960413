"""A rule says why one move is better than one other, or says nothing. The order is the teacher's.

Comparing two moves is what keeps a reason to the point: a remark that is as true of the
alternative as of the move is never made.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import nan
from typing import Generic, TypeVar

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons.stakes import Stake
from tapete.core.cards import Card
from tapete.core.moves import Move

P = TypeVar("P")
M = TypeVar("M")
Why = Callable[[P, M, M], Phrase | None]
Purpose = Callable[[P, M], Phrase | None]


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

    def purpose(self, habit: str) -> Callable[[Purpose[P, M]], Purpose[P, M]]:
        """Adds a rule that says what one move does, and is silent if the other does it too."""

        def add(does: Purpose[P, M]) -> Purpose[P, M]:
            def why(position: P, move: M, other: M) -> Phrase | None:
                said = does(position, move)
                return said if said and not does(position, other) else None

            self.rule(habit)(why)
            return does

        return add

    def applied(self, position: P, move: Move) -> list[Rule]:
        def against(why: Why[P, M], other: Move) -> Phrase | None:
            return why(position, self._read(move), self._read(other))

        return [Rule(habit, partial(against, why)) for habit, why in self._rules]


class Teacher(ABC):
    """What one game teaches, for one decision. An estimate has no stakes if there was no search."""

    # The smallest loss that is called a mistake, in the game's points.
    mistake_threshold: float
    # Whether a rule is told against any move that ties, and not only against a natural one.
    explains_any_tie = False
    # Whether the search values only its likeliest moves, which may leave out the lessons' one.
    may_go_unweighed = False

    @abstractmethod
    def rules(self, best: Estimate, stake: Stake | None, /) -> Sequence[Rule]:
        """Those that may explain a move, given its largest stake. The first to speak is told."""

    def all_alike(self, moves: Sequence[Move], /) -> Phrase | None:
        """Why it makes no difference which of these moves is made, where that is so."""
        return None

    def among_equals(self, move: Move, /) -> Move:
        """Of the moves that come to the same as this one, the one that its reason fits best."""
        return move

    def taught(self, best: Estimate, /) -> Sequence[Move]:
        """The moves that the lessons prefer to this one, their favourite first.

        One of them is advised instead, unless the search can tell that it is worse.
        """
        return ()

    def has_rule(self, move: Move, other: Move) -> bool:
        """Whether any rule speaks for one move against another, whatever a search would find."""
        return any(rule.against(other) for rule in self.rules(Estimate(move, nan, 0.0), None))

    def unopposed(self, move: Move, others: Iterable[Move]) -> list[Move]:
        """For `taught`: those that differ from a move, and that no rule prefers it to."""
        different = (m for m in others if m != move and not self.all_alike([move, m]))
        return [other for other in different if not self.has_rule(move, other)]

    def exception(self, taught: Move, /) -> Phrase:
        """Opens the reason for a move that is advised although the lessons teach this one."""
        return Phrase("coach-exception")

    def natural(self, move: Move, /) -> Sequence[Move]:
        """What a learner would weigh against a move, likeliest first. The next best come after."""
        return ()

    def only_move(self, move: Move, /) -> Phrase:
        """The reason for a move that has no alternative."""
        return Phrase("coach-forced")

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
