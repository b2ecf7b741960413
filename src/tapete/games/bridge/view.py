"""What one seat sees of bridge, built field by field."""

from dataclasses import dataclass
from typing import Literal

from tapete.core.cards import Card
from tapete.core.tricks import Trick
from tapete.games.bridge.auction import Call, Contract
from tapete.games.bridge.facts import Claim
from tapete.games.bridge.rules import BridgeRules
from tapete.games.bridge.scoring import Sheet
from tapete.games.bridge.state import Deal, State


@dataclass(frozen=True, slots=True)
class BridgeView:
    rules: BridgeRules
    seat: int | None
    phase: Literal["auction", "play", "score", "over"]
    deal: int
    scores: tuple[int, ...]
    sheet: Sheet
    # By side, the points below the line in a rubber's present game.
    part_scores: tuple[int, ...]
    winners: tuple[int, ...]
    dealer: int
    # For North-South and for East-West.
    vulnerable: tuple[bool, ...]
    calls: tuple[Call, ...]
    contract: Contract | None
    hand: tuple[Card, ...]
    # By seat: null where a hand is not face up. After a deal, all four as they were dealt.
    face_up: tuple[tuple[Card, ...] | None, ...]
    cards_held: tuple[int, ...]
    # The hand that calls or plays next, which may be dummy.
    turn: int | None
    trick: Trick
    trick_winners: tuple[int, ...]
    claim: Claim | None
    claimed: tuple[int, ...]


def view(state: State, seat: int | None) -> BridgeView:
    in_play, nothing = state.deal is not None, ((),) * 4
    deal = state.deal or state.finished or Deal(nothing, nothing, 0, (False, False), 0)
    hands = deal.hands if in_play else nothing
    shown = tuple(hand if holder in deal.face_up else None for holder, hand in enumerate(hands))
    resting: Literal["score", "over"] = "over" if state.sheet.over else "score"
    rubber = state.rules.scoring == "rubber"
    return BridgeView(
        rules=state.rules,
        seat=seat,
        phase=("play" if deal.contract else "auction") if in_play else resting,
        deal=len(state.sheet.results) + in_play,
        scores=state.standing.scores,
        sheet=state.sheet,
        part_scores=(state.sheet.part_score(0), state.sheet.part_score(1)) if rubber else (0, 0),
        winners=state.standing.winners,
        dealer=deal.dealer,
        vulnerable=deal.vulnerable,
        calls=deal.calls,
        contract=deal.contract,
        hand=() if seat is None else hands[seat],
        face_up=shown if in_play else deal.dealt,
        cards_held=tuple(map(len, hands)),
        turn=deal.turn if in_play else None,
        trick=deal.trick if in_play else (),
        trick_winners=deal.trick_winners,
        claim=deal.claim,
        claimed=deal.claimed,
    )


def tricks_won(view: BridgeView, seat: int) -> int:
    return sum(winner % 2 == seat % 2 for winner in view.trick_winners)


def hand_to_play(view: BridgeView) -> tuple[Card, ...]:
    """The cards from which this seat plays next: its own or, as declarer, dummy's."""
    if view.turn is None or view.turn == view.seat:
        return view.hand
    return view.face_up[view.turn] or ()
