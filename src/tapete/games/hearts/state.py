"""The whole truth about a match of Hearts. It has no wire form."""

from dataclasses import dataclass

from tapete.core.cards import Card
from tapete.core.game import Standing
from tapete.core.tricks import Trick
from tapete.games.hearts.rules import HeartsRules
from tapete.games.hearts.scoring import DealScore, totals, winners

BySeat = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Deal:
    hands: BySeat
    passed: BySeat
    received: BySeat
    taken: BySeat
    tricks_won: tuple[int, ...]
    # What the cards in `taken` add up to.
    points: tuple[int, ...]
    kitty: tuple[Card, ...]
    dead_hand: tuple[Card, ...]
    # None while the seats are passing.
    turn: int | None = None
    trick: Trick = ()
    tricks_played: int = 0
    # The cards of tricks that nobody won, which go to the next winner.
    carried: tuple[Card, ...] = ()
    kitty_taker: int | None = None
    hearts_broken: bool = False


@dataclass(frozen=True, slots=True)
class State:
    rules: HeartsRules
    standing: Standing
    sheet: tuple[DealScore, ...] = ()
    # None between deals.
    deal: Deal | None = None

    @property
    def deal_number(self) -> int:
        """The deal in play or, between deals, the one to come."""
        return len(self.sheet) + 1


def start(rules: HeartsRules) -> State:
    return State(rules, Standing(0, (0,) * rules.seats))


def scored(state: State, score: DealScore) -> State:
    sheet = (*state.sheet, score)
    standing = Standing(len(sheet), totals(sheet), winners(state.rules, sheet))
    return State(state.rules, standing, sheet)
