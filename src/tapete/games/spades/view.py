"""What one seat sees of Spades, built field by field."""

from dataclasses import dataclass
from typing import Literal

from tapete.core.cards import Card
from tapete.core.tricks import Trick
from tapete.games.spades.rules import NIL, SpadesRules
from tapete.games.spades.scoring import DealScore
from tapete.games.spades.state import Deal, State


@dataclass(frozen=True, slots=True)
class SpadesView:
    rules: SpadesRules
    seat: int | None
    phase: Literal["bid", "play", "score", "over"]
    deal: int
    scores: tuple[int, ...]
    sheet: tuple[DealScore, ...]
    winners: tuple[int, ...]
    hand: tuple[Card, ...]
    cards_held: tuple[int, ...]
    bids: tuple[int | None, ...]
    tricks: tuple[int, ...]
    turn: int | None
    trick: Trick
    spades_broken: bool

    def on_nil(self, seat: int) -> bool:
        """Whether it bid nil, and has taken no trick."""
        return self.bids[seat] == NIL and not self.tricks[seat]

    def needed(self, seat: int) -> int:
        """The tricks that its side's contract still needs: below zero, it has overtricks."""
        pairs = zip(self.bids[seat % 2 :: 2], self.tricks[seat % 2 :: 2], strict=True)
        return sum(bid - won for bid, won in pairs if bid)


def view(state: State, seat: int | None) -> SpadesView:
    in_play, deal = state.deal is not None, state.deal or Deal(((),) * 4, 0)
    resting: Literal["score", "over"] = "over" if state.standing.winners else "score"
    return SpadesView(
        rules=state.rules,
        seat=seat,
        phase=("bid" if None in deal.bids else "play") if in_play else resting,
        deal=len(state.sheet) + in_play,
        scores=state.standing.scores,
        sheet=state.sheet,
        winners=state.standing.winners,
        hand=() if seat is None else deal.hands[seat],
        cards_held=tuple(map(len, deal.hands)),
        bids=deal.bids,
        tricks=deal.tricks,
        turn=deal.turn if in_play else None,
        trick=deal.trick,
        spades_broken=deal.spades_broken,
    )
