"""Whether thinking bridge bots slow another table: a Hearts player's time from move to answer."""

import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

import httpx
from websockets.asyncio.client import connect

from tapete.room.identity import new_token

SECONDS = 45
BRIDGE_TABLES = 6
HEARTS_TABLES = 6


async def sit(url: str, game: str, level: str, waits: list[float]) -> None:
    """Play the first legal move at a table of bots, for ever, noting each answer's delay."""
    cookie = {"cookie": f"tapete={new_token()}"}
    wanted = {"rules": {"game": game}, "settings": {"level": level, "speed": "fast"}, "start": True}
    async with httpx.AsyncClient(trust_env=False, headers=cookie) as http:
        table = (await http.post(f"{url}api/tables", json=wanted)).json()
    address = f"{url.replace('http', 'ws', 1)}api/tables/{table}/socket"
    async with connect(address, additional_headers=cookie, proxy=None) as socket:
        sent: dict[str, float] = {}
        async for text in socket:
            message: dict[str, Any] = json.loads(text)
            play, reply = message.get("play"), None
            if message.get("ack"):
                waits.append(1000 * (time.perf_counter() - sent[message["ack"]]))
            if message["type"] == "ping":
                reply = {"type": "pong", "n": message["n"]}
            elif play and play["phase"] == "sheet":
                reply = {"type": "read-sheet", "deal": play["deals"]}
            elif play and play["offers"] and play["view"]["seat"] in play["waiting"]:
                offer = play["offers"][0]
                if (token := offer["token"]) not in sent:
                    line = " ".join([offer["verb"], *offer["choices"][: offer["pick"]]])
                    reply = {"type": "move", "id": token, "token": token, "move": line}
                    sent[token] = time.perf_counter()
            if reply:
                await socket.send(json.dumps(reply))


async def measure(url: str, bridge_tables: int) -> None:
    waits: list[float] = []
    tables = [sit(url, "hearts", "club", waits) for _ in range(HEARTS_TABLES)]
    tables += [sit(url, "bridge", "expert", []) for _ in range(bridge_tables)]
    tasks = [asyncio.create_task(table) for table in tables]
    await asyncio.sleep(SECONDS)
    for task in tasks:
        task.cancel()
    cuts = statistics.quantiles(waits, n=20)
    print(f"beside {bridge_tables} bridge tables: {len(waits)} moves", end=", ")
    print(f"median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "tapete", "--no-browser", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as room:
            assert room.stdout is not None
            try:
                url = next(word for word in room.stdout.readline().split() if "://" in word)
                for count in (0, BRIDGE_TABLES):
                    asyncio.run(measure(url, count))
            finally:
                room.terminate()
