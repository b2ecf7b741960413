"""A database that an earlier version wrote opens whole. These fixtures are never made again."""

import json

import pytest

from tapete.room.players.tokens import hashed
from tapete.room.store.forgetting import forget_before
from tapete.room.store.schema import tables
from tests.support.browser import Browser
from tests.support.dumps import restore, with_keys_of
from tests.support.events import Entrant
from tests.support.process import ROOT
from tests.support.room import Home

pytestmark = pytest.mark.anyio

DUMPS = sorted(ROOT.glob("tests/fixtures/*.sql"))


@pytest.fixture
async def stored(request, tmp_path, database):
    """A room on an old database, and what its players saw when it was written."""
    dump = ROOT / f"tests/fixtures/{request.param}.sql"
    home = Home(tmp_path, database=restore(dump, tmp_path, database))
    yield home, json.loads(dump.with_suffix(".json").read_text())
    await home.room.close()


def test_the_latest_schema_has_a_fixture():
    latest = max(ROOT.glob("src/tapete/room/store/migrations/versions/[0-9]*.py"))
    assert DUMPS[-1].stem == f"room-{latest.name[:4]}"


@pytest.mark.parametrize("stored", ["room-0002"], indirect=True)
async def test_games_from_before_visits_were_noted_are_not_forgotten_at_once(stored):
    database = stored[0].room.database
    await database.write(tables.update().values(updated=0))
    assert await forget_before(database, 1) == 0


@pytest.mark.parametrize("stored", [dump.stem for dump in DUMPS], indirect=True)
async def test_its_tables_and_pads_are_as_they_were_left(stored):
    home, left = stored
    for table in left["tables"]:
        (listed,) = (await home.room.lists.page([hashed(table["token"])])).listings
        guest = await home.join(listed.id, table["token"])
        assert {name: guest.view[name] for name in table["view"]} == table["view"]
        assert guest.chat[0]["text"] == "¡Hola!"
        assert await guest.send("say", text="Sigo aquí") is None
    assert (await home.room.pads.read(left["pad"])).view.scores == (13, 6, 7, 0)


@pytest.mark.parametrize("stored", [dump.stem for dump in DUMPS[1:]], indirect=True)
async def test_so_are_its_events_and_its_players_progress(stored):
    home, left = stored
    for event in left["events"]:
        shown = await Entrant(home, event["id"], event["token"]).read()
        assert with_keys_of(event["shown"], shown) == event["shown"]
    players = [hashed(left["progress"]["token"])]
    (progress,) = await home.room.reviews.progress(players)
    assert progress.reviewed == left["progress"]["reviewed"]
    assert [habit.name for habit in progress.habits] == left["progress"]["habits"]


@pytest.mark.parametrize("stored", [dump.stem for dump in DUMPS[2:]], indirect=True)
async def test_so_are_its_players_and_its_slow_tables(stored):
    home, left = stored
    await home.room.jobs.note_alive()
    phone, was = Browser(home, left["player"]["cookie"]), left["player"]
    assert with_keys_of(was["me"], await phone.get("me")) == was["me"]
    assert await phone.games() == was["games"]
    ((deadline,),) = home.sql("SELECT deadline FROM tables WHERE deadline IS NOT NULL")
    assert deadline - home.clock.wall() == pytest.approx(24 * 3600, abs=60)
