"""The heavy user, in a process of its own. It asks for everything again and again."""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count, cycle
from multiprocessing.connection import Connection
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from benchmarks.load.targets import socket_at
from benchmarks.stalls import inputs
from tapete.room.players.tokens import new_token

_Act = Callable[[], Awaitable[object]]


class HeavyUser:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http, self._token = http, new_token()
        # What came of each kind of request: a status, or the kind of message.
        self.outcomes: Counter[tuple[str, str]] = Counter()
        self._tasks: list[asyncio.Task[None]] = []

    async def prepare(self, event: inputs.Event) -> list[_Act]:
        uploads = [partial(self._upload, *file) for file in inputs.files().items()]
        passing = partial(self._upload, "a long cycle", inputs.long_passing().encode(), "records")
        reviews = await self._reviews(inputs.long_record().encode())
        hints = [await self._hints() for _ in range(10)]
        others = [
            await self._pad(),
            await self._event(*event),
            await self._sockets(),
            self._silence,
        ]
        return [*uploads, passing, *reviews, *hints, *others]

    def start(self, acts: list[_Act]) -> None:
        async def repeat(act: _Act) -> None:
            # It ends when the room does.
            with suppress(OSError, httpx.TransportError, WebSocketException):
                while True:
                    await act()

        self._tasks += [asyncio.create_task(repeat(act)) for act in acts]

    def require_running(self) -> None:
        for task in self._tasks:
            if task.done():
                raise RuntimeError(f"{task} ended early") from task.exception()

    async def _ask(self, what: str, path: str, body: Any = None, token: str = "") -> Any:
        content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        headers = {"cookie": f"tapete={token or self._token}"}
        method = "GET" if body is None else "POST"
        answer = await self._http.request(method, f"/api/{path}", content=content, headers=headers)
        self.outcomes[what, str(answer.status_code)] += 1
        if answer.is_error:
            await asyncio.sleep(2)
        return answer.json() if answer.is_success and len(answer.content) < 10**6 else None

    async def _upload(self, what: str, data: bytes, path: str = "files/read") -> None:
        await self._ask(what, path, data)

    async def _pad(self) -> _Act:
        names, deals = [""] * 10, inputs.pad_deals()
        rules = {"game": "hearts", "options": {"seats": 10, "target": 10**6}}
        pad = await self._ask("a pad", "pads", {"rules": rules, "names": names})
        path, versions = f"pads/{pad['id']}", count(1)

        async def correct_and_read() -> None:
            deals[0]["points"].reverse()
            whole = {"version": next(versions), "names": names, "deals": deals}
            await self._ask("a pad", path, json.dumps(whole, separators=(",", ":")).encode())
            for _ in range(10):
                await self._ask("a pad", path)
                await asyncio.sleep(0.1)

        await correct_and_read()
        return correct_and_read

    async def _event(self, event_id: str, tokens: list[str]) -> _Act:
        path = f"events/{event_id}"
        for token in tokens:
            socket = await socket_at(self._http, f"/api/{path}/socket", token)
            self._tasks.append(asyncio.create_task(self._watch(socket)))
        tricks = count()

        async def rule_again() -> None:
            await self._ask("a ruling", path, inputs.ruling(0, 1, next(tricks) % 14), tokens[0])
            await asyncio.sleep(1)

        return rule_again

    async def _watch(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):
            await self._next(socket, "event")
            async for text in socket:
                if (message := json.loads(text))["type"] == "ping":
                    await socket.send(json.dumps({"type": "pong", "n": message["n"]}))
                else:
                    self.outcomes["a ruling", "bytes to its 80 pages"] += len(text)

    async def _reviews(self, record: bytes) -> list[_Act]:
        """Twelve at once, from the last deal backwards, while the record is also opened anew."""
        table, deals = await self._ask("a long record", "records", record), cycle(range(150, 0, -1))

        async def review() -> None:
            path = f"tables/{table}/reviews/{next(deals)}/0"
            judged = (await self._ask("a review", path) or {}).get("judged")
            while judged and len(judged["verdicts"]) < len(judged["decisions"]):
                judged = await self._ask("a verdict", f"{path}/judge", b"")

        async def open_anew() -> None:
            if other := await self._ask("a long record", "records", record):
                await self._ask("a review", f"tables/{other}/reviews/150/0")

        return [*[review] * 12, open_anew]

    async def _table(self, **settings: str) -> str:
        rules = {"game": "hearts", "options": {"target": 10**6}}
        wanted = {"rules": rules, "start": True, "settings": settings}
        return f"/api/tables/{await self._ask('preparing', 'tables', wanted)}/socket"

    async def _hints(self) -> _Act:
        """Each deal's first decisions take longest, so it is one of those, asked for ever."""
        path = await self._table(level="beginner")

        async def ask() -> None:
            socket = await socket_at(self._http, path, self._token)
            while True:
                await socket.send('{"type": "hint"}')
                answer = await self._next(socket, "hint", "refused")
                searched = answer["type"] == "hint" and answer["hint"]["options"][0]["value"]
                self.outcomes["a hint", "searched" if searched else answer.get("code", "club")] += 1

        return ask

    async def _sockets(self) -> _Act:
        path = await self._table(level="beginner")

        async def open_and_drop() -> None:
            opening = (socket_at(self._http, path, self._token) for _ in range(200))
            sockets = await asyncio.gather(*opening)
            await asyncio.sleep(2)
            for socket in sockets:
                socket.transport.abort()
            self.outcomes["200 sockets", "dropped"] += 1
            await asyncio.sleep(3)

        return open_and_drop

    async def _silence(self) -> None:
        url = self._http.base_url
        opened = [await asyncio.open_connection(url.host, url.port) for _ in range(1030)]
        self.outcomes["1,030 silent connections", "opened"] += 1
        await asyncio.sleep(15)
        for _, writer in opened:
            writer.close()

    async def _next(self, socket: ClientConnection, *kinds: str) -> Any:
        while (message := json.loads(await socket.recv()))["type"] not in kinds:
            if message["type"] == "ping":
                await socket.send(json.dumps({"type": "pong", "n": message["n"]}))
        return message


def run(url: str, event: inputs.Event, control: Connection) -> None:
    """Says when it is ready, starts when told, and answers each later word with its outcomes."""

    async def main() -> None:
        fresh = httpx.Limits(max_keepalive_connections=0)
        async with httpx.AsyncClient(
            base_url=url, trust_env=False, timeout=300, limits=fresh
        ) as http:
            user = HeavyUser(http)
            acts = await user.prepare(event)
            control.send("ready")
            await asyncio.to_thread(control.recv)
            user.start(acts)
            await asyncio.to_thread(control.recv)
            user.require_running()
            control.send(user.outcomes)
            await asyncio.to_thread(control.recv)
            control.send(user.outcomes)

    asyncio.run(main())
