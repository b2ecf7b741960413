"""A table, a tournament and a pad are watched through the same kind of socket."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, next_of
from tests.support.process import RoomProcess

PAD = {"rules": {"game": "hearts"}, "names": [""] * 4}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room")) as room:
        yield room
    assert room.faults() == []


def test_a_pads_watchers_hear_of_each_change_and_end_on_the_last(room):
    writer, reader = Client(room.url), Client(room.url)
    pad = writer.http.post("/api/pads", json=PAD).json()
    with reader.socket(pad["id"], "pads") as socket:
        assert next_of(socket, "pad")["pad"] == pad
        for _ in range(3):
            deals = [*pad["deals"], {"points": [13, 13, 0, 0]}]
            change = {"version": pad["version"], "names": pad["names"], "deals": deals}
            pad = writer.http.post(f"/api/pads/{pad['id']}", json=change).json()
        while (told := next_of(socket, "pad")["pad"])["version"] < 4:
            pass
        assert told == pad
        socket.send('{"type": "start"}')
        assert next_of(socket, "refused")["code"] == "bad-message"


def test_each_watcher_of_a_tournament_gets_its_own_view(room):
    ana, beto = Client(room.url), Client(room.url)
    event = ana.http.post("/api/events", json={"format": "fixed", "boards": 1}).json()
    with ana.socket(event, "events") as hers, beto.socket(event, "events") as his:
        assert [next_of(one, "event")["event"]["you_direct"] for one in (hers, his)] == [
            True,
            False,
        ]
        beto.http.post(f"/api/events/{event}", json={"type": "enter", "name": "Beto", "slot": 5})
        changes = [next_of(one, "event-changes")["values"] for one in (hers, his)]
        assert [values.get("your_slot") for values in changes] == [None, 5]


def test_an_id_of_another_kind_is_not_found(room):
    client = Client(room.url)
    pad, table = client.http.post("/api/pads", json=PAD).json()["id"], client.open_table()
    for log_id, kind, code in (
        (pad, "tables", "no-such-table"),
        (table, "events", "no-such-table"),
        (table, "pads", "no-such-pad"),
    ):
        with client.socket(log_id, kind) as socket:
            assert next_of(socket, "refused")["code"] == code


def test_signing_a_device_out_closes_its_sockets_on_another_process(tmp_path, postgres):
    config = {"database": postgres.new_database(), "public_url": "http://cards.local"}
    with RoomProcess(tmp_path, **config) as one, RoomProcess(tmp_path, **config) as other:
        lost, phone = Client(one.url), Client(other.url)
        table, link = lost.open_table(), lost.http.get("/api/carry").json()["link"]["url"]
        phone.http.post("/api/carry", json={"tokens": link.partition("#carry=")[2]})
        with lost.socket(table) as socket:
            next_of(socket, "update")
            device = phone.http.get("/api/me").json()["devices"][1]["id"]
            phone.http.post("/api/me", json={"type": "sign-out", "device": device})
            with pytest.raises(ConnectionClosed):
                next_of(socket, "nothing")
        with lost.socket(table) as socket:
            assert next_of(socket, "refused")["code"] == "signed-out"
