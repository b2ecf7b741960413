"""Who may look at a tournament's table."""

from collections.abc import Sequence

from tapete.room.errors import Refusal
from tapete.room.ids import board_table_id
from tapete.room.players import Player
from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.state import TournamentState, key_of


def assignment_at(state: TournamentState, tournament_id: str, table_id: str) -> BoardAssignment:
    for assignment in state.assignments:
        if board_table_id(tournament_id, assignment.table, assignment.board) == table_id:
            return assignment
    raise Refusal("no-such-table")


def admit(state: TournamentState, assignment: BoardAssignment, players: Sequence[Player]) -> bool:
    """Refuses all but the table's players and those who have played its board.

    Returns whether these are among its players.
    """
    seated = any(seat.player in players for seat in state.seats_at(assignment))
    if not seated and assignment.board not in state.boards_open_to(players):
        raise refusal("board-hidden", state, assignment, players)
    return seated


def refusal(
    code: str, state: TournamentState, assignment: BoardAssignment, players: Sequence[Player]
) -> Refusal:
    """With `why`, if the director has ended this board or taken these players out of it."""
    places, own = state.movement.slots_at(assignment), state.slot_of(players)
    had_place = any(state.bound.get(player) in places for player in players)
    if state.closed:
        return Refusal(code, why="closed")
    if key_of(assignment) in state.rulings and (had_place or code != "board-hidden"):
        return Refusal(code, why="ruled")
    if had_place and (own is None or state.slots[own].bot):
        return Refusal(code, why="replaced" if own is None else "covered")
    return Refusal(code)


def is_in_play(state: TournamentState, assignment: BoardAssignment) -> bool:
    """Whether the board is still to be played at a table with people at it."""
    return assignment in state.unplayed and not state.is_for_bots(assignment)
