"""What one seat sees of Cuadrado. A covered card is never in it, even one seen earlier."""

from dataclasses import dataclass
from typing import Literal

from tapete.core.cards import Card
from tapete.games.cuadrado.rules import POINTS, CuadradoRules, Power
from tapete.games.cuadrado.state import Deal, State, racers

Phase = Literal["look", "turn", "drawn", "power", "gift", "last-race", "score", "over"]


@dataclass(frozen=True, slots=True)
class SlotView:
    filled: bool
    stamp: int
    # Only once the deal is over.
    card: Card | None = None
    points: int | None = None


@dataclass(frozen=True, slots=True)
class RaceView:
    number: int
    seats: tuple[int, ...]
    misses: tuple[int, ...]
    winner: int | None
    snaps: int


@dataclass(frozen=True, slots=True)
class CuadradoView:
    rules: CuadradoRules
    seat: int | None
    phase: Phase
    deal: int
    scores: tuple[int, ...]
    sheet: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    squares: tuple[tuple[SlotView, ...], ...]
    stock: int
    discards: int
    top: Card | None
    unready: tuple[int, ...]
    turn: int | None
    turns_taken: int
    has_drawn: bool
    # Only for the seat that holds it.
    drawn: Card | None
    power: Power | None
    stood: int | None
    race: RaceView | None
    # The seat and slot that the race's winner must fill.
    owed: tuple[int, ...] | None


def view(state: State, seat: int | None) -> CuadradoView:
    rules, in_play = state.rules, state.deal is not None
    deal = state.deal or state.shown or Deal(((),) * rules.seats, (), ())
    race = deal.race if in_play else None
    return CuadradoView(
        rules=rules,
        seat=seat,
        phase=_phase(state),
        deal=len(state.sheet) + in_play,
        scores=state.standing.scores,
        sheet=state.sheet,
        winners=state.standing.winners,
        squares=tuple(
            tuple(
                SlotView(slot.card is not None, slot.stamp)
                if in_play or slot.card is None
                else SlotView(True, slot.stamp, slot.card, POINTS[slot.card])
                for slot in square
            )
            for square in deal.squares
        ),
        stock=len(deal.stock),
        discards=len(deal.discards),
        top=deal.discards[-1] if deal.discards else None,
        unready=deal.unready,
        turn=deal.turn,
        turns_taken=deal.turns_taken,
        has_drawn=deal.drawn is not None,
        drawn=deal.drawn if seat == deal.turn else None,
        power=deal.power,
        stood=deal.stood,
        race=RaceView(race.number, racers(rules, deal), race.misses, race.winner, race.snaps)
        if race
        else None,
        owed=deal.owed,
    )


def _phase(state: State) -> Phase:
    deal = state.deal
    if deal is None:
        return "over" if state.standing.winners else "score"
    if deal.unready:
        return "look"
    if deal.owed:
        return "gift"
    if deal.turn is None:
        return "last-race"
    return "drawn" if deal.drawn else "power" if deal.power else "turn"
