"""The snap: hits, misses, gifts and penalties. Each function appends what it causes to `events`."""

from dataclasses import replace

from tapete.core.cards import Card, without
from tapete.core.events import Event
from tapete.core.seats import put
from tapete.games.cuadrado import facts
from tapete.games.cuadrado.rules import rank
from tapete.games.cuadrado.state import Deal, Due, Place


def glimpse(deal: Deal, place: Place) -> facts.Glimpse:
    seat, slot = place
    return facts.Glimpse(seat, slot, deal.squares[seat][slot].stamp, deal.card_at(place))


def snap(deal: Deal, seat: int, place: Place, events: list[Event]) -> Deal:
    race, card = deal.race, deal.card_at(place)
    assert race is not None
    if rank(card) != rank(deal.discards[-1]):
        events.append(Event(facts.Missed(seat, (glimpse(deal, place),))))
        race = replace(race, misses=put(race.misses, seat, race.misses[seat] + 1))
        cards = [slot.card for slot in deal.squares[seat]]
        penalty = Due((seat, [*cards, None].index(None)), "penalty")
        return _supply(replace(deal, race=race), penalty, events)
    events.append(Event(facts.Snapped(seat, *place, card)))
    race = replace(race, winner=seat, snaps=race.snaps + 1)
    deal = replace(deal.with_card(place, None), discards=(*deal.discards, card), race=race)
    if place[0] == seat:
        return deal
    if deal.holds_cards(seat):
        return replace(deal, owed=place)
    return _supply(deal, Due(place, "gift"), events)


def give(deal: Deal, seat: int, slot: int, events: list[Event]) -> Deal:
    assert deal.owed is not None
    events.append(Event(facts.Gave(seat, slot, *deal.owed)))
    moved = deal.with_card(deal.owed, deal.card_at((seat, slot))).with_card((seat, slot), None)
    return replace(moved, owed=None)


def take_from_discards(deal: Deal, card: Card, events: list[Event]) -> Deal:
    due = deal.due
    assert due is not None
    events.append(Event(facts.Took(*due.place, "discards", due.reason)))
    discards = (*without(deal.discards[:-1], [card]), deal.discards[-1])
    deal = deal.with_card(due.place, card)
    return replace(deal, discards=discards, due=None, picks=deal.picks + 1)


def _supply(deal: Deal, due: Due, events: list[Event]) -> Deal:
    if deal.stock:
        events.append(Event(facts.Took(*due.place, "stock", due.reason)))
        return replace(deal.with_card(due.place, deal.stock[0]), stock=deal.stock[1:])
    return replace(deal, due=due) if len(deal.discards) > 1 else deal
