"""What is stored with a table's entries: its results, and what lists need to know of it."""

from collections.abc import Sequence

from tapete.room import replies
from tapete.room.logs.store import Job, Write
from tapete.room.players import FORMER, Player, is_guest
from tapete.room.tables import log
from tapete.room.tables.fixed import kept_since
from tapete.room.tables.notices import with_notices
from tapete.room.tables.outcomes import results_since
from tapete.room.tables.state import TableState


def write_for(
    table_id: str,
    before: TableState | None,
    after: TableState,
    entries: Sequence[log.Entry],
    wall: float,
    *,
    epoch: int = 0,
    deadline: float | None = None,
    jobs: Sequence[Job] = (),
    jobs_done: Sequence[Job] = (),
) -> Write:
    reseated = before is None or before.seats is not after.seats or after.phase == "over"
    listed_otherwise = (
        reseated
        or before is None
        or (before.phase, len(before.finished)) != (after.phase, len(after.finished))
        or before.snapshot.rules is not after.snapshot.rules
        or before.settings is not after.settings
    )
    collector = after.organised_by or after.group
    if collector and after.phase == "over" and (before is None or before.phase != "over"):
        jobs = [*jobs, Job(collector, "collect", table_id, wall)]
    write = Write(
        log_id=table_id,
        epoch=epoch,
        seq=after.seq,
        entries=[entry.model_dump_json() for entry in entries],
        turn=after.awaited(),
        deadline=deadline,
        summary=replies.encode(_summary(after)) if listed_otherwise else None,
        members=_members(after) if reseated else None,
        over=after.phase == "over",
        results=list(results_since(before, after, table_id, int(wall))) if listed_otherwise else (),
        kept=kept_since(before, after, table_id, int(wall)),
        jobs=jobs,
        jobs_done=jobs_done,
    )
    return with_notices(write, before, after, wall)


def _listed_seats(state: TableState) -> Sequence[log.Seat]:
    """Who has the table in their list. Once the match is over, that is who has its result."""
    if state.phase != "over" or not state.finished:
        return state.seats
    return [state.finished[-1].author(seat) for seat in range(len(state.seats))]


def _members(state: TableState) -> list[Player | None]:
    if state.organised_by:
        # A tournament or a night is listed once, and not table by table.
        return []
    left = state.afterwards.left if state.afterwards else ()
    gone = {FORMER, *(state.seats[number].player for number in left)}
    people = (seat.player for seat in _listed_seats(state))
    return [None if player in gone or is_guest(player) else player for player in people]


def _summary(state: TableState) -> replies.Summary:
    snapshot, standing, seats = state.snapshot, state.snapshot.standing, _listed_seats(state)
    return replies.Summary(
        game=snapshot.game.name,
        preset=snapshot.preset,
        phase=state.phase,
        names=tuple(seat.name if seat.player else None for seat in seats),
        scores=standing.scores,
        winners=standing.winners,
        deals=standing.deals,
        former=tuple(number for number, seat in enumerate(seats) if seat.player == FORMER),
        practice=state.policy.known_cards,
        slow=state.is_slow,
        fixed=("daily" if state.fixed.day else "challenge") if state.fixed else None,
        covered=tuple(number for number, seat in enumerate(seats) if seat.player and seat.bot),
    )
