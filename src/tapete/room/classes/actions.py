"""What a pupil or the teacher does to a class. Each gives entries, or refuses."""

from collections.abc import Sequence

from tapete.room import words
from tapete.room.classes import boards, enrolment, log, requests
from tapete.room.classes.state import SEATS, ClassState
from tapete.room.config import Limits
from tapete.room.errors import Refusal
from tapete.room.players import Player

# A table can be dealt this many times as many boards as a class may have.
_MOST_DEALS = 4
_LIVE_ONLY = requests.CallTeacher | requests.Withdraw | requests.Place | requests.Resize


def opening(
    wanted: requests.NewClass, teacher: Player, limits: Limits
) -> tuple[log.Opened, list[log.Entry]]:
    opened = log.Opened(group=wanted.group, homework=wanted.homework, level=wanted.level)
    name = words.clean(wanted.name, "name", limits.name_length)
    rest: list[log.Entry] = [
        log.Enrolled(person=log.TEACHER, player=teacher, name=name),
        log.Adjusted(settings=wanted.settings),
        boards.boards_set(ClassState(opened), wanted, limits.event_boards),
    ]
    if not wanted.homework:
        rest.append(enrolment.resize(ClassState(opened), wanted.tables, limits))
    return opened, rest


def entries(
    state: ClassState,
    players: Sequence[Player],
    action: requests.PupilAction | requests.TeacherAction,
    limits: Limits,
) -> list[log.Entry]:
    if not isinstance(action, requests.PupilAction):
        require_teacher(state, players)
    if state.closed and not isinstance(action, requests.Close | requests.LinkHomework):
        raise Refusal("class-over")
    if state.is_homework and isinstance(action, _LIVE_ONLY):
        raise Refusal("class-live-only")
    person = state.person_of(players)
    match action:
        case requests.Enter():
            return enrolment.enter(state, players, action, limits)
        case requests.Withdraw():
            return _withdraw(state, person)
        case requests.CallTeacher():
            return _call(state, person, action.on)
    return _teach(state, action, limits)


def require_teacher(state: ClassState, players: Sequence[Player]) -> None:
    if state.person_of(players) != log.TEACHER:
        raise Refusal("teacher-only")


def _teach(state: ClassState, action: requests.TeacherAction, limits: Limits) -> list[log.Entry]:
    match action:
        case requests.Announce() | requests.Deal() if action.id in state.requests:
            return []
        case requests.Announce():
            text = words.clean(action.text, "chat", limits.chat_length)
            return [log.Announced(text=text, table=_table(state, action.table), request=action.id)]
        case requests.Deal():
            return [_deal(state, action, limits)]
        case requests.AnswerCall(table=table):
            return [log.Called(table=table, person=None)] if table in state.calls else []
        case requests.Pause():
            return [] if action.on == state.paused else [log.Paused(on=action.on)]
        case requests.Place():
            return enrolment.place(state, action)
        case requests.Resize():
            return [enrolment.resize(state, action.tables, limits)]
        case requests.Adjust():
            settings = state.settings.model_copy(update={action.setting: action.on})
            return [log.Adjusted(settings=settings)]
        case requests.SetBoards():
            return _set_boards(state, action, limits)
        case requests.LinkHomework():
            return [log.HomeworkLinked(homework=action.homework)]
        case requests.Close():
            return [] if state.closed else [log.Closed()]


def _withdraw(state: ClassState, person: int | None) -> list[log.Entry]:
    if person != log.TEACHER:
        return [] if person is None else [log.Left(person=person)]
    place = state.place_of(person)
    return [] if place is None else [log.Placed(place=place, person=None)]


def _call(state: ClassState, person: int | None, on: bool) -> list[log.Entry]:
    place = state.place_of(person)
    if place is None:
        raise Refusal("not-seated")
    call = log.Called(table=place // SEATS, person=person if on else None)
    return [] if on == (call.table in state.calls) else [call]


def _deal(state: ClassState, wanted: requests.Deal, limits: Limits) -> log.Dealt:
    table, most = _table(state, wanted.table), _MOST_DEALS * limits.event_boards
    if all(board.number != wanted.board for board in state.boards):
        raise Refusal("class-no-such-board")
    if table is not None and state.phase == "gathering":
        raise Refusal("class-not-begun")
    if any(len(dealt) >= most for one, dealt in state.dealt.items() if table in (None, one)):
        raise Refusal("class-too-many-deals", most=most)
    return log.Dealt(board=wanted.board, table=table, request=wanted.id)


def _set_boards(state: ClassState, wanted: requests.SetBoards, limits: Limits) -> list[log.Entry]:
    entry = boards.boards_set(state, wanted, limits.event_boards)
    if (entry.title, entry.boards, entry.options) == (state.title, state.boards, state.options):
        return []
    if wanted.edition != state.edition:
        raise Refusal("class-boards-changed")
    return [entry]


def _table(state: ClassState, table: int | None) -> int | None:
    if table is not None and table not in range(state.tables):
        raise Refusal("class-no-such-place")
    return table
