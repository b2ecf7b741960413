"""A class, as one visitor is shown it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from tapete.core import tricks
from tapete.core.game import Act
from tapete.formats.board import Outcome
from tapete.games.bridge.view import tricks_won
from tapete.room.classes import admission, boards, log, wire
from tapete.room.classes.state import SEATS, ClassState, DealtBoard
from tapete.room.players import FORMER, Player
from tapete.room.tables import teaching
from tapete.room.tables.state import TableState

_CHAT_SHOWN = 8


@dataclass(frozen=True, slots=True)
class Scene:
    """What the teacher is shown that the class's log does not hold."""

    # By table id.
    tables: Mapping[str, TableState] = field(default_factory=dict)
    here: frozenset[Player] = frozenset()


def class_info(
    class_id: str, code: str | None, state: ClassState, scene: Scene, players: Sequence[Player]
) -> wire.ClassInfo:
    you = state.person_of(players)
    info = _for_anyone(class_id, code, state, you)
    if you != log.TEACHER:
        return info
    return replace(
        info,
        prepared=state.boards,
        edition=state.edition,
        class_board=state.class_board,
        tables=tuple(_table(class_id, state, scene, table) for table in range(state.tables)),
        here=tuple(n for n, person in enumerate(state.people) if person.player in scene.here),
    )


def _for_anyone(
    class_id: str, code: str | None, state: ClassState, you: int | None
) -> wire.ClassInfo:
    opened, place, teaches = state.opened, state.place_of(you), you == log.TEACHER
    table = None if place is None else place // SEATS
    current = next((one for one in state.in_play if one.table == table), None)
    noted = state.boards_played_by(you)
    if current and state.settings.notes_first:
        noted.add(current.board)
    return wire.ClassInfo(
        id=class_id,
        code=None if state.closed or opened.group else code,
        version=state.seq,
        title=state.title,
        group=opened.group,
        homework=opened.homework,
        phase=state.phase,
        paused=state.paused,
        settings=state.settings,
        options=dict(state.options),
        table_count=state.tables,
        people=tuple(
            _person(state, number)
            for number in range(len(state.people))
            if teaches or number in (log.TEACHER, you) or not state.is_homework
        ),
        you=you,
        your_name="" if you is None else state.people[you].name,
        next=_next_board(class_id, state, current, you) if current else None,
        boards=tuple(
            wire.BoardInfo(board.number, board.note if board.number in noted else "")
            for board in state.boards
        ),
        results=tuple(_result(class_id, state, d) for d in admission.results_open_to(state, you)),
        calls=tuple(caller for caller in state.calls if teaches or caller == table),
        messages=tuple(
            wire.Message(one.table, one.text, one.request)
            for one in (() if you is None else state.messages)
            if teaches or one.table in (None, table)
        ),
        linked_homework=state.linked_homework,
    )


def _person(state: ClassState, number: int) -> wire.PersonInfo:
    person = state.people[number]
    name = None if person.player == FORMER else state.names[number]
    return wire.PersonInfo(number, name, state.place_of(number), person.left)


def _next_board(
    class_id: str, state: ClassState, dealt: DealtBoard, person: int | None
) -> wire.NextBoard:
    seat = boards.people_at(state, dealt).index(person)
    return wire.NextBoard(dealt.table_id(class_id), dealt.board, seat, dealt.by_teacher)


def _result(class_id: str, state: ClassState, dealt: DealtBoard) -> wire.ClassResult:
    played = dealt.played
    assert played
    score = Outcome.of(played.result).score_ns(state.board(dealt.board).vulnerable) or 0
    return wire.ClassResult(
        *(dealt.table_id(class_id), dealt.table, dealt.board, played.result, score),
        *(played.people, played.hinted, played.took_back),
    )


def _table(class_id: str, state: ClassState, scene: Scene, number: int) -> wire.ClassTable:
    dealt = state.current(number)
    if dealt is None:
        return wire.ClassTable(None, None, state.people_at(number), None)
    table_id = dealt.table_id(class_id)
    progress = _progress(scene.tables[table_id]) if table_id in scene.tables else None
    return wire.ClassTable(table_id, dealt.board, boards.people_at(state, dealt), progress)


def _progress(table: TableState) -> wire.Progress:
    view, undo = table.snapshot.view(None), None
    if made := teaching.last_move(table):
        step = table.snapshot.inputs[made.place]
        assert isinstance(step, Act)
        undo = wire.LastMove(made.seat, str(step.move), made.place, table.take_backs)
    facts = (event.public for event in table.snapshot.events if table.phase == "playing")
    return wire.Progress(
        calls=view.calls,
        contract=view.contract,
        cards=tuple(tricks.Play(f.seat, f.card) for f in facts if isinstance(f, tricks.Played)),
        tricks=(tricks_won(view, 0), tricks_won(view, 1)),
        turn=view.turn,
        covered=tuple(n for n, seat in enumerate(table.seats) if seat.player and seat.bot),
        undo=undo,
        chat=table.chat[-_CHAT_SHOWN:],
    )
