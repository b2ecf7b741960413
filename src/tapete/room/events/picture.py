"""What one visitor is shown of an event."""

from collections.abc import Sequence

from tapete.room.events import movements, replies, standings
from tapete.room.events.state import EventState, pair_of, slots_at
from tapete.room.identity import Player, board_table_id
from tapete.room.replies import Summary


def event_info(
    event_id: str, code: str | None, state: EventState, players: Sequence[Player]
) -> replies.EventInfo:
    opened, own = state.opened, state.slot_of(players)
    person = {player: place for place, player in enumerate(state.names)}
    marked = standings.marks(state, state.results_open_to(players))
    sheets = standings.travellers(state, marked, state.boards_open_to(players))
    numbers = [board.number for board in opened.boards]
    meetings = state.meetings or movements.meetings(opened.format, state.tables, numbers)
    return replies.EventInfo(
        id=event_id,
        code=None if state.phase == "over" else code,
        version=state.seq,
        format=opened.format,
        title=opened.title,
        phase=state.phase,
        level=opened.settings.level,
        boards=len(numbers),
        rounds=meetings[-1].round + 1,
        people=tuple(state.names.values()),
        director=person[opened.director],
        waiting=tuple(person[player] for player in state.waiting()),
        slots=tuple(replies.SlotInfo(person.get(s.player or ""), s.bot) for s in state.slots),
        pairs=tuple(_pair(state, pair) for pair in range(2 * state.tables)),
        you_direct=opened.director in players,
        you_wait=any(player in players for player in state.waiting()),
        your_slot=own,
        next=None if own is None else _next_board(event_id, state, own),
        travellers=sheets,
        rankings=standings.rankings(state, marked),
        teams=standings.team_score(sheets),
    )


def summary(state: EventState) -> Summary:
    names = tuple(state.names[slot.player] if slot.player else None for slot in state.slots)
    boards = len(state.opened.boards)
    return Summary(
        "bridge", state.opened.format, state.phase, names, (), (), boards, state.opened.title
    )


def _pair(state: EventState, pair: int) -> replies.PairInfo:
    first, second = (slot for slot in range(len(state.slots)) if pair_of(slot) == pair)
    team = standings.team_of(pair) if state.opened.format == "teams" else None
    return replies.PairInfo(standings.pair_number(state, pair), (first, second), team)


def _next_board(event_id: str, state: EventState, slot: int) -> replies.NextBoard | None:
    meeting = state.next_for(pair_of(slot))
    if meeting is None or state.slots[slot].bot:
        return None
    seat = slots_at(meeting).index(slot)
    return replies.NextBoard(
        table_id=board_table_id(event_id, meeting.table, meeting.board),
        round=meeting.round,
        table=meeting.table,
        board=meeting.board,
        seat=seat,
        opponents=meeting.pairs[1 - seat % 2],
        ready=state.is_ready(meeting),
    )
