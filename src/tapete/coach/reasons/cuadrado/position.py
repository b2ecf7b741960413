"""A Cuadrado table as a seat with a perfect memory knows it."""

from dataclasses import dataclass

from tapete.bots.cuadrado import moves, snaps
from tapete.bots.cuadrado.memory import Memory, Place, Retention, remember
from tapete.core.cards import Card
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.rules import FULL_PACK, POINTS, rank
from tapete.games.cuadrado.view import CuadradoView


@dataclass(frozen=True, slots=True)
class CuadradoPosition:
    memory: Memory
    view: CuadradoView
    own: list[Place]
    # The points of the seat's own cards that it has seen.
    known: list[int]
    # Whether the search expects the seat to win. None where there was no search.
    is_ahead: bool | None = None

    @staticmethod
    def of(seen: Seen[CuadradoView]) -> "CuadradoPosition":
        memory = remember(seen, 0, Retention())
        known = [POINTS[trace.card] for trace in memory.own().values() if trace.card]
        return CuadradoPosition(memory, seen.view, list(memory.own()), known)

    @property
    def unseen(self) -> int:
        return len(self.own) - len(self.known)

    def places(self, move: Move) -> list[Place]:
        return moves.places(move, self.memory.seat)

    def card(self, place: Place) -> Card | None:
        return self.memory.traces[place].card

    def points(self, move: Move) -> list[int | None]:
        """The points of each card that a move names, or None for one that has not been seen."""
        return [POINTS[card] if card else None for card in map(self.card, self.places(move))]

    def worst(self) -> Place:
        return max(self.own, key=lambda place: snaps.burden(self.memory, place))

    def sets_up_a_snap(self, thrown: Card | None, leaving: Place | None = None) -> bool:
        """Whether it matches a card that the seat would gain by snapping."""
        can_give = any(snaps.burden(self.memory, own) > 0 for own in self.own if own != leaving)
        return any(
            snaps.burden(self.memory, place) > 0 if place in self.own else can_give
            for place in moves.matches(self.memory, thrown)
            if place != leaving
        )

    def matches_to_come(self, card: Card) -> int:
        """How many cards of its rank the seat cannot account for."""
        placed = [trace.card for trace in self.memory.traces.values()]
        seen = filter(None, [*placed, *self.memory.discards, self.view.drawn])
        return sum(rank(c) == rank(card) for c in FULL_PACK) - sum(
            rank(c) == rank(card) for c in seen
        )
