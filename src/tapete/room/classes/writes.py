"""What is stored with a class's entries, for lists and for its tables."""

from collections.abc import Sequence

from tapete.games.bridge import BRIDGE
from tapete.room import replies
from tapete.room.classes import log
from tapete.room.classes.state import ClassState
from tapete.room.logs.store import Job, Write
from tapete.room.players import FORMER


def write_for(
    class_id: str,
    before: ClassState | None,
    after: ClassState,
    entries: Sequence[log.Entry],
    epoch: int = 0,
    jobs_done: Sequence[Job] = (),
) -> Write:
    stored = {one.table_id(class_id) for one in before.all_dealt} if before else set()
    tables = [one.table_id(class_id) for one in after.all_dealt]
    awaited = (person for one in after.in_play for person in after.people_at(one.table))
    return Write(
        log_id=class_id,
        epoch=epoch,
        seq=after.seq,
        entries=[entry.model_dump_json() for entry in entries],
        turn=[person for person in awaited if person is not None],
        summary=replies.encode(_summary(after)),
        members=[None if one.player == FORMER else one.player for one in after.people],
        over=after.closed,
        jobs_done=jobs_done,
        children=[table for table in tables if table not in stored],
    )


def _summary(state: ClassState) -> replies.Summary:
    """It names only the teacher, since those who do the same homework do not know of each other."""
    return replies.Summary(
        game=BRIDGE.name,
        preset="homework" if state.is_homework else "class",
        phase=state.phase,
        names=(state.names[log.TEACHER],),
        scores=(),
        winners=(),
        deals=len(state.boards),
        event=state.title,
        former=(log.TEACHER,) if state.people[log.TEACHER].player == FORMER else (),
    )
