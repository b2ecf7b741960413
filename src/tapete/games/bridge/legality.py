"""Which moves bridge allows, and why it refuses the others. All from a view alone."""

from tapete.core import tricks
from tapete.core.errors import IllegalMove
from tapete.core.moves import (
    ArgumentReader,
    Move,
    Offer,
    no_words,
    one_card,
    one_number,
    parse_move,
)
from tapete.games.bridge import auction
from tapete.games.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE
from tapete.games.bridge.view import BridgeView, hand_to_play, tricks_won

_CALLS = {call: call for call in (*BIDS, PASS, DOUBLE, REDOUBLE)} | {"PASS": PASS}
_CALLS |= {f"{level}N": f"{level}NT" for level in range(1, 8)}
_SYMBOLS = str.maketrans("♠♥♦♣", "SHDC", "\ufe0e\ufe0f")


def _one_call(words: list[str]) -> tuple[str, ...] | None:
    call = _CALLS.get(" ".join(words).upper().translate(_SYMBOLS))
    return (call,) if call else None


_VERBS: dict[str, ArgumentReader] = {
    "call": _one_call,
    "play": one_card,
    "claim": one_number,
    "accept": no_words,
    "reject": no_words,
}


def parse(line: object) -> Move:
    return parse_move(line, _VERBS, "call 1NT, call P, call X, play QS, claim 10, accept, reject")


def offers(view: BridgeView) -> tuple[Offer, ...]:
    seat, contract, done = view.seat, view.contract, len(view.trick_winners)
    if seat is None or view.turn is None or (contract and seat == contract.dummy):
        return ()
    if contract is None:
        call = Offer(
            "call", f"{view.deal}.call{len(view.calls)}", auction.legal_calls(view.calls), 1
        )
        return (call,) if seat == view.turn else ()
    if view.claim:
        token = f"{view.deal}.{done}.answer{view.claim.seat}"
        answers = seat in (*view.claim.waiting, view.claim.partner)
        return (Offer("accept", token), Offer("reject", token)) if answers else ()
    found = []
    if seat == (contract.declarer if view.turn == contract.dummy else view.turn):
        cards = tuple(tricks.following(hand_to_play(view), view.trick))
        found.append(Offer("play", f"{view.deal}.{done}.{view.turn}", cards, 1))
    if seat not in view.claimed:
        totals = tuple(str(tricks_won(view, seat) + more) for more in range(14 - done))
        found.append(Offer("claim", f"{view.deal}.{done}.claim", totals, 1))
    return tuple(found)


def refusal(view: BridgeView, move: Move) -> IllegalMove:
    on_offer = {offer.verb: offer for offer in offers(view)}
    if view.contract is None:
        if move.verb != "call":
            return IllegalMove("auction-first")
        return _bad_call(view, move.args[0]) if on_offer else IllegalMove("not-your-turn")
    if view.seat == view.contract.dummy:
        return IllegalMove("dummy-is-silent")
    if move.verb == "call":
        return IllegalMove("auction-over")
    if move.verb in ("accept", "reject"):
        return IllegalMove("no-claim-to-answer")
    if view.claim:
        return IllegalMove("claim-first")
    if move.verb == "claim":
        if "claim" not in on_offer:
            return IllegalMove("one-claim-a-trick")
        totals = on_offer["claim"].choices
        return IllegalMove("impossible-claim", least=totals[0], most=totals[-1])
    if "play" not in on_offer:
        return IllegalMove("not-your-turn")
    card, from_dummy = move.args[0], view.turn != view.seat
    if card in hand_to_play(view):
        return IllegalMove("must-follow-suit", suit=view.trick[0].card[1])
    if from_dummy:
        return IllegalMove("dummys-turn")
    in_dummy = view.seat == view.contract.declarer and card in (
        view.face_up[view.contract.dummy] or ()
    )
    return IllegalMove("declarers-turn") if in_dummy else IllegalMove("card-not-held", card=card)


def _bad_call(view: BridgeView, call: str) -> IllegalMove:
    at = auction.last_bid(view.calls)
    if call == REDOUBLE:
        return IllegalMove("nothing-to-redouble")
    if at is None:
        return IllegalMove("nothing-to-double")
    if call != DOUBLE:
        return IllegalMove("insufficient-bid", call=call, last=view.calls[at])
    ours = (len(view.calls) - at) % 2 == 0
    return IllegalMove("doubling-partner" if ours else "already-doubled")
