"""A class's boards: which come next, who sits where at them, and the table that plays one."""

from collections.abc import Mapping
from itertools import count
from typing import Any, cast

from tapete.coach.dealing.themes import THEMES
from tapete.core.game import Shuffled
from tapete.core.snapshot import Snapshot
from tapete.games.bridge import BRIDGE, auction
from tapete.games.bridge.conventions import SIDES
from tapete.room import words
from tapete.room.classes import log, requests
from tapete.room.classes.state import SEATS, ClassState, DealtBoard
from tapete.room.errors import Refusal
from tapete.room.prepared.boards import PreparedBoard, checked_boards
from tapete.room.tables import seating
from tapete.room.tables.fold import Change
from tapete.room.tables.log import Seat, Settings
from tapete.room.tables.state import TableState

_COMPASS = ("north", "east", "south", "west")
_TITLE_LENGTH = 100


def rules_of(board: PreparedBoard, cards: Mapping[str, Any]) -> Snapshot:
    options = {"board": board.number, "first": board.dealer, "vulnerable": board.vulnerable}
    return Snapshot.open(BRIDGE, "duplicate", {**cards, **options, "deals": 1})


def boards_set(state: ClassState, wanted: requests.Lesson, most: int) -> log.BoardsSet:
    """Boards that have been dealt keep their cards and numbers. The rest fill the other numbers."""
    dealt = {one.board: state.board(one.board) for one in state.all_dealt}
    rest = cast("list[log.ClassBoard]", checked_boards(wanted.boards, most))
    for number, board in dealt.items():
        if same := next((other for other in rest if _is_same_deal(board, other)), None):
            dealt[number] = board.model_copy(update={"note": same.note})
            rest.remove(same)
    if len(dealt) + len(rest) > most:
        raise Refusal("prepared-count", most=most)
    free = (number for number in count(1) if number not in dealt)
    boards = [*dealt.values(), *(one.model_copy(update={"number": next(free)}) for one in rest)]
    cards = {name: value for name, value in wanted.options.items() if name.startswith(SIDES)}
    rules_of(boards[0], cards)
    return log.BoardsSet(
        title=wanted.title.strip() and words.clean(wanted.title, "name", _TITLE_LENGTH),
        boards=tuple(sorted(boards, key=lambda board: board.number)),
        options=cards,
    )


def due(state: ClassState) -> list[log.Dealt]:
    """A board for each table that has people, and that may go on without the teacher."""
    tables = filter(state.has_people, range(state.tables)) if state.phase == "playing" else ()
    following = {table: _next_board(state, table) for table in tables}
    return [log.Dealt(board=board, table=table) for table, board in following.items() if board]


def people_at(state: ClassState, dealt: DealtBoard) -> tuple[int | None, ...]:
    """By seat. A bot is None."""
    people = state.people_at(dealt.table)
    if state.opened.homework is None:
        return people
    own = _homework_seat(state.board(dealt.board), state.opened.homework)
    return tuple(people[0] if seat == own else None for seat in range(SEATS))


def seats_at(state: ClassState, dealt: DealtBoard) -> tuple[Seat, ...]:
    return tuple(
        Seat(bot=state.opened.level)
        if person is None
        else Seat(player=state.people[person].player, name=state.names[person])
        for person in people_at(state, dealt)
    )


def open_table(state: ClassState, class_id: str, dealt: DealtBoard) -> Change:
    board, seats = state.board(dealt.board), seats_at(state, dealt)
    rules, host = rules_of(board, state.options), next(s.player for s in seats if s.player)
    # The policy alone then says whether there are hints.
    settings = Settings(level=state.opened.level, hints=True, last_trick=True)
    change = seating.open_table(rules, settings, host, seats, state.policy, class_id)
    seating.make_moves(change.play(Shuffled(tuple(board.pack.split()))), board.moves)
    return change


def played(state: ClassState, dealt: DealtBoard, table: TableState) -> log.Played:
    deal = table.finished[0]
    authors = (deal.author(seat).player for seat in range(SEATS))
    return log.Played(
        table=dealt.table,
        number=dealt.number,
        result=table.snapshot.view(None).sheet.results[0],
        people=tuple(state.person_of([author]) if author else None for author in authors),
        at_the_end=tuple(one for one in state.people_at(dealt.table) if one is not None),
        hinted=bool(deal.notes.hinted),
        took_back=bool(deal.notes.took_back),
    )


def _is_same_deal(board: PreparedBoard, other: PreparedBoard) -> bool:
    fields = {"hands", "dealer", "vulnerable", "calls", "contract"}
    return board.model_dump(include=fields) == other.model_dump(include=fields)


def _next_board(state: ClassState, table: int) -> int | None:
    numbers, current = [board.number for board in state.boards], state.current(table)
    if current is None:
        return numbers[0] if state.is_homework else state.class_board
    if not current.played or (state.settings.together and not state.is_homework):
        return None
    # In a live class, a board that the teacher has skipped stays skipped.
    ahead = numbers if state.is_homework else numbers[numbers.index(current.board) :]
    done = {one.board for one in state.dealt[table] if one.played}
    return next((number for number in ahead if number not in done), None)


def _homework_seat(board: log.ClassBoard, seat: log.HomeworkSeat) -> int:
    calls = board.fixed_calls
    if seat in _COMPASS:
        return _COMPASS.index(seat)
    if auction.is_over(calls) and (contract := auction.contract_of(calls, board.dealer)):
        return (contract.declarer + (seat == "leader")) % SEATS
    theme = THEMES.get(board.theme or "")
    return (board.dealer + (theme.learner if theme else len(calls))) % SEATS
