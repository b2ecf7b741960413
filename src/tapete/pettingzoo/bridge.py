"""Bridge as an environment. Declarer's agent plays dummy's cards."""

from collections.abc import Sequence

import numpy as np

from tapete.core.cards import PACK
from tapete.core.snapshot import Seen
from tapete.games.bridge.auction import BIDS, DOUBLE, PASS, RANK, REDOUBLE
from tapete.games.bridge.view import BridgeView, tricks_won
from tapete.pettingzoo.encoding import (
    Encoding,
    Parts,
    by_card,
    by_seat,
    match_parts,
    numbers,
    one_hot,
    seat_order,
    which_seat,
)
from tapete.pettingzoo.tricks import cards, trick_parts

_ACTIONS = (
    *PACK,
    *(f"call {call}" for call in (PASS, DOUBLE, REDOUBLE, *BIDS)),
    *(f"claim {tricks}" for tricks in range(14)),
    "accept",
    "reject",
)
_SCORE_SCALE = 5000


def _observe(seen: Seen[BridgeView], _picked: Sequence[str]) -> Parts:
    view, contract, claim = seen.view, seen.view.contract, seen.view.claim
    sides = [seat % 2 for seat in seat_order(seen)[:2]]
    part_scores = [view.sheet.part_score(side) * (view.rules.scoring == "rubber") for side in sides]
    return {
        **match_parts(seen, _SCORE_SCALE),
        **trick_parts(seen),
        "dealer": which_seat(seen, view.dealer),
        "vulnerable": numbers(view.vulnerable[side] for side in sides),
        "part_score": numbers(part_scores, 100),
        **_auction(seen),
        "contract": one_hot(contract and f"{contract.level}{contract.strain}", BIDS),
        "doubled": one_hot(contract and contract.doubled, (1, 2)),
        "declarer": which_seat(seen, contract.declarer if contract else None),
        "face_up": by_seat(seen, [cards(hand or ()) for hand in view.face_up])[1:],
        "tricks": numbers((tricks_won(view, side) for side in sides), 13),
        "claimer": which_seat(seen, claim.seat if claim else None),
        "claim": numbers([claim.tricks if claim else 0], 13),
    }


def _auction(seen: Seen[BridgeView]) -> Parts:
    """The opening passes, and who made each bid and double. Later passes follow from them."""
    passed = [False] * 4
    calls = np.zeros((4, len(BIDS), 3), np.float32)
    rank = None
    for order, call in enumerate(seen.view.calls):
        seat, rank = (seen.view.dealer + order) % 4, RANK.get(call, rank)
        if rank is None:
            passed[seat] = True
        elif call != PASS:
            calls[seat, rank, call.count("X")] = 1
    return {"opening_passes": by_seat(seen, passed), "calls": by_seat(seen, list(calls))}


ENCODING = Encoding(
    actions=lambda _: _ACTIONS, observe=_observe, spell=by_card("play"), claim_verbs=("claim",)
)
