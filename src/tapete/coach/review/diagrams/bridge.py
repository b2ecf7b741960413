"""Bridge as a diagram."""

from tapete import locales
from tapete.coach.phrases import SYMBOLS, Phrase
from tapete.coach.review.deal import PlayedDeal, ReviewPosition
from tapete.coach.review.diagrams.parts import (
    Auction,
    Cards,
    Diagram,
    Holding,
    laid,
    note,
    shown,
    worded,
)
from tapete.core.moves import Move
from tapete.games.bridge.auction import Contract
from tapete.games.bridge.scoring import Result, duplicate_score
from tapete.games.bridge.state import Deal


def position(at: ReviewPosition, reader: int) -> Diagram:
    deal: Deal = at.snapshot.state.deal
    seats = tuple(
        Holding(
            shown(hand, seat == reader or seat in deal.face_up),
            shown(front, seen=True),
            _notes(deal, seat, deal.tricks_of(seat)),
        )
        for seat, (hand, front) in enumerate(laid(at, deal.hands, deal.trick, deal.turn))
    )
    turn = None if at.act is None else deal.turn if at.act.move.verb == "play" else at.act.seat
    if deal.contract:
        trick = note("trick", number=len(deal.trick_winners) + 1)
        return Diagram(seats, turn, (trick, _contract(deal.contract)))
    calls = deal.calls + (at.act.move.args if at.act else ())
    return Diagram(seats, turn, (Phrase("bridge-auction"),), auction=Auction(deal.dealer, calls))


def ending(played: PlayedDeal) -> Diagram:
    deal: Deal = played.end.state.finished
    result: Result = played.end.state.sheet.results[-1]
    declaring = result.contract.declarer % 2 if result.contract else None
    seats = tuple(
        Holding(
            shown(hand, seen=True),
            Cards(),
            _notes(deal, seat, result.tricks if seat % 2 == declaring else 13 - result.tricks),
        )
        for seat, hand in enumerate(deal.dealt)
    )
    outcome = _contract(result.contract) if result.contract else Phrase("bridge-passed-out")
    return Diagram(seats, None, (outcome,), auction=Auction(deal.dealer, deal.calls))


def worth(played: PlayedDeal, seat: int) -> float:
    """Duplicate points, whatever the table's scoring."""
    result: Result = played.end.state.sheet.results[-1]
    if result.contract is None:
        return 0
    side = result.contract.declarer % 2
    vulnerable = played.end.state.finished.vulnerable[side]
    score = duplicate_score(result.contract, result.tricks, vulnerable)
    return score if seat % 2 == side else -score


def _contract(contract: Contract) -> Phrase:
    strain, doubled = SYMBOLS.get(contract.strain, contract.strain), "×" * contract.doubled
    return note("contract", level=contract.level, strain=strain, doubled=doubled)


def wording(move: Move, mover: int, language: str) -> Phrase:
    if move.verb != "call":
        return worded(move, mover, language)
    (call,) = move.args
    if call[0].isdecimal():
        label = call[0] + (SYMBOLS.get(call[1:]) or locales.text("bridge-notrump", language))
    else:
        label = locales.text(f"bridge-call.{call}", language)
    return Phrase("move.call", {"call": label})


def _notes(deal: Deal, seat: int, side_tricks: int) -> tuple[Phrase, ...]:
    notes = [Phrase(f"bridge-seat-{seat}")]
    if deal.vulnerable[seat % 2]:
        notes.append(note("vulnerable"))
    if contract := deal.contract:
        roles = {contract.declarer: "declarer", contract.dummy: "dummy"}
        if seat in roles:
            notes.append(note(roles[seat]))
        if seat != contract.dummy:
            notes.append(note("tricks", count=side_tricks))
    return tuple(notes)
