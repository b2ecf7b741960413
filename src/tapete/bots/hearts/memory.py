"""What a regular keeps in mind: the count of each suit, the voids, and the cards passed."""

from dataclasses import dataclass

from tapete.core import tricks
from tapete.core.cards import SUITS, Card, height, without
from tapete.core.snapshot import Seen
from tapete.games.hearts import facts, scoring
from tapete.games.hearts.view import HeartsView


@dataclass(frozen=True, slots=True)
class Memory:
    view: HeartsView
    seat: int
    # The cards that this seat has not seen go by, lowest first.
    out: dict[str, list[Card]]
    voids: list[set[str]]
    # Cards passed and not yet played: `view.passes_to` holds them.
    placed: tuple[Card, ...]
    # The penalty cards that each seat is known to have taken.
    penalties: list[list[Card]]
    # Card values, scaled so that a pack's hearts cost 13 under any scoring.
    values: dict[Card, float]

    def value(self, card: Card) -> float:
        return self.values.get(card, 0.0)

    def holders(self, suit: str) -> list[int]:
        """The rivals not known to be void in a suit."""
        return [
            seat
            for seat, voids in enumerate(self.voids)
            if seat != self.seat and suit not in voids and self.view.seats[seat].cards
        ]

    def in_hands(self) -> float:
        """The share of unseen cards that rivals hold, and not the kitty or the dead hand."""
        held = sum(seat.cards for seat in self.view.seats) - len(self.view.hand)
        return min(1.0, held / max(1, sum(map(len, self.out.values()))))

    def chance_holds(self, seat: int, card: Card) -> float:
        if card in self.placed:
            return float(seat == self.view.passes_to)
        holders = self.holders(card[1])
        return self.in_hands() / len(holders) if seat in holders else 0.0

    def chance_void(self, seat: int, suit: str) -> float:
        chance = 1.0
        for card in self.out[suit]:
            chance *= 1 - self.chance_holds(seat, card)
        return chance


def remember(seen: Seen[HeartsView]) -> Memory:
    view, rules = seen.view, seen.view.rules
    assert view.seat is not None
    costs = scoring.penalties(rules)
    voids = tricks.voids_shown(seen.facts, rules.seats)
    penalties: list[list[Card]] = [[] for _ in range(rules.seats)]
    placed = list(view.passed)
    played: list[Card] = []
    waiting: list[Card] = []
    for fact in seen.facts:
        if isinstance(fact, tricks.Played):
            if fact.seat == view.passes_to and fact.card in placed:
                placed.remove(fact.card)
            played.append(fact.card)
            waiting += [fact.card] if fact.card in costs else []
        elif isinstance(fact, facts.TrickEnded) and fact.winner is not None:
            penalties[fact.winner] += waiting
            waiting = []
    penalties[view.seat] += [card for card in view.kitty if card in costs]
    unseen = sorted(without(rules.pack, (*view.hand, *played, *view.kitty)), key=height)
    out = {suit: [card for card in unseen if card[1] == suit] for suit in SUITS}
    heart = sum(cost for card, cost in costs.items() if card[1] == "H") / 13
    values = {card: value / heart for card, value in scoring.values(rules).items()}
    return Memory(view, view.seat, out, voids, tuple(placed), penalties, values)
