"""The routes, the socket and the guards of a real process."""

import json
import re

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, ConnectionClosedError, InvalidStatus

from tests.support.client import Client, next_of
from tests.support.process import RoomProcess


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room")) as room:
        yield room
    assert room.errors.read_text() == ""


@pytest.fixture
def client(room):
    return Client(room.url)


def test_health_and_the_page(client):
    assert client.http.get("/healthz").status_code == 200
    page = client.http.get("/")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    for path in (f"/t/{client.open_table()}", "/learn", "/tools"):
        assert client.http.get(path).status_code == 200
    lost = client.http.get("/t/nowhere")
    assert (lost.status_code, lost.text) == (404, page.text)


def test_a_convention_card_is_written_out_or_refused_by_its_switch(client):
    card = {"system": "five-card-major"}
    written = client.http.post("/api/convention-card", json=card).json()
    assert written["sections"][0]["name"] == "openings"
    refused = client.http.post("/api/convention-card", json=card | {"weak_twos": False})
    assert (refused.status_code, refused.json()["details"]["one"]) == (400, "weak_twos")


def test_the_cookie_is_out_of_reach_of_scripts(client):
    cookie = client.http.get("/api/room").headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie


@pytest.mark.parametrize(
    ("host", "status"),
    [("rebound.example", 403), ("a;b", 403), ("casa.local:80", 200), ("[::1]:80", 200)],
)
def test_the_host_is_checked(client, host, status):
    assert client.http.get("/healthz", headers={"host": host}).status_code == status


def test_the_origin_is_checked(client):
    foreign = "http://elsewhere.example"
    assert client.http.post("/api/lan", headers={"origin": foreign}).status_code == 403
    table = client.open_table()
    with pytest.raises(InvalidStatus, match="403"), client.socket(table, origin=foreign):
        pass
    with client.socket(table, origin=client.url) as socket:
        assert next_of(socket, "update")["table"]["your_seat"] == 0


def test_the_socket_does_not_negotiate_compression(client):
    with client.socket(client.open_table()) as socket:
        assert "deflate" in socket.request.headers["sec-websocket-extensions"]
        assert "sec-websocket-extensions" not in socket.response.headers


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("{", "bad-message"),
        (b"\xff", "bad-message"),
        ("[" * 5000, "bad-message"),
        ('{"type": "move"}', "bad-message"),
        ('{"type": "say", "text": "\\ud800"}', "bad-message"),
        ('{"type": "set-bot", "seat": -1, "level": "club"}', "no-such-seat"),
        ('{"type": "set-bot", "seat": 1, "level": "master"}', "bad-message"),
        (json.dumps({"type": "say", "text": "x" * 17_000}), "message-too-large"),
    ],
    ids=range(8),
)
def test_a_bad_message_gets_a_code_and_the_socket_lives(client, sent, code):
    with client.socket(client.open_table()) as socket:
        socket.send(sent)
        assert next_of(socket, "refused")["code"] == code
        socket.send('{"type": "ping", "n": 5}')
        assert next_of(socket, "pong")["n"] == 5


def test_a_flood_is_refused(client):
    with client.socket(client.open_table(), max_queue=None) as socket:
        for _ in range(200):
            socket.send('{"type": "ping", "n": 1}')
        assert next_of(socket, "refused")["code"] == "too-fast"


def test_an_unknown_table_is_named_and_the_socket_closed(client):
    with client.socket("nowhere") as socket:
        assert next_of(socket, "refused")["code"] == "no-such-table"
        with pytest.raises(ConnectionClosed):
            socket.recv(timeout=20)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ("{", 400, "bad-message"),
        ('{"rules": {"game": "harts"}}', 400, "unknown-game"),
        ('{"rules": {"game": "hearts", "options": {"target": []}}}', 400, "bad-option"),
        (" " * 20_000, 413, "message-too-large"),
    ],
    ids=range(4),
)
def test_a_bad_request_gets_a_code(client, body, status, code):
    reply = client.http.post("/api/tables", content=body)
    assert (reply.status_code, reply.json()["code"]) == (status, code)


def test_a_code_finds_its_table(client):
    table = client.open_table(start=False)
    with client.socket(table) as socket:
        code = next_of(socket, "update")["table"]["code"]
    assert client.http.get(f"/api/codes/{code[:3]} {code[3:]}").json() == table


