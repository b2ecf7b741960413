"""How a deal of Cuadrado moves on: turns, powers and the end."""

from dataclasses import replace

from tapete.core.cards import Card
from tapete.core.events import Event
from tapete.core.game import Act, Input, Pending, Race, Shuffle, Shuffled, Timer
from tapete.games.cuadrado import facts, snap
from tapete.games.cuadrado.legality import read_place
from tapete.games.cuadrado.rules import (
    FULL_PACK,
    POINTS,
    SEEN_SLOTS,
    SQUARE,
    CuadradoRules,
    power_of,
)
from tapete.games.cuadrado.state import Deal, OpenRace, Place, Slot, State, racers, scored

_RACE_SECONDS = 2.0
_LAST_RACE_SECONDS = 3.0


def pending(state: State) -> Pending:
    deal, number = state.deal, state.deal_number
    if state.standing.winners:
        return Pending(over=True)
    if deal is None:
        return Pending(shuffle=Shuffle(FULL_PACK, number))
    if deal.due:
        return Pending(shuffle=Shuffle(deal.discards[:-1], number, deal.picks + 1))
    if deal.unready:
        return Pending(must=deal.unready)
    if deal.owed and deal.race and deal.race.winner is not None:
        return Pending(must=(deal.race.winner,))
    seats, race = racers(state.rules, deal), None
    if deal.race:
        race = Race(f"{number}.{deal.race.number}.{deal.race.snaps}", seats, _RACE_SECONDS)
    if deal.turn is None:
        return Pending(may=seats, race=race, timer=Timer(str(number), _LAST_RACE_SECONDS))
    return Pending(must=(deal.turn,), may=seats, race=race)


def apply(state: State, step: Input) -> tuple[State, tuple[Event, ...]]:
    deal = state.deal
    events: list[Event] = []
    if deal is None:
        assert isinstance(step, Shuffled)
        deal = _deal(state, step.cards, events)
    elif isinstance(step, Shuffled):
        deal = snap.take_from_discards(deal, step.cards[0], events)
    elif isinstance(step, Act):
        deal = _move(state, deal, step, events)
    else:
        return _turn_over(state, deal)
    deal = _moved_on(deal, events)
    return replace(state, deal=deal, shown=None), tuple(events)


def _deal(state: State, pack: tuple[Card, ...], events: list[Event]) -> Deal:
    seats, number = range(state.rules.seats), state.deal_number
    squares = tuple(tuple(map(Slot, pack[seat * SQUARE : (seat + 1) * SQUARE])) for seat in seats)
    deal = Deal(squares, stock=pack[len(seats) * SQUARE :], unready=tuple(seats))
    looks = tuple(
        (seat, facts.Dealt(number, tuple(snap.glimpse(deal, (seat, slot)) for slot in SEEN_SLOTS)))
        for seat in seats
    )
    events.append(Event(facts.Dealt(number), looks))
    return deal


def _move(state: State, deal: Deal, act: Act, events: list[Event]) -> Deal:
    seat, rules = act.seat, state.rules
    match act.move.verb, act.move.args:
        case "ready", _:
            events.append(Event(facts.Readied(seat)))
            unready = tuple(other for other in deal.unready if other != seat)
            first = None if unready else rules.first_in(state.deal_number)
            return replace(deal, unready=unready, turn=first)
        case "draw", _:
            events.append(Event(facts.Drew(seat), ((seat, facts.Drew(seat, deal.stock[0])),)))
            return replace(deal, drawn=deal.stock[0], stock=deal.stock[1:])
        case "discard" | "keep", args:
            return _discard(rules, deal, seat, int(args[0]) if args else None, events)
        case "snap", (place,):
            return snap.snap(deal, seat, read_place(place), events)
        case "give", (slot,):
            return snap.give(deal, seat, int(slot), events)
        case "stand", _:
            events.append(Event(facts.Stood(seat)))
            deal = replace(deal, stood=seat)
        case "peek", (slot,):
            seen = facts.Peeked(seat, int(slot), (snap.glimpse(deal, (seat, int(slot))),))
            events.append(Event(facts.Peeked(seat, int(slot)), ((seat, seen),)))
        case "swap", (pair,):
            slot, theirs = pair.split()
            deal = _swap(rules, deal, (seat, int(slot)), read_place(theirs), events)
        case _:
            events.append(Event(facts.Skipped(seat)))
    return _next_turn(deal)


def _discard(
    rules: CuadradoRules, deal: Deal, seat: int, slot: int | None, events: list[Event]
) -> Deal:
    card = deal.drawn
    assert card is not None
    if slot is not None:
        card, deal = deal.card_at((seat, slot)), deal.with_card((seat, slot), card)
    events.append(Event(facts.Discarded(seat, card, slot)))
    deal = replace(
        deal,
        drawn=None,
        discards=(*deal.discards, card),
        race=OpenRace(deal.turns_taken, (0,) * rules.seats),
        power=power_of(card) if slot is None or rules.swapped_powers else None,
    )
    return deal if _power_has_target(deal) else _next_turn(deal)


def _swap(rules: CuadradoRules, deal: Deal, own: Place, theirs: Place, events: list[Event]) -> Deal:
    deal = deal.with_card(own, deal.card_at(theirs)).with_card(theirs, deal.card_at(own))
    blind = facts.Swapped(*own, *theirs)
    shown = replace(blind, shown=(snap.glimpse(deal, own), snap.glimpse(deal, theirs)))
    if deal.power == "swap":
        events.append(Event(blind))
    else:
        events.append(Event(shown) if rules.queen == "public" else Event(blind, ((own[0], shown),)))
    return deal


def _power_has_target(deal: Deal) -> bool:
    if deal.power is None or deal.turn is None or not deal.holds_cards(deal.turn):
        return False
    rivals = (seat for seat in range(len(deal.squares)) if seat != deal.turn)
    return deal.power == "peek" or any(map(deal.holds_cards, rivals))


def _next_turn(deal: Deal) -> Deal:
    assert deal.turn is not None
    following = (deal.turn + 1) % len(deal.squares)
    turn = None if following == deal.stood or not deal.stock else following
    return replace(deal, turn=turn, power=None, turns_taken=deal.turns_taken + 1)


def _moved_on(deal: Deal, events: list[Event]) -> Deal:
    """End a turn that a snap has left with nothing to do, once its gift or penalty is settled."""
    if deal.turn is None or deal.owed or deal.due or deal.drawn:
        return deal
    if deal.power and not _power_has_target(deal):
        events.append(Event(facts.Skipped(deal.turn)))
        return _next_turn(deal)
    return deal if deal.power or deal.stock else replace(deal, turn=None)


def _turn_over(state: State, deal: Deal) -> tuple[State, tuple[Event, ...]]:
    shown = tuple(
        snap.glimpse(deal, (seat, number))
        for seat, square in enumerate(deal.squares)
        for number, slot in enumerate(square)
        if slot.card
    )
    points = tuple(sum(POINTS[s.card] for s in square if s.card) for square in deal.squares)
    return scored(state, points, shown=deal), (Event(facts.TurnedOver(shown, points)),)
