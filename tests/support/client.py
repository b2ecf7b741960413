"""A program at a real room's routes and sockets."""

import json

import httpx
from websockets.sync.client import connect


class Client:
    def __init__(self, url, password=None):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=20)
        if password:
            self.http.post("/api/password", json={"password": password}).raise_for_status()
        self.http.get("/api/room").raise_for_status()

    def open_table(self, game="hearts", start=True, **options):
        wanted = {"rules": {"game": game, "options": options}, "start": start}
        return self.http.post("/api/tables", json=wanted).raise_for_status().json()

    def socket(self, log_id, kind="tables", **options):
        url = f"{self.url}/api/{kind}/{log_id}/socket".replace("http", "ws", 1)
        cookie = {
            "cookie": "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        }
        return connect(url, additional_headers=cookie, proxy=None, **options)


def next_of(socket, kind, answering=False):
    """With `answering`, pings get their pongs, so that the room does not hang up for silence."""
    for _ in range(12 if answering else 10**6):
        message = json.loads(socket.recv(timeout=20))
        if message["type"] == kind:
            return message
        if answering and message["type"] == "ping":
            socket.send(json.dumps({"type": "pong", "n": message["n"]}))
    raise AssertionError(f"no {kind} came")


def play_after(play, message):
    """The play as a page has it after a message, which holds all of it or what has changed."""
    changes = message.get("changes")
    if changes is None:
        return message.get("play") or play
    return play | changes | {"view": play["view"] | changes["view"]}
