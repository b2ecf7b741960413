"""Spades as a diagram."""

from tapete.coach.phrases import Phrase
from tapete.coach.review.deal import PlayedDeal, ReviewPosition
from tapete.coach.review.diagrams.parts import Cards, Diagram, Holding, laid, note, shown
from tapete.core.seats import put
from tapete.games.spades.scoring import DealScore
from tapete.games.spades.state import Deal


def position(at: ReviewPosition, reader: int) -> Diagram:
    deal: Deal = at.snapshot.state.deal
    bids, bidding = deal.bids, None in deal.bids
    if at.act and bidding:
        bids = put(bids, at.act.seat, int(at.act.move.args[0]))
    seats = tuple(
        Holding(
            shown(hand, seat == reader),
            shown(front, seen=True),
            _notes(bids[seat], None if bidding else deal.tricks[seat]),
        )
        for seat, (hand, front) in enumerate(laid(at, deal.hands, deal.trick, deal.turn))
    )
    stage = note("bidding") if bidding else note("trick", number=sum(deal.tricks) + 1)
    return Diagram(seats, deal.turn if at.act else None, (stage,))


def ending(deal: PlayedDeal) -> Diagram:
    score: DealScore = deal.end.state.sheet[-1]
    seats = tuple(
        Holding(shown(hand, seen=True), Cards(), _notes(score.bids[seat], score.tricks[seat]))
        for seat, hand in enumerate(deal.start.state.deal.hands)
    )
    return Diagram(seats, None, (note("as-dealt"),))


def worth(deal: PlayedDeal, seat: int) -> float:
    return deal.points[seat] - deal.points[seat - 1]


def _notes(bid: int | None, tricks: int | None) -> tuple[Phrase, ...]:
    figures = (("bid", bid), ("tricks", tricks))
    return tuple(note(name, count=count) for name, count in figures if count is not None)
