"""A class's boards: which come next, who sits where at them, and the table that plays one."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from tapete.core.game import Shuffled
from tapete.core.snapshot import Snapshot
from tapete.games.bridge import BRIDGE, auction
from tapete.games.bridge.conventions import SIDES
from tapete.room.classes import log
from tapete.room.classes.state import SEATS, ClassState, DealtBoard
from tapete.room.errors import Refusal
from tapete.room.prepared.boards import PreparedBoard, checked_boards
from tapete.room.tables import seating
from tapete.room.tables.fold import Change
from tapete.room.tables.log import Seat, Settings
from tapete.room.tables.state import TableState

_COMPASS = ("north", "east", "south", "west")


def rules_of(board: PreparedBoard, card: Mapping[str, Any]) -> Snapshot:
    options = {f"{side}_{name}": value for side in SIDES for name, value in card.items()}
    options |= {"board": board.number, "first": board.dealer, "vulnerable": board.vulnerable}
    return Snapshot.open(BRIDGE, "duplicate", {**options, "deals": 1})


def merged(
    state: ClassState, wanted: Sequence[PreparedBoard], most: int
) -> tuple[PreparedBoard, ...]:
    """The boards that have been dealt, with their new notes, and then the others as wanted."""
    dealt = {one.board for one in state.all_dealt}
    boards = [board for board in state.boards if board.number in dealt]
    rest = checked_boards(wanted, most)
    for place, board in enumerate(boards):
        if same := next((other for other in rest if _is_same_deal(board, other)), None):
            boards[place] = board.model_copy(update={"note": same.note})
            rest.remove(same)
    taken = dealt | {board.number for board in rest}
    free = (number for number in count(1) if number not in taken)
    for board in rest:
        number = next(free) if board.number in dealt else board.number
        boards.append(board.model_copy(update={"number": number}))
    if len(boards) > most:
        raise Refusal("event-boards", most=most)
    return tuple(boards)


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
    rules, host = rules_of(board, state.opened.card), next(s.player for s in seats if s.player)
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
    return board == other.model_copy(update={"number": board.number, "note": board.note})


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


def _homework_seat(board: PreparedBoard, seat: log.HomeworkSeat) -> int:
    if seat in _COMPASS:
        return _COMPASS.index(seat)
    if seat == "responder":
        return (board.dealer + 2) % SEATS
    bid = auction.contract_of(board.calls, board.dealer) if auction.is_over(board.calls) else None
    contract = board.contract or bid
    first = contract.declarer if contract else board.dealer + len(board.calls)
    return (first + (seat == "leader")) % SEATS
