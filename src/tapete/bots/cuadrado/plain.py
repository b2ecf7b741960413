"""Players who go by rules of thumb: the beginner, the club player and the arena's baseline."""

from dataclasses import dataclass
from math import inf

from tapete.bots.cuadrado import moves
from tapete.bots.cuadrado.memory import Memory, Place, Retention, remember
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.cuadrado.rules import POINTS, power_of
from tapete.games.cuadrado.view import CuadradoView

# The pack's average card.
_UNKNOWN = 5.8


@dataclass(frozen=True, slots=True)
class Plain:
    retention: Retention
    # Stands at this total or less, where a card that it does not know counts `unknown_total`.
    stands_at: int
    unknown_total: float
    # How much worse than average an unknown card is taken to be, since it cannot be snapped.
    curiosity: float

    def __call__(self, seen: Seen[CuadradoView], seed: int) -> Move | None:
        verbs = {offer.verb for offer in seen.offers}
        if "ready" in verbs:
            return Move("ready")
        memory = remember(seen, seed, self.retention)
        if "snap" in verbs and (place := self._to_snap(memory)):
            return moves.snap(place)
        if "give" in verbs:
            return moves.on_slot("give", self._worst(memory))
        if "draw" in verbs:
            return Move("stand" if "stand" in verbs and self._stands(memory) else "draw")
        if "discard" in verbs:
            return self._place_drawn(memory)
        if "peek" in verbs:
            unknown = [place for place, trace in memory.own().items() if trace.card is None]
            return moves.on_slot("peek", unknown[0]) if unknown else Move("skip")
        return self._swap(memory) if "swap" in verbs else None

    def _points(self, memory: Memory, place: Place) -> float:
        card = memory.traces[place].card
        return POINTS[card] if card else _UNKNOWN + self.curiosity * (place[0] == memory.seat)

    def _worst(self, memory: Memory) -> Place:
        return max(memory.own(), key=lambda place: self._points(memory, place))

    def _to_snap(self, memory: Memory) -> Place | None:
        worst = max((self._points(memory, place) for place in memory.own()), default=_UNKNOWN)
        for place in sorted(
            moves.matches(memory, memory.view.top), key=lambda p: p[0] == memory.seat
        ):
            # A rival's card is paid for with one's own worst.
            if (self._points(memory, place) if place[0] == memory.seat else worst) > 0:
                return place
        return None

    def _stands(self, memory: Memory) -> bool:
        cards = [trace.card for trace in memory.own().values()]
        return sum(POINTS[c] if c else self.unknown_total for c in cards) <= self.stands_at

    def _place_drawn(self, memory: Memory) -> Move:
        drawn = memory.view.drawn
        assert drawn is not None
        if not memory.own():
            return Move("discard")
        worst = self._worst(memory)
        gain = self._points(memory, worst) - POINTS[drawn]
        # A power is worth more than a small gain.
        return moves.on_slot("keep", worst) if gain > 2 * bool(power_of(drawn)) else Move("discard")

    def _swap(self, memory: Memory) -> Move:
        worst = self._worst(memory)
        best = min(memory.rivals(), key=lambda place: self._points(memory, place))
        gain = self._points(memory, worst) - self._points(memory, best)
        return moves.swap(worst, best) if gain > 2 else Move("skip")


BEGINNER = Plain(Retention(own=3.5, rivals=0.3), stands_at=12, unknown_total=6, curiosity=-0.5)
CLUB = Plain(Retention(own=14, rivals=4), stands_at=7, unknown_total=7, curiosity=2)
BASELINE = Plain(Retention(), stands_at=6, unknown_total=inf, curiosity=2)
