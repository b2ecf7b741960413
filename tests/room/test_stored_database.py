"""A database that an earlier version wrote opens whole. These fixtures are never made again."""

import json
import re

import pytest

from tapete.room.players.tokens import hashed
from tapete.room.store.forgetting import forget_before
from tapete.room.store.schema import tables
from tests.support.browser import Browser
from tests.support.dumps import restore, with_keys_of
from tests.support.events import Entrant
from tests.support.groups import Relative
from tests.support.process import ROOT
from tests.support.room import Home
from tests.support.transfer import InApp, Someone, counted, file_of, fixture_items, outcomes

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
    accuracies = [point.accuracy for trend in progress.trends for point in trend.points]
    assert next(iter(accuracies), None) == left["progress"].get("accuracy")


@pytest.mark.parametrize("stored", [dump.stem for dump in DUMPS[2:]], indirect=True)
async def test_so_are_its_players_and_its_slow_tables(stored):
    home, left = stored
    await home.room.jobs.note_alive()
    phone, was = Browser(home, left["player"]["cookie"]), left["player"]
    assert with_keys_of(was["me"], await phone.get("me")) == was["me"]
    assert await phone.games() == was["games"]
    ((deadline,),) = home.sql("SELECT deadline FROM tables WHERE deadline IS NOT NULL")
    assert deadline - home.clock.wall() == pytest.approx(24 * 3600, abs=300)


@pytest.mark.parametrize("stored", [dump.stem for dump in DUMPS[4:]], indirect=True)
async def test_what_was_imported_is_still_marked_and_is_not_added_again(stored, judged):
    home, left = stored
    items = {item["kind"]: item for item in reversed(fixture_items())}
    report = await Someone(home, left["importer"]).take(file_of(items["match"], items["pad"]))
    assert counted(report) == {"matches unchanged": 1, "pads unchanged": 1}
    marked = home.sql("SELECT DISTINCT player FROM results WHERE imported AND player != 'guest'")
    assert marked == [(hashed(left["importer"]),)]


@pytest.mark.parametrize("stored", [dump.stem for dump in DUMPS[5:]], indirect=True)
async def test_so_are_its_groups_and_a_duplicate_round_goes_on_with_the_same_deals(stored):
    home, was = stored[0], stored[1]["group"]
    # Any later, and the night would have ended by itself.
    await home.restart(down=was["stored_at"] - home.clock.wall())
    ana, late = (Relative(home, was["id"], token) for token in was["tokens"])
    for path, shown in was["shown"].items():
        assert with_keys_of(shown, await ana.browser.get(path)) == shown
    assert (await late.sit(was["undealt_table"])).view["hand"] == was["hand"]
    assert await home.room.groups.is_link(was["id"], was["key"])


@pytest.mark.parametrize("dump", ["room-0002", "upgrade/room-0004", "room-0005"])
async def test_all_of_its_players_can_take_their_games_to_the_app(dump, tmp_path, judged):
    home = Home(tmp_path, database=restore(ROOT / f"tests/fixtures/{dump}.sql", tmp_path))
    text = (ROOT / f"tests/fixtures/{dump}.json").read_text()
    players, added = set(re.findall(r'"([\w-]{32})"', text)), 0
    for token in players:
        ana, app = Someone(home, token), InApp()
        for (pad,) in home.sql("SELECT id FROM tables WHERE kind = 'pad'"):
            await ana.change("keep-pad", pad=pad)
        added += counted(await app.take(await ana.export())).get("matches added", 0)
        own, carried = [await one.get("progress") for one in (ana, app)]
        assert [game["totals"] for game in carried] == [game["totals"] for game in own]
        assert sorted((await app.pads()).values()) == sorted((await ana.pads()).values())
        assert outcomes(await ana.take(await app.export())) == {"unchanged"}
    await home.room.close()
    assert added