def test_tables_and_wrong_codes_are_limited_by_address(tmp_path):
    with RoomProcess(
        tmp_path, limits={"tables_per_minute": 2, "wrong_codes_per_minute": 2}
    ) as room:
        http, wanted = Client(room.url).http, {"rules": {"game": "hearts"}}
        assert [http.post("/api/tables", json=wanted).status_code for _ in "123"] == [201, 201, 429]
        assert [http.get("/api/codes/1").status_code for _ in "123"] == [404, 404, 429]


def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(tmp_path):
    # Long lines, since the system's own buffers take some megabytes first.
    line = json.dumps({"type": "say", "text": "x" * 200_000})
    lifted = ("message_bytes", "chat_length", "messages_per_second", "message_burst")
    with RoomProcess(tmp_path, limits=dict.fromkeys(lifted, 300_000)) as room:
        client = Client(room.url)
        table = client.open_table(start=False)
        with client.socket(table) as talker, Client(room.url).socket(table, max_queue=1) as deaf:
            while not next_of(talker, "update")["table"]["spectators"]:
                pass
            for _ in range(200):
                talker.send(line)
                if news := next_of(talker, "update", answering=True)["table"]:
                    break
            assert news["spectators"] == 0
            with pytest.raises(ConnectionClosedError):
                next_of(deaf, "refused")
    assert room.faults() == []


def test_no_link_is_given_until_one_can_work_and_only_the_own_browser_opens_the_lan(tmp_path):
    with RoomProcess(tmp_path) as room:
        client = Client(room.url)
        table = client.open_table(start=False)
        path = f"/api/tables/{table}/invitation"
        assert client.http.get(path).json() | {"lan_only": 0} == {
            "link": None,
            "can_open_lan": True,
            "lan_only": 0,
        }
        for disguise in ({"x-forwarded-for": "127.0.0.1"}, {"host": "casa.local"}):
            assert client.http.post("/api/lan", headers=disguise).status_code == 403
            assert client.http.get("/api/lan", headers=disguise).json() == []
        client.http.post("/api/lan").raise_for_status()
        url = client.http.get(path).json()["link"]["url"]
        assert url == f"http://127.0.0.2:{room.port}/t/{table}"
        assert httpx.get(url, trust_env=False).status_code == 200

        assert client.http.post("/api/lan?address=127.0.0.9").json()["code"] == "lan-address-gone"
        for address in ("127.0.0.3", "127.0.0.2", "127.0.0.3"):
            client.http.post("/api/lan", params={"address": address}).raise_for_status()
        # An older page asks for no address, and does not undo the choice.
        client.http.post("/api/lan", json={}).raise_for_status()
        assert [one["chosen"] for one in client.http.get("/api/lan").json()] == [False, True]
        other = client.http.get(path).json()["link"]["url"]
        assert other == url.replace("127.0.0.2", "127.0.0.3")
        assert [httpx.get(link, trust_env=False).status_code for link in (url, other)] == [200] * 2


def test_a_room_started_with_a_lan_address_listens_and_invites_there(tmp_path):
    with RoomProcess(tmp_path, lan_address="127.0.0.3") as room:
        client = Client(room.url)
        link = client.http.get(f"/api/tables/{client.open_table()}/invitation").json()["link"]
        assert link["url"].startswith(f"http://127.0.0.3:{room.port}/")
        assert httpx.get(link["url"], trust_env=False).status_code == 200


def test_under_a_root_path_with_a_public_url(tmp_path):
    public = "https://cards.example/cartas"
    with RoomProcess(tmp_path, root_path="/cartas", public_url=public) as room:
        client = Client(room.url)
        table = client.open_table()
        page = client.http.get(f"/t/{table}", headers={"host": "cards.example"}).text
        assert '<base href="/cartas/"' in page
        script = re.search(r'src="\./(assets/[^"]+)"', page)[1]
        # A proxy may pass the prefix on, or strip it.
        for base in (room.url, room.url.removesuffix("/cartas")):
            assert httpx.get(f"{base}/{script}", trust_env=False).status_code == 200
        invitation = client.http.get(f"/api/tables/{table}/invitation").json()
        assert invitation["link"]["url"] == f"{public}/t/{table}"
        with client.socket(table, origin="https://cards.example") as socket:
            assert next_of(socket, "update")["play"]["offers"]
