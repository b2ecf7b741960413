"""The whole truth about a match of Cuadrado. It has no wire form."""

from dataclasses import dataclass, replace
from typing import Literal

from tapete.core.cards import Card
from tapete.core.game import Standing
from tapete.core.seats import best, put
from tapete.games.cuadrado.rules import CuadradoRules, Power

Place = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Slot:
    card: Card | None
    # Rises whenever the slot's card changes. It is public, and says nothing of the card.
    stamp: int = 0


@dataclass(frozen=True, slots=True)
class OpenRace:
    number: int
    # How often each seat has missed in it.
    misses: tuple[int, ...]
    winner: int | None = None
    snaps: int = 0


@dataclass(frozen=True, slots=True)
class Due:
    """A card that must come from the stock or, when that is empty, from the discards."""

    place: Place
    reason: Literal["penalty", "gift"]


@dataclass(frozen=True, slots=True)
class Deal:
    squares: tuple[tuple[Slot, ...], ...]
    # Top card first.
    stock: tuple[Card, ...]
    unready: tuple[int, ...]
    # Top card last.
    discards: tuple[Card, ...] = ()
    # None before all are ready, and during the last race.
    turn: int | None = None
    turns_taken: int = 0
    drawn: Card | None = None
    power: Power | None = None
    stood: int | None = None
    race: OpenRace | None = None
    # The gap that the race's winner must fill.
    owed: Place | None = None
    due: Due | None = None
    picks: int = 0

    def card_at(self, place: Place) -> Card:
        card = self.squares[place[0]][place[1]].card
        assert card is not None
        return card

    def holds_cards(self, seat: int) -> bool:
        return any(slot.card for slot in self.squares[seat])

    def with_card(self, place: Place, card: Card | None) -> "Deal":
        seat, number = place
        square = self.squares[seat]
        slot = Slot(card, square[number].stamp + 1 if number < len(square) else 1)
        return replace(self, squares=put(self.squares, seat, put(square, number, slot)))


@dataclass(frozen=True, slots=True)
class State:
    rules: CuadradoRules
    standing: Standing
    sheet: tuple[tuple[int, ...], ...] = ()
    deal: Deal | None = None
    # Between deals, the last one as it lies, turned over.
    shown: Deal | None = None

    @property
    def deal_number(self) -> int:
        return len(self.sheet) + 1


def start(rules: CuadradoRules) -> State:
    return State(rules, Standing(0, (0,) * rules.seats))


def scored(state: State, points: tuple[int, ...], shown: Deal | None) -> State:
    sheet = (*state.sheet, points)
    scores = tuple(map(sum, zip(*sheet, strict=True)))
    winners = best(scores, lowest=True) if len(sheet) == state.rules.deals else ()
    return State(state.rules, Standing(len(sheet), scores, winners), sheet, shown=shown)


def racers(rules: CuadradoRules, deal: Deal) -> tuple[int, ...]:
    """The seats that may snap now."""
    race = deal.race
    if race is None or deal.owed or not any(map(deal.holds_cards, range(rules.seats))):
        return ()
    return tuple(
        seat
        for seat in range(rules.seats)
        if seat != deal.stood
        and race.winner in (None, seat)
        and (rules.retry_after_miss or not race.misses[seat])
    )
