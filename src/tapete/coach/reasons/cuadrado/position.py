"""A Cuadrado table as a seat with a perfect memory knows it."""

from dataclasses import dataclass

from tapete.bots.cuadrado import moves, snaps
from tapete.bots.cuadrado.memory import Memory, Place, Retention, remember
from tapete.core.cards import Card
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.rules import FULL_PACK, POINTS, power_of, rank
from tapete.games.cuadrado.view import CuadradoView

DISCARD = Move("discard")
# In points: a power is worth more than a gain of this much.
_POWER = 2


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
        return max(self.own, key=self.burden)

    def burden(self, place: Place) -> float:
        """Knowing a card is worth something only while there are turns left to snap it in."""
        is_last = self.view.stood is not None and not self.card(place)
        return snaps.AVERAGE if is_last else snaps.burden(self.memory, place)

    def is_worst(self, place: Place) -> bool:
        return self.burden(place) == self.burden(self.worst())

    def snap_after(self, move: Move) -> tuple[float, str]:
        """The points that a snap would shed once the drawn card is placed, and whose card it is."""
        drawn, leaving = self.view.drawn, self.places(move)
        assert drawn is not None
        thrown = self.card(leaving[0]) if leaving else drawn
        held = [self.burden(own) if own not in leaving else POINTS[drawn] for own in self.own]
        found = [
            (self.burden(place), "own") if place in self.own else (max(held, default=0), "rival")
            for place in moves.matches(self.memory, thrown)
            if place not in leaving
        ]
        if leaving and thrown and rank(thrown) == rank(drawn):
            found.append((POINTS[drawn], "own"))
        return max([(0, "none"), *(snap for snap in found if snap[0] > 0)])

    def has_useful_power(self, card: Card) -> bool:
        power = power_of(card)
        return bool(power and (power != "peek" or (self.unseen and self.view.stood is None)))

    def gain(self, move: Move) -> float:
        """The points that keeping or discarding the drawn card sheds, with any snap after it."""
        drawn, (snap, whose) = self.view.drawn, self.snap_after(move)
        assert drawn is not None
        if move == DISCARD:
            return snap + _POWER * self.has_useful_power(drawn)
        (place,) = self.places(move)
        # Knowing one more card does not count against a snap that is there for the taking.
        is_plain = not self.card(place) and self.snap_after(DISCARD)[0]
        replaced = snaps.AVERAGE if is_plain else self.burden(place)
        # A rival may well be first to its own card, so the lessons give up no card for that race.
        return replaced - POINTS[drawn] + snap * (whose == "own")

    def may_wait(self) -> bool:
        """Whether the highest known card may yet be snapped."""
        highest = [c for c in map(self.card, self.own) if c and POINTS[c] == max(self.known)]
        return self.view.stood is None and any(map(self.matches_to_come, highest))

    def matches_to_come(self, card: Card) -> int:
        """How many cards of its rank the seat cannot account for."""
        placed = [trace.card for trace in self.memory.traces.values()]
        seen = filter(None, [*placed, *self.memory.discards, self.view.drawn])
        return sum(rank(c) == rank(card) for c in FULL_PACK) - sum(
            rank(c) == rank(card) for c in seen
        )
