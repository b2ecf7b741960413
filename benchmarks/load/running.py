"""Starts a server, fills its tables, and measures it while they play."""

import asyncio
import gc
import os
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

import httpx
import psutil

from benchmarks.load.targets import Party, RoomParty, Target

T = TypeVar("T")

# All of it comes from one address, and some of it as fast as the room answers.
_LIMITS = ("TABLES_PER_MINUTE", "MESSAGES_PER_SECOND", "MESSAGE_BURST")
_SEATED_AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class Figures:
    moves: int
    seconds: float
    cpu_seconds: float
    megabytes: float
    waits_ms: Sequence[float]

    @property
    def rate(self) -> float:
        return self.moves / self.cpu_seconds

    def __str__(self) -> str:
        cuts = statistics.quantiles(self.waits_ms, n=100)
        return (
            f"{self.moves / self.seconds:.0f} moves/s, {self.rate:.0f} per CPU-second, "
            f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, {self.megabytes:.0f} MB"
        )


@dataclass(frozen=True, slots=True)
class Served:
    process: psutil.Process
    http: httpx.AsyncClient

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@asynccontextmanager
async def serving(target: Target) -> AsyncIterator[Served]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = os.environ | {f"TAPETE_LIMIT_{name}": "1000000" for name in _LIMITS}
    with tempfile.TemporaryDirectory() as folder:
        process = psutil.Popen(
            target.command(port, folder), stdout=subprocess.DEVNULL, env=environment
        )
        try:
            url = f"http://127.0.0.1:{port}"
            # A kept connection can be reused just as the server closes it for being idle.
            fresh = httpx.Limits(max_keepalive_connections=0)
            client = httpx.AsyncClient(base_url=url, trust_env=False, timeout=60, limits=fresh)
            async with client as http:
                await _ready(http)
                yield Served(process, http)
        finally:
            process.kill()
            process.wait()


async def _ready(http: httpx.AsyncClient) -> None:
    async with asyncio.timeout(60):
        while True:
            try:
                await http.get("/healthz")
                return
            except httpx.TransportError:
                await asyncio.sleep(0.1)


async def seated(seat: Callable[[int], Awaitable[T]], tables: int) -> list[T]:
    parties: list[T] = []
    for first in range(0, tables, _SEATED_AT_ONCE):
        numbers = range(first, min(tables, first + _SEATED_AT_ONCE))
        parties += await asyncio.gather(*map(seat, numbers))
    return parties


async def paced(served: Served, parties: Sequence[Party], seconds: float) -> Figures:
    """Each table moves once a second. A wait counts from when the move was due, not sent."""
    # Until the first quick pings are over. The client's own pauses are not the server's.
    await asyncio.sleep(2)
    gc.disable()
    waits: list[float] = []
    began, cpu = time.perf_counter(), served.cpu_seconds()

    async def play(party: Party, due: float) -> None:
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            if isinstance(party, RoomParty) and not party.has_turn:
                # Bots, or a score sheet: the table's own pauses are no wait for an answer.
                try:
                    await asyncio.wait_for(party.turn(), began + seconds - time.perf_counter())
                except TimeoutError:
                    return
                due = max(due, time.perf_counter())
            await party.move()
            waits.append(1000 * (time.perf_counter() - due))
            due += 1

    starts = (began + number / len(parties) for number in range(len(parties)))
    before = sum(party.moves for party in parties)
    await asyncio.gather(*map(play, parties, starts))
    moves = sum(party.moves for party in parties) - before
    spent = served.cpu_seconds() - cpu
    gc.enable()
    megabytes = served.process.memory_info().rss / 1e6
    return Figures(moves, time.perf_counter() - began, spent, megabytes, waits)
