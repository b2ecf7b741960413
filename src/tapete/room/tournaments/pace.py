"""Which boards may be played now. People set the pace, so that bots use up nobody's boards."""

from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.state import TournamentState


def is_ready(state: TournamentState, assignment: BoardAssignment) -> bool:
    """People play their boards in order. Bots remember nothing, and can be anywhere.

    But those that cover for someone do not begin a round while people are in an earlier one.
    """
    people = state.with_people.intersection(assignment.pairs)
    if any(state.next_for(entrant) != assignment for entrant in people):
        return False
    covered = state.held.intersection(assignment.pairs) - people
    return not covered or all(assignment.round <= one.round for one in _in_hand(state))


def awaited(state: TournamentState) -> list[int]:
    """The slots of the people who have a board ready to play."""
    nexts = {entrant: state.next_for(entrant) for entrant in state.with_people}
    ready = {entrant for entrant, one in nexts.items() if one and is_ready(state, one)}
    people = (number for number, slot in enumerate(state.slots) if not slot.bot)
    return [number for number in people if state.movement.entrant_of(number) in ready]


def due_for_bots(state: TournamentState) -> list[BoardAssignment]:
    """The boards that tables of bots may play.

    A held place goes no further than the slowest people. Other tables stay in those people's
    round, for a latecomer's sake, but within it they give the fastest something to compare with.
    """
    boards, in_hand = [one for one in state.unplayed if state.is_for_bots(one)], _in_hand(state)
    if not in_hand:
        return [] if is_paused(state) else boards
    order = {board.number: place for place, board in enumerate(state.opened.boards)}
    slowest = in_hand[0]
    fastest = len(order) if len(in_hand) < len(state.with_people) else order[in_hand[-1].board]
    return [
        one
        for one in boards
        if one.round <= slowest.round
        and order[one.board]
        <= (fastest if state.held.isdisjoint(one.pairs) else order[slowest.board])
    ]


def is_paused(state: TournamentState) -> bool:
    """Whether bots are covering for everyone, and nobody has finished and waits for the result."""
    return bool(state.held) and not state.with_people and all(map(state.next_for, state.held))


def _in_hand(state: TournamentState) -> list[BoardAssignment]:
    """The next board of each entrant with people who has one, the earliest first."""
    found: dict[int, BoardAssignment] = {}
    for assignment in state.unplayed:
        for entrant in state.with_people.intersection(assignment.pairs):
            found.setdefault(entrant, assignment)
    return list(found.values())
