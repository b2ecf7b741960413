"""Adds a log's entries up to a tournament's state. The same fold serves live play and loading."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from tapete.core.seats import put
from tapete.room.players import Player
from tapete.room.tables.authorship import anonymous
from tapete.room.tables.log import Forgotten, Seat
from tapete.room.tournaments import log
from tapete.room.tournaments.movement import Movement
from tapete.room.tournaments.state import TournamentState, key_of


def opening(opened: log.Opened, movement: Movement) -> TournamentState:
    return TournamentState(opened, movement, opened.director)


def after(state: TournamentState, entries: Sequence[log.Entry]) -> TournamentState:
    return replace(reduce(_after, entries, state), seq=state.seq + len(entries))


def replay(movements: Mapping[str, Movement], lines: Iterable[str]) -> TournamentState:
    entries = map(log.read_entry, lines)
    first = next(entries, None)
    if not isinstance(first, log.Opened) or first.game not in movements:
        raise ValueError("not a tournament")
    state = opening(first, movements[first.game])
    for entry in entries:
        state = after(state, [entry])
    return state


def _after(state: TournamentState, entry: log.Entry) -> TournamentState:
    match entry:
        case log.Opened():
            raise ValueError("a tournament opens once")
        case log.Resized():
            size = state.movement.seats * entry.tables
            return replace(state, slots=(*state.slots, *[log.Slot()] * size)[:size])
        case log.Named():
            return replace(state, names={**state.names, entry.player: entry.name})
        case log.Placed(number=number, slot=slot):
            joined = {slot.player: number} if slot.player and state.assignments else {}
            slots = put(state.slots, number, slot)
            return replace(state, slots=slots, bound={**state.bound, **joined})
        case log.Started():
            placed = {slot.player: n for n, slot in enumerate(state.slots) if slot.player}
            bound = {state.director: None, **placed}
            return replace(state, assignments=entry.meetings, bound=bound)
        case log.Played():
            return _scored(replace(state, played={**state.played, key_of(entry): entry}), entry)
        case log.Ruled():
            others = {key: ruling for key, ruling in state.rulings.items() if key != key_of(entry)}
            given = {} if entry.result is None and not entry.awarded else {key_of(entry): entry}
            return _scored(replace(state, rulings=others | given), entry)
        case log.Agreed():
            return replace(state, agreements={**state.agreements, entry.entrant: entry.agreements})
        case log.ScoringSet():
            return replace(state, scoring_version=entry.version)
        case log.Closed():
            return replace(state, closed=True)
        case Forgotten():
            return _without(state, entry.player)


def _scored(state: TournamentState, entry: log.Played | log.Ruled) -> TournamentState:
    key = key_of(entry)
    stored = (state.rulings.get(key) or state.played[key]).result
    result = None if stored is None else state.movement.read_result(stored)
    authors = {**state.authors, key: state.authors.get(key) or _authors(state, entry)}
    return replace(state, results={**state.results, key: result}, authors=authors)


def _authors(state: TournamentState, entry: log.Played | log.Ruled) -> tuple[Seat, ...]:
    assignment = state.assignment(key_of(entry))
    assert assignment
    if isinstance(entry, log.Ruled):
        return state.seats_at(assignment)
    held = (state.slots[number].player for number in state.movement.slots_at(assignment))
    return tuple(
        Seat() if name is None else Seat(player=player, name=name)
        for player, name in zip(entry.players or held, entry.names, strict=True)
    )


def _without(state: TournamentState, player: Player) -> TournamentState:
    """With no name of a deleted player's. If they were the director, the role passes on."""
    others = (other for other, name in state.names.items() if name and other != player)
    placed = (slot.player for slot in state.slots if slot.player and slot.player != player)
    heir = next(placed, None) or next(others, player)
    return replace(
        state,
        director=heir if state.director == player else state.director,
        names={other: "" if other == player else name for other, name in state.names.items()},
        former=state.former | {player},
        authors={
            key: tuple(anonymous(author, player) for author in authors)
            for key, authors in state.authors.items()
        },
    )
