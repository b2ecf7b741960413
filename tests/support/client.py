"""A program at a real room's routes and sockets."""

import json

import httpx
from websockets.sync.client import connect


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=20)
        self.http.get("/api/room").raise_for_status()

    def open_table(self, game="hearts", start=True, **options):
        wanted = {"rules": {"game": game, "options": options}, "start": start}
        return self.http.post("/api/tables", json=wanted).raise_for_status().json()

    def socket(self, table_id, **options):
        url = f"{self.url}/api/tables/{table_id}/socket".replace("http", "ws", 1)
        cookie = {"cookie": f"tapete={self.http.cookies['tapete']}"}
        return connect(url, additional_headers=cookie, proxy=None, **options)


def next_of(socket, kind):
    while (message := json.loads(socket.recv(timeout=20)))["type"] != kind:
        pass
    return message
