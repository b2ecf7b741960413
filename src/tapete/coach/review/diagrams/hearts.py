"""Hearts as a diagram."""

from dataclasses import replace
from statistics import fmean

from tapete.coach.review.deal import PlayedDeal, ReviewPosition
from tapete.coach.review.diagrams.parts import Diagram, Holding, Pile, laid, note, shown
from tapete.core import tricks
from tapete.core.cards import Card, in_order, without
from tapete.core.seats import put
from tapete.games.hearts.state import Deal
from tapete.games.hearts.view import HeartsView


def position(at: ReviewPosition, reader: int) -> Diagram:
    deal: Deal = at.snapshot.state.deal
    view: HeartsView = at.snapshot.view(reader)
    piles = tuple(
        Pile(note(name), shown(in_order(cards), seen))
        for name, cards, seen in (
            ("kitty", deal.kitty, bool(view.kitty)),
            ("dead-hand", deal.dead_hand, False),
        )
        if cards
    )
    turn = at.act.seat if at.act else None
    if deal.turn is None:
        return Diagram(_passing(at, deal, reader), turn, (note("pass", way=view.direction),), piles)
    gift = _gift_still_held(at, view)
    table = laid(at, deal.hands, deal.trick, turn)
    fronts = [front for _, front in table if front]
    seats = tuple(
        Holding(
            shown(hand, seat == reader, but=gift if seat == view.passes_to else ()),
            shown(front, seen=True),
            (note("points", count=view.seats[seat].points),)
            + (note("cancelled"),) * (fronts.count(front) > 1),
        )
        for seat, (hand, front) in enumerate(table)
    )
    return Diagram(seats, turn, (note("trick", number=deal.tricks_played + 1),), piles)


def ending(deal: PlayedDeal) -> Diagram:
    dealt: Deal = deal.start.state.deal
    opening, moon = position(deal.positions[0], 0), deal.end.state.sheet[-1].moon
    seats = tuple(
        Holding(shown(hand, seen=True), shown((), seen=True), (note("moon"),) * (seat == moon))
        for seat, hand in enumerate(dealt.hands)
    )
    piles = tuple(replace(pile, cards=replace(pile.cards, unseen=())) for pile in opening.piles)
    return Diagram(seats, None, (note("as-dealt"),), piles)


def worth(deal: PlayedDeal, seat: int) -> float:
    return fmean(deal.points) - deal.points[seat]


def _passing(at: ReviewPosition, deal: Deal, reader: int) -> tuple[Holding, ...]:
    hands, passed = deal.hands, deal.passed
    if act := at.act:
        hands = put(hands, act.seat, without(hands[act.seat], act.move.args))
        passed = put(passed, act.seat, act.move.args)
    return tuple(
        Holding(shown(hand, seat == reader), shown(passed[seat], seat == reader), ())
        for seat, hand in enumerate(hands)
    )


def _gift_still_held(at: ReviewPosition, view: HeartsView) -> list[Card]:
    """With two packs, a twin that the receiver plays may be the card that was passed."""
    facts = (event.public for event in at.snapshot.events)
    gone = [play.card for play in tricks.plays_in(facts) if play.seat == view.passes_to]
    if at.act and at.act.seat == view.passes_to:
        gone += at.act.move.args
    return [card for card in view.passed if card not in gone]
