"""Promise 1 on the wire: with other hidden cards, a real room sends a seat the same bytes."""

import json
import re
from contextlib import ExitStack

import pytest

from tapete.games import GAMES
from tests.support.client import Client, play_after
from tests.support.process import RoomProcess
from tests.support.secrets import disguised_deal

PAGES = (
    *("/t/{}", "/api/tables", "/api/progress", "/api/tables/{}/invitation"),
    *("/api/tables/{}/files/record.jsonl", "/api/tables/{}/files/boards.pbn"),
    *("/api/tables/{}/reviews/1/0", "/api/tables/{}/reviews/1/1"),
)
# Legal in some game or other, so that refusals are compared too.
TRIES = ("play QS", "play 2C", "pass AS KS QS", "peek 0", "call 7NT", "bid 3")
WATCHED = 1


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    # At this pace the room plays no card by itself while the test runs.
    limits = {"messages_per_second": 10_000, "message_burst": 10_000}
    with RoomProcess(
        tmp_path_factory.mktemp("room"), pace=1000, deadline_scale=200, limits=limits
    ) as room:
        yield room


class Ear:
    """One socket, and every frame that it gets but for heartbeats, whose numbers are random."""

    def __init__(self, socket):
        self.socket, self.frames, self.play = socket, [], None

    def until(self, holds):
        while True:
            message = json.loads(frame := self.socket.recv(timeout=60))
            if message["type"] == "ping":
                self.socket.send(json.dumps({"type": "pong", "n": message["n"]}))
            elif message["type"] != "pong":
                self.frames.append(frame)
                self.play = play_after(self.play, message)
            if holds(message):
                return message

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def catch_up(self):
        self.send("ping", n=0)
        self.until(lambda message: message["type"] == "pong")


def sent_to(room, game, steps, seat):
    """All that a seat, or with None a spectator, gets on joining, in play, and on returning."""
    host, *others = clients = [Client(room.url) for _ in range(5)]
    wanted = {"rules": {"game": game}, "pack": " ".join(steps[0].cards)}
    wanted["settings"] = {"last_trick": True, "hints": True}
    table = host.http.post("/api/tables", json=wanted).raise_for_status().json()
    with ExitStack() as stack:
        ears = []
        for number, client in enumerate(clients):
            ears.append(Ear(stack.enter_context(client.socket(table))))
            if client in others[:3]:
                ears[-1].send("sit", name=f"P{number}")
            ears[-1].catch_up()
            if client in others[:3]:
                asking = ears[0].until(lambda m: (m.get("table") or {}).get("requests"))
                handle = asking["table"]["requests"][0]["spectator"]
                ears[0].send("give-seat", seat=number, spectator=handle)
                ears[0].catch_up()
        client, ear = (clients[-1], ears[-1]) if seat is None else (clients[seat], ears[seat])
        ear.send("set-counting", on=True)
        for number, step in enumerate(steps[1:]):
            for each in ears:
                each.catch_up()
            mover, (verb, words) = ears[step.seat], step.move
            offers = [offer for offer in mover.play["offers"] if offer["verb"] == verb]
            offer = next((o for o in offers if " ".join(words) in o["choices"]), offers[0])
            if mover is ear and not any('"hint"' in frame for frame in ear.frames):
                ear.send("hint")
                ear.until(lambda message: message["type"] == "hint")
            mover.send("move", id=str(number), move=str(step.move), token=offer["token"])
            answer = mover.until(lambda m: m.get("ack") or m["type"] == "refused")
            assert answer["type"] == "update"
        for move in TRIES:
            ear.send("move", id="try", move=move, token="none")
        ear.send("explain")
        ear.catch_up()
        back = Ear(stack.enter_context(client.socket(table)))
        code = back.until(lambda message: message["type"] == "update")["table"]["code"]
    pages = [client.http.get(page.format(table)) for page in PAGES]
    text = "\n".join([*ear.frames, *back.frames, *(f"{p.status_code} {p.text}" for p in pages)])
    # The ids, and the clock.
    text = text.replace(table, "ID").replace(code, "CODE")
    return re.sub(r'"(updated|ms|margin_ms)":\d+', "", text)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [WATCHED, None])
def test_the_same_bytes_on_the_socket_and_the_routes(room, game, seat):
    real, other = disguised_deal(game, None, seat, moves=8 if game == "cuadrado" else 24)
    sent = sent_to(room, game, real, seat)
    assert sent == sent_to(room, game, other, seat)
    assert '"refused"' in sent
    assert ('"type":"hint"' in sent) == (seat is not None)
