"""An event in memory. Like a table, it stores a change before it adopts it."""

import asyncio
from collections.abc import Sequence

from tapete.core import record
from tapete.core.snapshot import Snapshot
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.events import log, picture
from tapete.room.events.state import EventState, slots_at
from tapete.room.identity import board_table_id
from tapete.room.store import Conflict, Store
from tapete.room.store.writes import Index, Write
from tapete.room.table.log import Seat


class Event:
    def __init__(
        self, event_id: str, code: str | None, epoch: int, state: EventState, store: Store
    ) -> None:
        self.id, self.code, self.epoch = event_id, code, epoch
        self.state, self._store = state, store
        # Taken before any of its tables' locks, never after.
        self.lock = asyncio.Lock()
        self.retired = False

    def retire(self) -> None:
        self.retired = True

    def table_id(self, meeting: log.Meeting) -> str:
        return board_table_id(self.id, meeting.table, meeting.board)

    def seats_at(self, meeting: log.Meeting) -> tuple[Seat, ...]:
        slots = (self.state.slots[number] for number in slots_at(meeting))
        return tuple(
            Seat(player=slot.player, name=self.state.names[slot.player])
            if slot.player and not slot.bot
            else Seat(bot=slot.bot)
            for slot in slots
        )

    async def commit(self, entries: Sequence[log.Entry]) -> None:
        """The caller holds the lock. If this raises, nothing has changed."""
        if self.retired:
            raise Refusal("table-changed")
        if not entries:
            return
        after = self.state.after(*entries)
        try:
            await self._store.append(write_for(self.id, self.code, after, entries, self.epoch))
        except Conflict:
            self.retire()
            raise
        self.state = after

    async def score(self, meeting: log.Meeting, end: Snapshot, seats: Sequence[Seat]) -> None:
        """Enter a finished board, unless it already counts. The caller holds the lock."""
        if meeting in self.state.unplayed:
            played = log.Played(
                table=meeting.table,
                board=meeting.board,
                result=end.view(None).sheet.results[0],
                record=record.write(end),
                names=tuple(None if seat.bot else seat.name for seat in seats),
            )
            await self.commit([played])


def write_for(
    event_id: str, code: str | None, after: EventState, entries: Sequence[log.Entry], epoch: int = 0
) -> Write:
    index = Index(
        code=None if after.phase == "over" else code,
        summary=replies.encode(picture.summary(after)),
        players=(*(slot.player for slot in after.slots), after.opened.director),
    )
    lines = [entry.model_dump_json() for entry in entries]
    return Write(event_id, after.seq - len(lines) + 1, lines, index, epoch)
