"""What is stored with a tournament's entries, for lists and for its tables."""

from collections.abc import Sequence

from tapete.room import replies
from tapete.room.ids import board_table_id
from tapete.room.logs.store import Job, Write
from tapete.room.players import FORMER, Player
from tapete.room.tournaments import log, pace
from tapete.room.tournaments.state import TournamentState


def write_for(
    tournament_id: str,
    before: TournamentState | None,
    after: TournamentState,
    entries: Sequence[log.Entry],
    epoch: int = 0,
    jobs_done: Sequence[Job] = (),
) -> Write:
    new_tables = () if before and before.assignments else after.assignments
    return Write(
        log_id=tournament_id,
        epoch=epoch,
        seq=after.seq,
        entries=[entry.model_dump_json() for entry in entries],
        turn=pace.awaited(after),
        summary=replies.encode(_summary(after)),
        members=_members(after),
        over=after.phase == "over",
        jobs_done=jobs_done,
        children=[board_table_id(tournament_id, one.table, one.board) for one in new_tables],
    )


def _members(state: TournamentState) -> list[Player | None]:
    """The slots' people, then the director, and then whoever else has a board."""
    placed = [slot.player for slot in state.slots]
    others = (state.director, *(seat.player for people in state.holders for seat in people))
    everyone = [*placed, *(player for player in dict.fromkeys(others) if player not in placed)]
    return [None if player == FORMER or player in state.former else player for player in everyone]


def _summary(state: TournamentState) -> replies.Summary:
    return replies.Summary(
        game=state.opened.game,
        preset=state.opened.format,
        phase=state.phase,
        names=tuple(
            state.shown_names[slot.player] if slot.player else None for slot in state.slots
        ),
        scores=(),
        winners=(),
        deals=len(state.opened.boards),
        event=state.opened.title,
        former=tuple(n for n, slot in enumerate(state.slots) if slot.player in state.former),
    )
