"""Connections that say nothing, or that are too many, turn no new visitor away."""

import asyncio
import resource
import socket
from contextlib import AsyncExitStack

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tapete.room.config import Config, Limits
from tapete.room.listeners import Listeners
from tapete.room.web import connections

pytestmark = pytest.mark.anyio

# A quarter of the connections, and so the most that may be silent.
SHARE = 3


async def app(scope, receive, send):
    if scope["type"] == "http":
        while (await receive()).get("more_body"):
            pass
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})
    else:
        await receive()
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": message["text"]})


class Visitors(AsyncExitStack):
    def __init__(self, port):
        super().__init__()
        self.port = port

    async def silent(self, said=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.callback(writer.close)
        writer.write(said)
        return reader

    async def socket(self, address="10.0.0.1"):
        headers = {"x-forwarded-for": address}
        opening = connect(f"ws://127.0.0.1:{self.port}", additional_headers=headers, proxy=None)
        return await self.enter_async_context(opening)

    async def get(self, address="10.0.0.1"):
        async with httpx.AsyncClient(trust_env=False, headers={"x-forwarded-for": address}) as http:
            return await http.get(f"http://127.0.0.1:{self.port}")


@pytest.fixture
async def visitors():
    bound = socket.create_server(("127.0.0.1", 0))
    listeners = Listeners(app, Config("", limits=Limits(connections=4 * SHARE)))
    await listeners.serve(bound)
    async with Visitors(bound.getsockname()[1]) as visitors:
        yield visitors
    await listeners.close()


async def echoes(socket):
    await socket.send("hello")
    return await socket.recv() == "hello"


async def test_the_oldest_silent_connections_make_way_and_it_is_logged(visitors, caplog):
    player = await visitors.socket()
    silent = [await visitors.silent() for _ in range(5 * SHARE)]
    assert (await visitors.get()).status_code == 204
    assert [await reader.read() for reader in silent[:-SHARE]] == [b""] * 4 * SHARE
    assert await echoes(player)
    assert caplog.text.count("a silent connection made way") == 1


@pytest.mark.parametrize("said", [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: a\r\n\r\nGET"])
async def test_a_request_that_never_comes_ends_its_connection(visitors, monkeypatch, said):
    player = await visitors.socket()
    monkeypatch.setattr(connections, "_SILENCE_SECONDS", 0.05)
    async with asyncio.timeout(60):
        await (await visitors.silent(said)).read()
    assert await echoes(player)


async def test_one_address_cannot_take_every_place(visitors, caplog):
    for _ in range(2 * SHARE):
        await visitors.socket()
    with pytest.raises(InvalidStatus):
        await visitors.socket()
    refused = await visitors.get()
    assert (refused.status_code, refused.json()["code"]) == (429, "room-full")
    assert "a connection found no space" in caplog.text
    assert await echoes(await visitors.socket("10.0.0.2"))


@pytest.mark.parametrize(("hard", "expected"), [(4096, "2000 2100"), (1024, "924 1024")])
def test_the_limit_on_open_files_is_raised_as_far_as_it_goes(monkeypatch, hard, expected):
    limits = [(256, hard)]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, both: limits.append(both))
    assert f"{connections.capacity(2000)} {limits[-1][0]}" == expected


async def test_stopping_drops_an_upload_that_is_under_way_and_logs_no_fault(caplog):
    bound = socket.create_server(("127.0.0.1", 0))
    listeners = Listeners(app, Config(""))
    await listeners.serve(bound)
    async with Visitors(bound.getsockname()[1]) as visitors:
        head = b"POST / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n"
        uploader = await visitors.silent(head)
        await uploader.readuntil(b"\r\n\r\n")
        await listeners.close()
        assert (await uploader.read(), caplog.text) == (b"", "")
