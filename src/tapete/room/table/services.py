"""What a table needs from the room around it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tapete.room import replies
from tapete.room.clock import Clock
from tapete.room.config import Config
from tapete.room.meters import Meters
from tapete.room.store import Store
from tapete.room.store.writes import Index, Write
from tapete.room.table import picture
from tapete.room.table.state import Change, TableState
from tapete.room.thinking import Thinker


@dataclass(frozen=True, slots=True)
class Services:
    config: Config
    clock: Clock
    store: Store
    thinker: Thinker
    # Stores a new table, and returns its id.
    create: Callable[[Change], Awaitable[str]]
    # Told the id of a table whose match has just ended.
    finished: Callable[[str], None]
    meters: Meters = field(default_factory=Meters)


def write_for(
    table_id: str, code: str | None, before: TableState | None, change: Change, epoch: int = 0
) -> Write:
    after, index = change.state, None
    if (
        before is None
        or (before.seats, before.phase) != (after.seats, after.phase)
        or (before.snapshot.rules is not after.snapshot.rules)
    ):
        index = Index(
            code=None if after.phase == "over" else code,
            summary=replies.encode(picture.summary(after)),
            # An event is listed once, and not board by board.
            players=() if after.event else tuple(seat.player for seat in after.seats),
        )
    lines = [entry.model_dump_json() for entry in change.entries]
    return Write(table_id, after.seq - len(lines) + 1, lines, index, epoch)
