"""One WebSocket: its limits and its heartbeat."""

import asyncio
from secrets import randbits

from fastapi import WebSocket, WebSocketDisconnect

from tapete.core.errors import TapeteError
from tapete.room import replies, requests
from tapete.room.errors import Refusal
from tapete.room.lobby import Room
from tapete.room.rates import Bucket
from tapete.room.table import commands
from tapete.room.table.live import Table
from tapete.room.table.presence import Visitor
from tapete.room.web import cookie
from tapete.room.web.outbox import Outbox, connection_of
from tapete.room.web.password import Door

# The first pings come quickly, so that the first race already knows the round trip.
_FIRST_PINGS, _FIRST_INTERVAL = 5, 0.3
_PING_INTERVAL = 5.0
_SILENCE = 20.0
_CLOSING = 2.0


class Socket:
    def __init__(self, socket: WebSocket, room: Room, outbox: Outbox) -> None:
        self._socket, self._room, self._outbox = socket, room, outbox
        self._clock, self._limits = room.clock, room.config.limits
        limits = self._limits
        self._rate = Bucket(limits.messages_per_second, limits.message_burst, self._clock.now)
        self._connection = connection_of(socket.scope)
        self._ended = asyncio.Event()
        self._heard_at = self._clock.now()
        self._pings: dict[int, float] = {}
        self._commanding = False
        # Since the last beat.
        self._commanded = self._told = False

    async def serve(self, table_id: str, build: str, door: Door) -> None:
        await self._socket.accept()
        self._reply(replies.Hello(build))
        try:
            await door.check(self._socket)
            visitor = Visitor(cookie.players(self._socket), self._send, self._ended.set)
            table = await self._room.join(table_id, visitor)
        except TapeteError as error:
            self._reply(replies.refused(error))
        else:
            await self._attend(table, visitor)
        self._outbox.flush()
        try:
            async with asyncio.timeout(_CLOSING):
                await self._socket.close()
        except (WebSocketDisconnect, RuntimeError, TimeoutError):
            self._connection.abort()

    async def _attend(self, table: Table, visitor: Visitor) -> None:
        reading = asyncio.create_task(self._read(table, visitor))
        reading.add_done_callback(lambda _: self._ended.set())
        self._beat(table, 1)
        self._room.services.meters.sockets += 1
        try:
            await self._ended.wait()
        finally:
            self._room.services.meters.sockets -= 1
            self._ended.set()
            self._next_beat.cancel()
            # A socket that ends must not stop a move between its commit and its news.
            if not self._commanding:
                reading.cancel()
            self._room.part(table, visitor)

    def _reply(self, message: replies.ServerMessage) -> None:
        self._send(replies.encode(message))

    def _send(self, text: str) -> None:
        if not self._ended.is_set():
            self._told = True
            self._outbox.send(self._connection, text)

    def _beat(self, table: Table, number: int) -> None:
        if self._clock.now() - self._heard_at >= _SILENCE:
            self._ended.set()
        # Play in both directions shows that the link lives, but a race needs its round trip.
        elif number <= _FIRST_PINGS or table.races.arbiter or not (self._commanded and self._told):
            self._ping()
        self._commanded = self._told = False
        wait = _FIRST_INTERVAL if number < _FIRST_PINGS else _PING_INTERVAL
        self._next_beat = asyncio.get_running_loop().call_later(wait, self._beat, table, number + 1)

    def _ping(self) -> None:
        # Random, so that a client cannot answer before it is asked.
        nonce = randbits(31)
        self._pings = dict([*self._pings.items()][-_FIRST_PINGS:]) | {nonce: self._clock.now()}
        self._reply(replies.Heartbeat("ping", nonce))

    async def _read(self, table: Table, visitor: Visitor) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            self._heard_at = self._clock.now()
            try:
                message = self._message(frame.get("text") or frame.get("bytes") or "")
            except Refusal as error:
                self._reply(replies.refused(error))
                continue
            if not self._rate.take():
                move_id = message.id if isinstance(message, requests.MakeMove) else None
                self._reply(replies.refused(Refusal("too-fast"), move_id))
            elif not isinstance(message, requests.Beat):
                self._commanding = self._commanded = True
                await commands.handle(table, visitor, message)
                self._commanding = False
                if self._ended.is_set():
                    return
            elif message.type == "ping":
                self._reply(replies.Heartbeat("pong", message.n))
            elif (asked_at := self._pings.pop(message.n, None)) is not None:
                visitor.round_trips.append(self._heard_at - asked_at)

    def _message(self, data: str | bytes) -> requests.ClientMessage:
        try:
            if len(data.encode() if isinstance(data, str) else data) > self._limits.message_bytes:
                raise Refusal("message-too-large", limit=self._limits.message_bytes)
            return requests.read(requests.CLIENT_MESSAGE, data)
        except Refusal:
            if not self._rate.take():
                raise Refusal("too-fast") from None
            raise
