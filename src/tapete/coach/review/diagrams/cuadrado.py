"""Cuadrado as a diagram. A card counts as seen if a perfect memory could have followed it."""

from collections.abc import Container

from tapete.bots.cuadrado.memory import Retention, remember
from tapete.bots.cuadrado.moves import places
from tapete.coach.phrases import Phrase
from tapete.coach.review.deal import PlayedDeal, ReviewPosition
from tapete.coach.review.diagrams.parts import Cards, Diagram, Holding, Pile, note, shown
from tapete.core.moves import Move
from tapete.games.cuadrado.state import Deal, Place


def position(at: ReviewPosition, reader: int) -> Diagram:
    deal: Deal = at.snapshot.state.deal
    traces = remember(at.snapshot.seen_by(reader), 0, Retention()).traces
    unseen = {place for place, trace in traces.items() if trace.card is None}
    seats = tuple(
        Holding(
            _square(deal, seat, unseen),
            shown([deal.drawn], seat == reader) if deal.drawn and seat == deal.turn else Cards(),
            (note("stood"),) * (seat == deal.stood),
        )
        for seat in range(len(deal.squares))
    )
    piles = (
        Pile(
            Phrase("cuadrado-stock", {"count": len(deal.stock)}), shown(deal.stock[:1], seen=False)
        ),
        Pile(note("discard"), Cards(deal.discards[-1:] or (None,))),
    )
    stage = note("turn", number=deal.turns_taken // len(seats) + 1)
    return Diagram(seats, at.act.seat if at.act else None, (stage,), piles, slots=True)


def ending(played: PlayedDeal) -> Diagram:
    deal: Deal = played.end.state.shown
    seats = tuple(
        Holding(_square(deal, seat, ()), Cards(), (note("stood"),) * (seat == deal.stood))
        for seat in range(len(deal.squares))
    )
    return Diagram(seats, None, (note("turned-over"),), slots=True)


def worth(deal: PlayedDeal, seat: int) -> float:
    rivals = (points for rival, points in enumerate(deal.points) if rival != seat)
    return min(rivals) - deal.points[seat]


def _square(deal: Deal, seat: int, unseen: Container[Place]) -> Cards:
    cards = tuple(slot.card for slot in deal.squares[seat])
    return Cards(cards, tuple(slot for slot in range(len(cards)) if (seat, slot) in unseen))


def wording(move: Move, mover: int, _language: str) -> Phrase:
    """Players count slots from 1. A swap names the mover's own slot first."""
    if not (named := places(move, mover)):
        return Phrase(f"move.{move.verb}")
    (_, slot), (owner, place) = named[0], named[-1]
    who = "you" if owner == mover else "other"
    return Phrase(
        f"move.{move.verb}", {"slot": slot + 1, "place": place + 1, "who": who}, {"name": owner}
    )
