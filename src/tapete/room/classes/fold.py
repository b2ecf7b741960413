"""Adds a log's entries up to a class's state. The same fold serves live play and loading."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from tapete.core.seats import put
from tapete.room.classes import log
from tapete.room.classes.state import SEATS, ClassState, DealtBoard, Person
from tapete.room.players import FORMER, Player
from tapete.room.tables.log import Forgotten

_MESSAGES_KEPT = 200


def after(state: ClassState, entries: Sequence[log.Entry]) -> ClassState:
    return replace(reduce(_after, entries, state), seq=state.seq + len(entries))


def replay(lines: Iterable[str]) -> ClassState:
    entries = map(log.read_entry, lines)
    if not isinstance(first := next(entries, None), log.Opened):
        raise ValueError("not a class")
    return reduce(lambda state, entry: after(state, [entry]), entries, ClassState(first))


def _after(state: ClassState, entry: log.Entry) -> ClassState:
    match entry:
        case log.Opened():
            raise ValueError("a class opens once")
        case log.Adjusted():
            return replace(state, settings=entry.settings)
        case log.BoardsSet(title=title, boards=boards, options=options):
            edition = state.edition + 1
            return replace(state, title=title, boards=boards, options=options, edition=edition)
        case log.Resized():
            size = SEATS * entry.tables
            return replace(state, places=(*state.places, *[None] * size)[:size])
        case log.Enrolled(person=number) if number == len(state.people):
            return replace(state, people=(*state.people, Person(entry.player, entry.name)))
        case log.Enrolled(person=number):
            person = Person(entry.player, entry.name, place=state.people[number].place)
            return replace(state, people=put(state.people, number, person))
        case log.Left(person=number):
            people = put(state.people, number, replace(state.people[number], left=True))
            return replace(_unseated(state, number), people=people)
        case log.Placed():
            return _placed(state, entry)
        case log.Dealt():
            return _dealt(state, entry)
        case log.Played(table=table):
            dealt, at = state.dealt[table], entry.number - 1
            dealt = put(dealt, at, replace(dealt[at], played=entry))
            return replace(state, dealt={**state.dealt, table: dealt})
        case log.Called(person=None):
            return replace(state, calls={t: p for t, p in state.calls.items() if t != entry.table})
        case log.Called():
            assert entry.person is not None
            return replace(state, calls={**state.calls, entry.table: entry.person})
        case log.Paused():
            return replace(state, paused=entry.on)
        case log.Announced():
            messages = (*state.messages, entry)[-_MESSAGES_KEPT:]
            return replace(state, messages=messages, requests=state.requests | {entry.request})
        case log.HomeworkLinked():
            return replace(state, linked_homework=entry.homework)
        case log.Closed():
            return replace(state, closed=True, paused=False, calls={})
        case Forgotten():
            return _without(state, entry.player)


def _unseated(state: ClassState, person: int | None) -> ClassState:
    return replace(
        state,
        places=tuple(None if other == person else other for other in state.places),
        calls={table: caller for table, caller in state.calls.items() if caller != person},
    )


def _placed(state: ClassState, entry: log.Placed) -> ClassState:
    state, number = _unseated(state, state.places[entry.place]), entry.person
    if number is None:
        return state
    people = put(state.people, number, replace(state.people[number], place=entry.place))
    state = _unseated(state, number)
    return replace(state, people=people, places=put(state.places, entry.place, number))


def _dealt(state: ClassState, entry: log.Dealt) -> ClassState:
    dealt, to_all = dict(state.dealt), entry.table is None
    for table in range(state.tables) if entry.table is None else [entry.table]:
        earlier = dealt.get(table, ())
        new = DealtBoard(table, len(earlier) + 1, entry.board, entry.request is not None)
        dealt[table] = (*earlier, new)
    return replace(
        state,
        dealt=dealt,
        class_board=entry.board if to_all else state.class_board,
        requests=state.requests | {entry.request} if entry.request else state.requests,
    )


def _without(state: ClassState, player: Player) -> ClassState:
    """With no name of a deleted player's and, if they were the teacher, none of their words."""
    if state.people[log.TEACHER].player == player:
        boards = tuple(board.model_copy(update={"note": ""}) for board in state.boards)
        state = replace(state, boards=boards, messages=())
    gone = Person(FORMER, "", left=True)
    return replace(state, people=tuple(gone if p.player == player else p for p in state.people))
