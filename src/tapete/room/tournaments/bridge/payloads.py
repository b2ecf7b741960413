"""What one visitor is shown of a bridge tournament."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import cast

from tapete.room.convention_card import ConventionCard
from tapete.room.ids import board_table_id
from tapete.room.players import FORMER, Player
from tapete.room.tournaments import pace
from tapete.room.tournaments.bridge import movements, replies, standings
from tapete.room.tournaments.bridge.movements import Format, pair_of, slots_at
from tapete.room.tournaments.state import TournamentState


def event_info(
    event_id: str,
    code: str | None,
    state: TournamentState,
    players: Sequence[Player],
    absent: Sequence[int] = (),
) -> replies.EventInfo:
    own = state.slot_of(players)
    sight = frozenset(state.results_open_to(players)), frozenset(state.boards_open_to(players))
    if sight not in state.derived:
        state.derived[sight] = _for_anyone(event_id, state, *sight)
    shared: replies.EventInfo = state.derived[sight]
    return replace(
        shared,
        code=None if state.phase == "over" else code,
        your_name=next((state.names[one] for one in players if one in state.names), ""),
        absent=tuple(absent),
        you_direct=state.director in players,
        you_wait=any(player in players for player in state.waiting()),
        your_slot=own,
        next=None if own is None else _next_board(event_id, state, own),
    )


def _for_anyone(
    event_id: str, state: TournamentState, results: Set[int], cards: Set[int]
) -> replies.EventInfo:
    """What all share who may see the results of these boards, and the cards of those."""
    opened = state.opened
    person = {player: place for place, player in enumerate(state.names)}
    marked = standings.marks(state, results)
    sheets = standings.travellers(state, marked, cards)
    numbers = [board.number for board in opened.boards]
    assignments = state.assignments or movements.assignments(opened.format, state.tables, numbers)
    return replies.EventInfo(
        id=event_id,
        code=None,
        version=state.seq,
        format=cast("Format", opened.format),
        title=opened.title,
        phase=state.phase,
        level=opened.settings.level,
        outside=opened.settings.outside,
        boards=len(numbers),
        rounds=assignments[-1].round + 1,
        people=tuple(state.shown_names.values()),
        your_name="",
        director=person[state.director],
        former=tuple(place for player, place in person.items() if player in state.former),
        waiting=tuple(person[player] for player in state.waiting()),
        slots=tuple(_slot(state, n, person.get(s.player or "")) for n, s in enumerate(state.slots)),
        absent=(),
        paused=state.phase == "playing" and pace.is_paused(state),
        pairs=tuple(_pair(state, pair) for pair in range(2 * state.tables)),
        you_direct=False,
        you_wait=False,
        your_slot=None,
        next=None,
        travellers=sheets,
        rankings=standings.rankings(state, marked),
        teams=standings.team_score(sheets),
    )


def _slot(state: TournamentState, number: int, person: int | None) -> replies.SlotInfo:
    slot = state.slots[number]
    holder = FORMER if slot.player in state.former else slot.player
    earlier = (seat for seat in state.holders[number] if seat.player != holder)
    names = tuple(None if seat.player == FORMER else seat.name for seat in earlier)
    return replies.SlotInfo(person, slot.bot, names, slot.kept, slot.outside)


def _pair(state: TournamentState, pair: int) -> replies.PairInfo:
    first, second = (slot for slot in range(len(state.slots)) if pair_of(slot) == pair)
    team = standings.team_of(pair) if state.opened.format == "teams" else None
    card = ConventionCard(**state.agreements.get(pair, {}))
    return replies.PairInfo(standings.pair_number(state, pair), (first, second), team, card)


def _next_board(event_id: str, state: TournamentState, slot: int) -> replies.NextBoard | None:
    assignment = state.next_for(pair_of(slot))
    if assignment is None or state.slots[slot].bot:
        return None
    seat = slots_at(assignment).index(slot)
    return replies.NextBoard(
        table_id=board_table_id(event_id, assignment.table, assignment.board),
        round=assignment.round,
        table=assignment.table,
        board=assignment.board,
        seat=seat,
        opponents=assignment.pairs[1 - seat % 2],
        ready=pace.is_ready(state, assignment),
    )
