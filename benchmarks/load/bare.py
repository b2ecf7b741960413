"""The least that a durable table can do: commit each move, and send it to four sockets.

It has the room's web stack and its settings for SQLite and for grouping commits, and no game.
"""

import asyncio
import json
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import uvicorn
import uvloop
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

_GATHERING = 0.02

app = FastAPI()
_tables: dict[str, list[WebSocket]] = defaultdict(list)
_queue: list[tuple[tuple[str, int, str], asyncio.Future[None]]] = []
_queued = asyncio.Event()


@app.get("/healthz")
async def health() -> str:
    return "ok"


@app.websocket("/{table}")
async def seat(socket: WebSocket, table: str) -> None:
    await socket.accept()
    _tables[table].append(socket)
    with suppress(WebSocketDisconnect):
        while text := await socket.receive_text():
            move, stored = json.loads(text), asyncio.get_running_loop().create_future()
            _queue.append(((table, move["number"], text), stored))
            _queued.set()
            await stored
            news = json.dumps(move)
            for other in _tables[table]:
                await other.send_text(news)


async def _store(folder: Path) -> None:
    database = sqlite3.connect(folder / "bare.sqlite3", check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
        "PRAGMA cache_size=-16000; PRAGMA wal_autocheckpoint=4000; "
        "CREATE TABLE moves (name, number, move, PRIMARY KEY (name, number)) WITHOUT ROWID"
    )

    def commit(rows: list[tuple[str, int, str]]) -> None:
        with database:
            database.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)

    with ThreadPoolExecutor(1) as thread:
        while await _queued.wait():
            group = _queue[:]
            _queue.clear()
            _queued.clear()
            await asyncio.wrap_future(thread.submit(commit, [row for row, _ in group]))
            for _, stored in group:
                stored.set_result(None)
            await asyncio.sleep(_GATHERING)


async def _serve(port: int, folder: Path) -> None:
    config = uvicorn.Config(
        app,
        port=port,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        log_level="warning",
    )
    storing = asyncio.create_task(_store(folder))
    await uvicorn.Server(config).serve()
    storing.cancel()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1]), Path(sys.argv[2])))
