"""A rule says why one move is better than one other, or says nothing. The order is the teacher's.

Comparing two moves is what keeps a reason to the point: a remark that is as true of the
alternative as of the move is never made.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from tapete.coach.phrases import Phrase
from tapete.core.cards import Card
from tapete.core.moves import Move

P = TypeVar("P")
M = TypeVar("M")
Why = Callable[[P, M, M], Phrase | None]

# A rule is given as the reason if it explains this share of the alternatives' cost, and this
# share of what the best rule explains.
_ENOUGH, _NEARLY = 0.25, 0.7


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


class Teacher(Protocol):
    """One game's rules, for one decision."""

    # The smallest loss that is called a mistake, in the game's points.
    mistake_threshold: float

    def rules(self, move: Move, moon_chance: float, /) -> Sequence[Rule]:
        """Those that may explain a move, given its chance of shooting the moon."""

    def all_alike(self, moves: Sequence[Move]) -> Phrase | None:
        """Why it makes no difference which of these moves is made, where that is so."""


def card_of(move: Move) -> Card:
    return move.args[0]


def because(code: str, name: int | None = None, **details: str | int) -> Phrase:
    return Phrase(f"why-{code}", details, {} if name is None else {"name": name})


def choose(rules: Sequence[Rule], costs: Mapping[Move, float]) -> tuple[Phrase, str] | None:
    """A rule that accounts for much of what the alternatives cost, as said of the costliest."""
    worst_first = sorted(costs, key=lambda move: -costs[move])
    said = [{other: why for other in worst_first if (why := rule.against(other))} for rule in rules]
    shares = [sum(map(costs.__getitem__, phrases)) / sum(costs.values()) for phrases in said]
    needed = max(_ENOUGH, _NEARLY * max(shares, default=0.0))
    for rule, phrases, share in zip(rules, said, shares, strict=True):
        if share >= needed:
            return next(iter(phrases.values())), rule.habit
    return None
