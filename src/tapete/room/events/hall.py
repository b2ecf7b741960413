"""The room's events, and the door of their tables: each board at each table is a table."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tapete.room import identity
from tapete.room.errors import Refusal
from tapete.room.events import actions, opening, picture, replies, requests
from tapete.room.events.field import Field
from tapete.room.events.live import Event, write_for
from tapete.room.events.log import Meeting
from tapete.room.events.state import EventState, replay
from tapete.room.identity import Player
from tapete.room.shelf import Shelf
from tapete.room.table import log, seating, services
from tapete.room.table.live import Table
from tapete.room.table.state import Change


class Hall:
    def __init__(self, room: services.Services, tables: Shelf[Table]) -> None:
        self._room, self._tables = room, tables
        self._events = Shelf(room.clock, room.config.limits.idle_seconds, self._load)
        self._field = Field(room, tables)

    def close(self) -> None:
        self._events.close()

    async def release_moved(self) -> None:
        await self._events.release_moved(self._room.store)

    async def open(self, wanted: requests.NewEvent, director: Player) -> str:
        opened, rest = opening.entries(wanted, director, self._room.config)
        write = partial(write_for, after=EventState(opened).after(*rest), entries=[opened, *rest])
        return await self._room.store.begin(write, identity.EVENT_PREFIX)

    async def visit(self, event_id: str) -> Event:
        event = await self._events.get(event_id)
        self._events.put_down(event)
        self._field.wake(event)
        return event

    async def read(
        self, event_id: str, players: Sequence[Player], known: int = 0
    ) -> replies.EventInfo | None:
        """Nothing, if the reader has this version already."""
        event = await self.visit(event_id)
        if event.state.seq == known:
            return None
        return picture.event_info(event.id, event.code, event.state, players)

    async def act(
        self, event_id: str, players: Sequence[Player], action: requests.Action
    ) -> replies.EventInfo | None:
        event = await self.visit(event_id)
        async with event.lock:
            before = {meeting: event.seats_at(meeting) for meeting in event.state.unplayed}
            limits = self._room.config.limits
            await event.commit(actions.entries(event.state, players, action, limits))
            for meeting, seats in before.items():
                table = self._tables.held.get(event.table_id(meeting))
                if table and (
                    meeting not in event.state.unplayed or event.seats_at(meeting) != seats
                ):
                    # Its visitors reconnect, and so come through the door again.
                    async with table.lock:
                        table.retire()
        return await self.read(event_id, players)

    async def admit(self, table_id: str, players: Sequence[Player]) -> Table:
        """The table, for its players, and for others only once they have played its board."""
        event, meeting = await self._find(table_id)
        async with event.lock:
            state, seats = event.state, event.seats_at(meeting)
            seated = any(seat.player in players for seat in seats)
            if not seated and meeting.board not in state.boards_open_to(players):
                raise Refusal("board-hidden")
            in_play = meeting in state.unplayed and not state.is_for_bots(meeting)
            if not await self._room.store.exists(table_id):
                if not (seated and in_play and state.is_ready(meeting)):
                    raise Refusal("board-not-in-play")
                await self._deal(event, meeting)
            table = await self._tables.get(table_id)
            if table.state.phase == "over":
                await event.score(meeting, table.state.snapshot, table.state.seats)
            elif in_play:
                await _reseat(table, seats)
            else:
                raise Refusal("board-not-in-play")
            return table

    async def collect(self, table_id: str) -> None:
        """Enter the result of a table that has ended. If that fails, its next visitor does."""
        with suppress(Refusal):
            event, meeting = await self._find(table_id)
            await self._collect(event, meeting)

    async def _collect(self, event: Event, meeting: Meeting) -> None:
        async with event.lock:
            state = (await self._tables.get(event.table_id(meeting))).state
            if state.phase == "over":
                await event.score(meeting, state.snapshot, state.seats)

    async def _find(self, table_id: str) -> tuple[Event, Meeting]:
        event = await self.visit(identity.event_of(table_id) or "")
        for meeting in event.state.meetings:
            if event.table_id(meeting) == table_id:
                return event, meeting
        raise Refusal("no-such-table")

    async def _deal(self, event: Event, meeting: Meeting) -> None:
        board, seats = event.state.board(meeting.board), event.seats_at(meeting)
        settings = event.state.opened.settings
        change = seating.open_table(opening.rules_of(board), settings, _host(seats), seats)
        change.add(log.Assigned(event=event.id)).play(opening.pack_of(board))
        write = services.write_for(event.table_id(meeting), None, None, change)
        await self._room.store.append(write)

    async def _load(self, event_id: str) -> Event:
        store = self._room.store
        stored = await store.claim(event_id) if identity.is_event(event_id) else None
        if stored is None:
            raise Refusal("no-such-table")
        try:
            state = await asyncio.to_thread(replay, stored.entries)
        except ValueError as error:
            raise Refusal("table-unreadable") from error
        event = Event(event_id, stored.code, stored.epoch, state, store)
        # A crash may have come between a board's last card and its entry here.
        for meeting in state.unplayed:
            if not state.is_for_bots(meeting) and state.is_ready(meeting):
                with suppress(Refusal):
                    await self._collect(event, meeting)
        return event


def _host(seats: Sequence[log.Seat]) -> Player:
    return next(seat.player for seat in seats if seat.player)


async def _reseat(table: Table, seats: Sequence[log.Seat]) -> None:
    """Follow the director's changes, and keep a bot that the table has put over someone absent."""
    async with table.lock:
        now = table.state.seats
        wanted = tuple(
            new.model_copy(update={"bot": old.bot})
            if new.player and new.player == old.player
            else new
            for old, new in zip(now, seats, strict=True)
        )
        if wanted != now:
            await table.commit(
                Change(table.state).add(log.Seating(host=_host(seats), seats=wanted))
            )
