"""A database that an earlier version wrote opens whole. These fixtures are never made again."""

import json
import sqlite3
from contextlib import closing

import pytest

from tapete.room import identity
from tapete.room.store.upkeep import forget_before
from tests.support.process import ROOT
from tests.support.room import Home

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("dump", sorted(ROOT.glob("tests/fixtures/*.sql")), ids=lambda p: p.stem)
async def test_its_tables_and_pads_are_as_they_were_left(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "tapete.sqlite3")) as database:
        database.executescript(dump.read_text("utf-8"))
        database.execute("UPDATE tables SET updated = 0")
        database.commit()
    left, home = json.loads(dump.with_suffix(".json").read_text()), Home(tmp_path)
    assert await forget_before(home.room.store, 1) == 0
    for table in left["tables"]:
        (listed,) = await home.room.games_of(identity.players([table["token"]]))
        guest = await home.join(listed.id, table["token"])
        assert {name: guest.view[name] for name in table["view"]} == table["view"]
        assert guest.chat[0]["text"] == "¡Hola!"
        assert await guest.send("say", text="Sigo aquí") is None
    assert (await home.room.pads.read(left["pad"])).view.scores == (13, 6, 7, 0)
    await home.room.close()
