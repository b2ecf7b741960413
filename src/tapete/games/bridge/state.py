"""The whole truth about a match of bridge. It has no wire form."""

from dataclasses import dataclass, field, replace

from tapete.core.cards import Card
from tapete.core.game import Standing
from tapete.core.seats import best
from tapete.core.tricks import Trick
from tapete.games.bridge.auction import Call, Contract
from tapete.games.bridge.facts import Claim
from tapete.games.bridge.rules import BridgeRules, Vulnerable
from tapete.games.bridge.scoring import Sheet, totals


@dataclass(frozen=True, slots=True)
class Deal:
    dealt: tuple[tuple[Card, ...], ...]
    hands: tuple[tuple[Card, ...], ...]
    dealer: int
    vulnerable: Vulnerable
    # The hand that calls or plays next, which may be dummy.
    turn: int
    calls: tuple[Call, ...] = ()
    # Set once the auction is over.
    contract: Contract | None = None
    trick: Trick = ()
    trick_winners: tuple[int, ...] = ()
    face_up: tuple[int, ...] = ()
    claim: Claim | None = None
    # The seats that have claimed during this trick.
    claimed: tuple[int, ...] = ()

    def tricks_of(self, seat: int) -> int:
        return sum(winner % 2 == seat % 2 for winner in self.trick_winners)


@dataclass(frozen=True, slots=True)
class State:
    rules: BridgeRules
    standing: Standing
    sheet: Sheet = field(default_factory=Sheet)
    deal: Deal | None = None
    # Between deals, the last one, which all may now see.
    finished: Deal | None = None


def start(rules: BridgeRules) -> State:
    return State(rules, Standing(0, (0,) * 4))


def with_sheet(state: State, sheet: Sheet) -> State:
    scores = totals(state.rules, sheet)
    winners = best(scores, lowest=False) if sheet.over else ()
    return replace(state, sheet=sheet, standing=Standing(len(sheet.results), scores, winners))
