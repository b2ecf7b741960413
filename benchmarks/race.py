"""Two equally quick players race for the same card over links of 20 ms and 200 ms.

Everything runs on loopback: a real room, real sockets, and a relay that delays each
direction. The same races are also scored by arrival: each touch plus its one-way delay.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections import Counter
from contextlib import suppress
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tapete.core.cards import without
from tapete.core.shuffling import Dealer
from tapete.games.cuadrado.rules import FULL_PACK
from tapete.room.config import Config, Limits
from tapete.room.players.tokens import new_token
from tapete.room.server import Server
from tapete.room.store.opening import sqlite_url

ROUND_TRIPS = (0.020, 0.200)
TABLES_AT_ONCE = 25
PATIENCE = 600
# Seat 2 throws a five, and seats 0 and 1 each hold one in slot 2.
DEALT = ("2C", "3C", "5H", "4C", "2D", "3D", "5D", "4D", "6C", "7C", "8C", "TC", "5S")


class Relay:
    """Carries one connection to the room, half a round trip late in each direction."""

    def __init__(self, port: int, round_trip: float) -> None:
        self._port, self._delay = port, round_trip / 2

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        room_reader, room_writer = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._pipe(reader, room_writer), self._pipe(room_reader, writer))

    async def _pipe(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()

        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        with suppress(ConnectionError):
            while data := await reader.read(65536):
                loop.call_later(self._delay, deliver, data)
        loop.call_later(self._delay, writer.close)


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.offers: list[dict[str, Any]] = []

    async def until(self, wanted: str) -> dict[str, Any]:
        """Read, answering pings, until a message of this type or an offer of this verb."""
        while True:
            message: dict[str, Any] = json.loads(await self.socket.recv())
            if message["type"] == "ping":
                await self.send(type="pong", n=message["n"])
            news = message.get("play") or message.get("changes") or {}
            self.offers = news.get("offers", self.offers)
            if wanted in (message["type"], *(offer["verb"] for offer in self.offers)):
                return message

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    async def move(self, line: str, **more: object) -> None:
        verb, *choices = line.split()
        offer = next(o for o in self.offers if o["verb"] == verb and o["choices"] == choices)
        self.offers = []
        await self.send(type="move", id=verb, move=line, token=offer["token"], **more)


async def run_seat(player: Player, seat: int, reaction: float) -> tuple[int, float]:
    """Returns the race's winner, and when this seat's snap reached the room."""
    await player.until("ready")
    await player.move("ready")
    if seat == 2:
        for verb in ("draw", "discard"):
            await player.until(verb)
            await player.move(verb)
        return (await player.until("verdict"))["seat"], 0.0
    await player.until("snap")
    seen_at = time.monotonic()
    await asyncio.sleep(reaction)
    touched_at = time.monotonic()
    await player.move(f"snap {seat}.2", reaction_ms=round(1000 * (touched_at - seen_at)))
    return (await player.until("verdict"))["seat"], touched_at + ROUND_TRIPS[seat] / 2


async def one_race(http: httpx.AsyncClient, ports: list[int], random: Random) -> tuple[int, int]:
    """The winner by the room's arbiter, and by order of arrival."""
    cookies = [{"cookie": f"tapete={new_token()}"} for _ in ports]
    rules = {"game": "cuadrado", "options": {"seats": 3, "first": 2}}
    table = (await http.post("/api/tables", json={"rules": rules}, headers=cookies[0])).json()
    players = []
    try:
        for port, cookie in zip(ports, cookies, strict=True):
            url = f"ws://127.0.0.1:{port}/api/tables/{table}/socket"
            players.append(Player(await connect(url, additional_headers=cookie, proxy=None)))
        # As in a real game, the room has timed some pings before the first race.
        await asyncio.gather(*(_answer_pings(player) for player in players))
        for seat in (1, 2):
            await players[seat].send(type="sit", name="Guest", seat=seat)
        while not all(s["person"] for s in (await players[0].until("update"))["table"]["seats"]):
            pass
        await players[0].send(type="start")
        # A person's reaction when they know where the card is: log-normal, around 0.7 s.
        seats = (
            run_seat(p, n, 0.7 * random.lognormvariate(0, 0.25)) for n, p in enumerate(players)
        )
        (winner, near), (_, far), _ = await asyncio.gather(*seats)
        return winner, int(far < near)
    finally:
        await asyncio.gather(*(player.socket.close() for player in players))


async def _answer_pings(player: Player) -> None:
    for _ in range(5):
        await player.until("ping")


async def main(races: int) -> None:
    with tempfile.TemporaryDirectory() as data:
        dealer = Dealer(stacked={1: DEALT + without(FULL_PACK, DEALT)})
        limits = Limits(tables_per_minute=races)
        server = Server(Config(sqlite_url(Path(data)), port=0, dealer=dealer, limits=limits))
        await server.start()
        port = int(server.url.rsplit(":", 1)[1])
        relays = [
            await asyncio.start_server(Relay(port, t).carry, "127.0.0.1") for t in ROUND_TRIPS
        ]
        ports = [*(relay.sockets[0].getsockname()[1] for relay in relays), port]
        room_for_more = asyncio.Semaphore(TABLES_AT_ONCE)

        async def numbered(number: int) -> tuple[int, int]:
            async with room_for_more:
                return await one_race(http, ports, Random(number))

        async with (
            httpx.AsyncClient(base_url=server.url, trust_env=False) as http,
            asyncio.timeout(PATIENCE),
        ):
            results = await asyncio.gather(*map(numbered, range(races)))
        await asyncio.sleep(max(ROUND_TRIPS))
        await server.stop()
    for name, winners in zip(
        ("reaction time", "arrival order"), zip(*results, strict=True), strict=True
    ):
        share = Counter(winners)[1] / races
        spread = 1.96 * sqrt(share * (1 - share) / races)
        print(f"by {name}: 20 ms wins {1 - share:.1%}, 200 ms wins {share:.1%} (± {spread:.1%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    asyncio.run(main(parser.parse_args().races))
