"""A database from before results were stored, with each state that its room could be left in."""

import json
import subprocess
import sys

import pytest
import sqlalchemy as sa

from tapete.room.store.schema import metadata
from tests.support.browser import Browser
from tests.support.dumps import engine_at, restore, with_keys_of
from tests.support.events import Entrant
from tests.support.process import ROOT
from tests.support.room import Home

pytestmark = pytest.mark.anyio

DUMP = ROOT / "tests/fixtures/upgrade/room-0004.sql"
LEFT = json.loads(DUMP.with_suffix(".json").read_text("utf-8"))

# Opens a database, and dies as it comes to a statement that holds the given words.
KILLED = """
import os, signal, sys
import sqlalchemy as sa
from tapete.room.store import backfill, opening

backfill._LOGS_AT_ONCE, times = 2, int(sys.argv[3])

@sa.event.listens_for(sa.Engine, "before_cursor_execute")
def die(_connection, _cursor, statement, *_):
    global times
    times -= sys.argv[2] in statement
    if not times:
        os.kill(os.getpid(), signal.SIGKILL)

opening.connect(sys.argv[1])
"""


@pytest.fixture
async def home(tmp_path, database):
    home = Home(tmp_path, database=restore(DUMP, tmp_path, database))
    yield home
    await home.room.close()


async def test_someone_who_gave_up_a_finished_seat_has_their_result_and_review_back(home):
    left = LEFT["left"]
    ana, ben = (Browser(home, token) for token in left["tokens"])
    (listing,) = await ana.get("tables")
    assert listing["summary"]["names"] == ["P0", "P1", None, None]
    (progress,) = await ben.get("progress")
    assert [(r["table"], r["points"]) for r in progress["results"]] == [
        (left["id"], left["scores"][1])
    ]
    review = await ben.get(f"tables/{left['id']}/reviews/1/own")
    assert (review["your_seat"], progress["reviewed"]) == (1, 1)
    assert (await ana.get("me"))["person"]["name"] == "P0"


async def test_the_coach_that_wrote_the_old_verdicts_keeps_them(home, monkeypatch):
    ((written_by,),) = home.sql("SELECT edition FROM reviews")
    assert written_by == "1/56992ab5d88d9e98/search"
    monkeypatch.setattr("tapete.room.reviews.verdicts.edition", lambda _: written_by)
    review = await Browser(home).get(f"tables/{LEFT['left']['id']}/reviews/1/1")
    assert len(review["judged"]["verdicts"]) == LEFT["left"]["verdicts"]


async def test_a_result_that_had_gone_to_a_spectator_returns_to_its_player(home):
    given = LEFT["given"]
    (progress,) = await Browser(home, given["tokens"][1]).get("progress")
    assert progress["results"][0]["won"] == (2 in given["winners"])
    assert await Browser(home, given["spectator"]).get("progress") == []


async def test_what_a_log_tells_is_kept_and_the_rest_counts_as_unaided(home):
    helped = "SELECT table_id, deal, seat FROM results WHERE hinted OR took_back OR stand_in"
    assert home.sql(helped) == [(LEFT["clock"]["id"], 1, 0)]


async def test_a_table_in_mid_deal_goes_on(home):
    clock = LEFT["clock"]
    guests = [await home.join(clock["id"], token) for token in clock["tokens"]]
    assert [guest.view["hand"] for guest in guests] == clock["hands"]
    await home.play_deal(guests)
    assert len(await home.room.results.of_table(clock["id"], 2)) == 4


async def test_a_replay_in_mid_deal_still_counts_in_no_progress(home):
    replay = LEFT["replay"]
    listed = await Browser(home, replay["token"]).get("tables")
    assert [one["id"] for one in listed if one["summary"]["practice"]] == [replay["id"]]
    await home.play_deal([await home.join(replay["id"], replay["token"])])
    (progress,) = await Browser(home, replay["token"]).get("progress")
    assert [result["table"] for result in progress["results"]] == [LEFT["left"]["id"]]
    assert (await home.room.results.of_table(replay["id"], 1))[1].known_cards


async def test_a_tournament_in_mid_board_goes_on_with_its_lost_result_and_its_old_names(home):
    event = LEFT["event"]
    ana, carla, far = (
        Entrant(home, event["id"], event[role]) for role in ("director", "newcomer", "elsewhere")
    )
    here, there = (await ana.read())["travellers"][0]["lines"]
    assert (here["names"], there["done"]) == (["P1", None, "P0", None], True)
    guests = [await ana.sit(), await carla.sit()]
    assert (guests[1].table_id, guests[1].view["hand"]) == (event["board"], event["hand"])
    assert await guests[0].send("take-back") == "no-take-backs"
    await home.play_deal(guests)
    assert (await ana.sit()).view["rules"]["board"] == 3
    assert (await far.sit()).view["rules"]["board"] == 2


async def test_a_pad_keeps_its_version_and_can_be_written_on(home):
    pad, browser = LEFT["pad"], Browser(home)
    assert with_keys_of(pad, await browser.get(f"pads/{pad['id']}")) == pad
    wanted = {"version": pad["version"], "names": pad["names"], "deals": pad["deals"][1:]}
    assert (await browser.post(f"pads/{pad['id']}", **wanted))["view"]["scores"] == [0, 20, 3, 3]


async def test_an_old_cookie_of_two_tokens_lists_the_games_of_both(home):
    browser = Browser(home, f"{LEFT['left']['tokens'][0]}.{LEFT['clock']['tokens'][0]}")
    await browser.get("room")
    phone = Browser(home)
    await phone.post("carry", tokens=await browser.link(), switch=True)
    assert await browser.games() == await phone.games() == [LEFT["clock"]["id"], LEFT["left"]["id"]]


def contents(url):
    engine = engine_at(url)
    with engine.connect() as connection:
        tables = (table for table in metadata.tables.values() if table.name != "uptime")
        rows = {t.name: sorted(map(repr, connection.execute(sa.select(t)))) for t in tables}
    engine.dispose()
    return rows


@pytest.mark.parametrize(("words", "times"), [("DROP TABLE pads", 1), ("INSERT INTO results", 3)])
async def test_an_upgrade_that_is_killed_half_way_loses_nothing(tmp_path, database, words, times):
    for name in ("whole", "killed"):
        (tmp_path / name).mkdir()
    whole, url = restore(DUMP, tmp_path / "whole"), restore(DUMP, tmp_path / "killed", database)
    command = [sys.executable, "-c", KILLED, url, words, str(times)]
    assert subprocess.run(command).returncode == -9  # noqa: ASYNC221
    for each in (whole, url):
        await Home(tmp_path, database=each).room.close()
    assert contents(url) == contents(whole)


async def test_a_damaged_log_does_not_keep_the_room_from_opening(tmp_path):
    url = restore(DUMP, tmp_path)
    with (engine := engine_at(url)).begin() as connection:
        damage = f"UPDATE entries SET entry = '{{' WHERE table_id = '{LEFT['given']['id']}'"
        connection.execute(sa.text(damage))
        connection.execute(sa.text("UPDATE pads SET content = '[' WHERE version = 2"))
    engine.dispose()
    home = Home(tmp_path, database=url)
    assert len(await home.room.results.of_table(LEFT["left"]["id"], 1)) == 4
    assert (await Browser(home).get(f"pads/{LEFT['pad']['id']}"))["code"] == "table-unreadable"
    await home.room.close()
