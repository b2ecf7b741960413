"""Who may look at a class's tables. Their links alone let nobody in."""

from collections.abc import Sequence

from tapete.room.classes import log
from tapete.room.classes.state import ClassState, DealtBoard
from tapete.room.errors import Refusal
from tapete.room.players import Player


def dealt_at(state: ClassState, class_id: str, table_id: str) -> DealtBoard:
    for dealt in state.all_dealt:
        if dealt.table_id(class_id) == table_id:
            return dealt
    raise Refusal("no-such-table")


def results_open_to(state: ClassState, person: int | None) -> list[DealtBoard]:
    """A pupil sees how the others did on the boards that they have played, but not at homework."""
    finished = [one for one in state.all_dealt if one.played]
    if person == log.TEACHER:
        return finished
    if state.is_homework:
        return [one for one in finished if one.was_finished_by(person)]
    boards = state.boards_played_by(person)
    return [one for one in finished if one.board in boards]


def admit(state: ClassState, dealt: DealtBoard, players: Sequence[Player]) -> None:
    """Only its players get into a board in play. The teacher follows it from the class's page."""
    person = state.person_of(players)
    seated = person is not None and person in state.people_at(dealt.table)
    if not ((seated and dealt in state.in_play) or dealt in results_open_to(state, person)):
        raise Refusal("board-hidden", why="class")
