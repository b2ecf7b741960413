"""What a player or the director does to an event. Each gives entries for the log, or refuses."""

from collections.abc import Sequence

from tapete.bots.strategy import Level
from tapete.games.bridge.pad import checked_result
from tapete.room import words
from tapete.room.config import Limits
from tapete.room.errors import Refusal
from tapete.room.events import log, movements, requests
from tapete.room.events.state import EventState
from tapete.room.identity import Player

_EMPTY = log.Slot()


def entries(
    state: EventState, players: Sequence[Player], action: requests.Action, limits: Limits
) -> list[log.Entry]:
    known = (state.opened.director, *state.bound, *state.names)
    own = state.slot_of(players)
    placed = None if own is None else state.slots[own].player
    player = placed or next((player for player in known if player in players), players[0])
    match action:
        case requests.Enter():
            return _enter(state, player, action, limits)
        case requests.Withdraw():
            if own is not None:
                _require(state, "gathering")
            freed = [] if own is None else [log.Placed(number=own, slot=_EMPTY)]
            return [*freed, log.Named(player=player, name="")] if player in state.names else []
        case requests.Return():
            if own is None:
                raise Refusal("not-seated")
            return [log.Placed(number=own, slot=log.Slot(player=player))]
    if state.opened.director not in players:
        raise Refusal("director-only")
    return _direct(state, action, limits)


def resize(state: EventState, tables: int, limits: Limits) -> log.Entry:
    _require(state, "gathering")
    most = 2 if state.opened.format == "teams" else limits.event_tables
    if not 2 <= tables <= most:
        raise Refusal("event-tables", most=most)
    return log.Resized(tables=tables)


def start(state: EventState) -> list[log.Entry]:
    _require(state, "gathering")
    opened, bot = state.opened, log.Slot(bot=state.opened.settings.level)
    bots = [log.Placed(number=n, slot=bot) for n, slot in enumerate(state.slots) if slot == _EMPTY]
    numbers = [board.number for board in opened.boards]
    return [*bots, log.Started(meetings=movements.meetings(opened.format, state.tables, numbers))]


def _direct(state: EventState, action: requests.DirectorAction, limits: Limits) -> list[log.Entry]:
    match action:
        case requests.Resize():
            return [resize(state, action.tables, limits)]
        case requests.Begin():
            return start(state)
        case requests.PlaceBot():
            return [_place_bot(state, action.slot, action.level)]
        case requests.PlacePerson():
            return _place_person(state, action.slot, action.person)
        case requests.Correct() | requests.Award():
            return [_rule(state, action)]
        case requests.Close():
            _require(state, "playing")
            return [log.Closed()]


def _enter(
    state: EventState, player: Player, action: requests.Enter, limits: Limits
) -> list[log.Entry]:
    named = log.Named(player=player, name=words.clean(action.name, "name", limits.name_length))
    own, wanted = state.slot_of([player]), action.slot
    if wanted is None and own is None and state.phase == "gathering":
        wanted = _first_free(state)
    if wanted is None or wanted == own:
        if not state.names.get(player) and len(state.waiting()) >= limits.spectators:
            raise Refusal("too-many-waiting")
        return [named]
    _require(state, "gathering")
    if _slot(state, wanted).player:
        raise Refusal("seat-taken")
    vacated = [] if own is None else [log.Placed(number=own, slot=_EMPTY)]
    return [named, *vacated, log.Placed(number=wanted, slot=log.Slot(player=player))]


def _first_free(state: EventState) -> int | None:
    """Opposite someone who lacks a partner, if there is anyone."""
    slots = state.slots
    free = (number for number, slot in enumerate(slots) if not slot.player)
    return min(free, key=lambda n: (bool(slots[n].bot), not slots[n ^ 2].player), default=None)


def _place_bot(state: EventState, number: int, level: Level | None) -> log.Entry:
    slot = _slot(state, number)
    if state.phase == "gathering":
        return log.Placed(number=number, slot=log.Slot(bot=level))
    _require(state, "playing" if level else "gathering")
    return log.Placed(number=number, slot=log.Slot(player=slot.player, bot=level))


def _place_person(state: EventState, number: int, person: int) -> list[log.Entry]:
    slot, people = _slot(state, number), list(state.names)
    if person not in range(len(people)):
        raise Refusal("spectator-gone")
    player = people[person]
    placed = log.Placed(number=number, slot=log.Slot(player=player))
    if state.phase == "gathering":
        own = state.slot_of([player])
        return [placed] if own is None else [log.Placed(number=own, slot=slot), placed]
    _require(state, "playing")
    if state.bound.get(player, number) != number:
        raise Refusal("has-seen-boards")
    return [placed]


def _rule(state: EventState, action: requests.Correct | requests.Award) -> log.Entry:
    table, board = action.table, action.board
    if state.meeting((table, board)) is None:
        raise Refusal("no-such-board")
    if isinstance(action, requests.Correct):
        result = checked_result(action.contract, action.tricks)
        return log.Ruled(table=table, board=board, result=result)
    if action.percent is None and (table, board) not in state.played:
        # Its players have seen the other tables by now, so it cannot be reopened.
        raise Refusal("board-not-played")
    return log.Ruled(table=table, board=board, awarded=action.percent)


def _slot(state: EventState, number: int) -> log.Slot:
    if number not in range(len(state.slots)):
        raise Refusal("no-such-place")
    return state.slots[number]


def _require(state: EventState, phase: str) -> None:
    if state.phase != phase:
        raise Refusal("event-phase", phase=state.phase)
