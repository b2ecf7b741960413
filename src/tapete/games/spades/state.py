"""The whole truth about a match of Spades. It has no wire form."""

from dataclasses import dataclass

from tapete.core.cards import Card
from tapete.core.game import Standing
from tapete.core.tricks import Trick
from tapete.games.spades import scoring
from tapete.games.spades.rules import SpadesRules


@dataclass(frozen=True, slots=True)
class Deal:
    hands: tuple[tuple[Card, ...], ...]
    turn: int
    bids: tuple[int | None, ...] = (None,) * 4
    tricks: tuple[int, ...] = (0,) * 4
    trick: Trick = ()
    spades_broken: bool = False


@dataclass(frozen=True, slots=True)
class State:
    rules: SpadesRules
    standing: Standing
    sheet: tuple[scoring.DealScore, ...] = ()
    # None between deals.
    deal: Deal | None = None


def start(rules: SpadesRules) -> State:
    return State(rules, Standing(0, (0,) * 4))


def scored(state: State, bids: tuple[int, ...], tricks: tuple[int, ...]) -> State:
    sheet = (*state.sheet, scoring.score_deal(state.rules, state.sheet, bids, tricks))
    return State(state.rules, scoring.standing(state.rules, sheet), sheet)
