"""The servers that can be put under load, and a table of four sockets at each."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import httpx
from msgspec import json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from tapete.room.players.tokens import new_token


class Party(Protocol):
    @property
    def moves(self) -> int:
        """How many have been made so far."""

    async def move(self) -> None:
        """Make one, and wait until all four sockets have heard of it."""


class Target(Protocol):
    def command(self, port: int, folder: str) -> list[str]:
        """Starts a server on 127.0.0.1 that answers HTTP once it is ready."""

    async def seat(self, http: httpx.AsyncClient, number: int) -> Party: ...


async def socket_at(http: httpx.AsyncClient, path: str, token: str = "") -> ClientConnection:
    address = str(http.base_url.copy_with(scheme="ws")).rstrip("/") + path
    cookie = {"cookie": f"tapete={token}"}
    quiet: dict[str, Any] = {"proxy": None, "compression": None, "ping_interval": None}
    return await connect(address, additional_headers=cookie, open_timeout=60, **quiet)


class Bare:
    def command(self, port: int, folder: str) -> list[str]:
        return [sys.executable, "-m", "benchmarks.load.bare", str(port), folder]

    async def seat(self, http: httpx.AsyncClient, number: int) -> Party:
        return _BareParty([await socket_at(http, f"/{number}") for _ in range(4)])


class _BareParty:
    def __init__(self, sockets: Sequence[ClientConnection]) -> None:
        self._sockets, self.moves = sockets, 0

    async def move(self) -> None:
        number, self.moves = self.moves, self.moves + 1
        await self._sockets[number % 4].send(f'{{"number": {number}, "move": "play 2C"}}')
        for socket in self._sockets:
            await socket.recv()


class Room:
    """Four people at Hearts, in a match that does not end."""

    def command(self, port: int, folder: str) -> list[str]:
        return [
            sys.executable,
            "-m",
            "tapete",
            "--no-browser",
            f"--port={port}",
            f"--data={folder}",
        ]

    async def seat(self, http: httpx.AsyncClient, number: int) -> "RoomParty":
        rules = {"game": "hearts", "options": {"target": 10**6}}
        return await RoomParty.gather(http, {"rules": rules}, people=4)


class RoomParty:
    def __init__(self) -> None:
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        # By seat: the table as last told, and how many moves have been heard of.
        self.plays: list[Any] = []
        self._heard: list[int] = []
        self._acknowledged = self._sent = 0
        self._news = asyncio.Event()

    @staticmethod
    async def gather(http: httpx.AsyncClient, wanted: dict[str, Any], people: int) -> "RoomParty":
        party, tokens = RoomParty(), [new_token() for _ in range(people)]
        host = {"cookie": f"tapete={tokens[0]}"}
        table = (await http.post("/api/tables", json=wanted, headers=host)).json()
        for seat, token in enumerate(tokens):
            socket = await socket_at(http, f"/api/tables/{table}/socket", token)
            await socket.send(f'{{"type": "sit", "name": "Player", "seat": {seat}}}')
            while (json.decode(await socket.recv()).get("table") or {}).get("your_seat") != seat:
                pass
            party._sockets.append(socket)
            party.plays.append(None)
            party._heard.append(0)
            party._readers.append(asyncio.create_task(party._read(seat)))
        await party._sockets[0].send('{"type": "start"}')
        await party._until(lambda: all(party.plays))
        return party

    @property
    def moves(self) -> int:
        """With the cards that the room plays by itself, once they can change nothing."""
        return self._heard[0]

    @property
    def has_turn(self) -> bool:
        return self._mover() is not None

    async def turn(self) -> int:
        """Waits, reading any score sheet, for a seat that has a decision to make."""
        while True:
            await self._until(lambda: self.has_turn or self.plays[0]["phase"] == "sheet")
            if (seat := self._mover()) is not None:
                return seat
            read = f'{{"type": "read-sheet", "deal": {self.plays[0]["deals"]}}}'
            for socket in self._sockets:
                await socket.send(read)
            await self._until(lambda: all(play["phase"] == "playing" for play in self.plays))

    async def move(self) -> None:
        seat = await self.turn()
        offer, self._sent = self.plays[seat]["offers"][0], self._sent + 1
        line = " ".join([offer["verb"], *offer["choices"][: offer["pick"]]])
        move = {"type": "move", "id": str(self._sent), "token": offer["token"], "move": line}
        await self._sockets[seat].send(json.encode(move), text=True)
        await self._until(lambda: self._acknowledged == self._sent and self._in_step())

    def _in_step(self) -> bool:
        return min(self._heard) == max(self._heard)

    def _mover(self) -> int | None:
        for seat, play in enumerate(self.plays if self._in_step() else ()):
            if play["offers"] and play["view"]["seat"] in play["waiting"] and not play["settled"]:
                return seat
        return None

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._news.clear()
            await self._news.wait()
            for reader in self._readers:
                if reader.done():
                    raise ConnectionError("a socket has ended") from reader.exception()

    async def _read(self, seat: int) -> None:
        socket = self._sockets[seat]
        try:
            while message := json.decode(await socket.recv(decode=False)):
                if message["type"] == "ping":
                    await socket.send(f'{{"type": "pong", "n": {message["n"]}}}')
                elif message["type"] == "refused":
                    raise ValueError(message)
                elif play := message.get("play"):
                    self.plays[seat] = play
                    self._news.set()
                elif changes := message.get("changes"):
                    self.plays[seat]["view"] |= changes.pop("view")
                    self.plays[seat] |= changes
                    self._heard[seat] += any(f["kind"] != "dealt" for f in message["facts"])
                    self._acknowledged += message["ack"] is not None
                    self._news.set()
        except ConnectionClosed:
            # Whoever waits for news finds this reader done.
            pass
        finally:
            self._news.set()
