"""The app's routes and channel, without a browser."""

import json
import subprocess
import sys
from random import Random

import pytest

from tapete.coach.lessons.script import lessons
from tapete.games import GAMES
from tapete.room.catalogue import room_info
from tapete.room.config import Limits
from tapete.room.replies import encode
from tests.browser.lessons import FIRST
from tests.room.conftest import build, home, judged  # noqa: F401
from tests.support.browser import Browser
from tests.support.dumps import with_keys_of
from tests.support.process import ROOT
from tests.support.reviews import blundered
from tests.support.solo import SoloApp

pytestmark = pytest.mark.anyio


@pytest.fixture
def app():
    return SoloApp()


async def an_evening(visitor, place, join):
    """All that one player can do. Gives every answer, with the random ids taken out."""
    told, ids = [], []

    async def note(asking):
        told.append(await asking)
        return told[-1]

    async def judge(path):
        while len((found := await visitor.post(f"{path}/judge"))["verdicts"]) < len(
            found["decisions"]
        ):
            pass

    for game, deals in (("hearts", 1), ("hearts", 3), ("spades", 1), ("cuadrado", 2)):
        rules = {"game": game, "options": {"deals": deals}}
        ids.append(await visitor.post("tables", rules=rules, start=True, name="Ana"))
        page = await join(ids[-1])
        await place.play_deal([page])
        await page.leave()
        await judge(f"tables/{ids[-1]}/reviews/1/own")
        await note(visitor.get(f"tables/{ids[-1]}/reviews/1/own"))
        await place.clock.advance(10)
    ids.append(await visitor.post(f"tables/{ids[0]}/reviews/1/0/replay?at=9"))
    ids.append(await visitor.post("records", blundered().record().encode()))
    await judge(f"tables/{ids[-1]}/reviews/1/0")
    await note(visitor.post(f"tables/{ids[2]}/hidden", hidden=True))
    await note(visitor.post(f"tables/{ids[-1]}/hidden", hidden=True))
    await note(visitor.get("tables"))
    await note(visitor.get("progress"))

    pad = await visitor.post("pads", rules={"game": "hearts"}, names=["Ana", "Eva", "", ""])
    ids.append(pad["id"])
    added = {"type": "add", "id": "d1", "seen": 1, "figures": {"points": [13, 5, 8, 0]}}
    await note(visitor.post(f"pads/{pad['id']}/operations", **added))
    await note(visitor.get(f"pads/{pad['id']}"))
    for change in (
        {"type": "rename", "name": " Ana  María "},
        {"type": "keep-pad", "pad": pad["id"]},
        {"type": "save-lesson", "lesson": FIRST, "answers": [], "done": True},
        *(
            {"type": "save-rules", "game": "spades", "name": name, "options": {}}
            | {"preset": next(iter(GAMES["spades"].presets))}
            for name in ("Zeta", "Casa", "Otra")
        ),
        {"type": "drop-rules", "game": "spades", "name": "Otra"},
    ):
        me = await visitor.post("me", **change)
        await place.clock.advance(1)
    told.append({**me, "devices": None, "person": {**me["person"], "id": None}})

    await note(visitor.get("lessons"))
    await note(visitor.post(f"lessons/{FIRST}", answers=[]))
    await note(visitor.post("rules", game="hearts", options={"seats": 5}))
    for wrong in ("rules", "lessons/hearts/none", "records", "tables/none/reviews/1/0/judge"):
        await note(visitor.post(wrong, answers=[]))
    text = json.dumps(told)
    for number, random_id in enumerate(ids):
        text = text.replace(random_id, f"id{number}")
    return json.loads(text)


@pytest.mark.usefixtures("judged")
async def test_the_app_answers_as_a_room_does(home, monkeypatch):  # noqa: F811
    monkeypatch.setattr("tapete.room.tables.seating.randbits", lambda _: 7)
    monkeypatch.setattr("tapete.room.tables.table._RANDOM", random := Random())
    app, browser = SoloApp(began=home.clock.wall()), Browser(home)
    random.seed(1)
    from_the_room = await an_evening(browser, home, lambda table: home.join(table, browser.token))
    random.seed(1)
    from_the_app = await an_evening(app, app, app.join)
    assert from_the_app == from_the_room
    listed, progress = from_the_app[6:8]
    assert (len(listed), [game["reviewed"] for game in progress]) == (4, [2, 1, 1])


async def test_the_first_answers_are_those_that_the_build_writes(app):
    assert await app.get("room") == json.loads(encode(room_info(Limits())))
    assert len(await app.get("lessons")) == len(lessons())


async def test_a_reopened_app_goes_on_from_the_same_card_and_nobody_has_timed_out(app):
    ana = await app.table("spades", {"turn_seconds": 15})
    while not ana.play["offers"]:
        await app.clock.advance(1)
    again = app.reopened(later=86_400)
    back = await again.join(ana.table_id)
    await again.clock.advance(5)
    assert (back.view, back.play["offers"]) == (ana.view, ana.play["offers"])


async def test_storage_of_version_1_opens_whole(app):
    """The fixture is never made again."""
    left = json.loads((ROOT / "tests/fixtures/app-1.json").read_text("utf-8"))
    app.storage.values = left["values"]
    for path, answer in left["answers"].items():
        assert with_keys_of(answer, await app.get(path)) == answer
    for table_id, view in left["views"].items():
        ana = await app.join(table_id)
        assert with_keys_of(view, ana.view) == view
        assert await ana.move() is None


async def test_with_full_storage_the_app_opens_refuses_a_move_and_then_goes_on(app):
    table_id = (await app.table()).table_id
    app = app.reopened()
    app.storage.is_full, stored = True, dict(app.storage.values)
    ana = await app.join(table_id)
    await app.clock.advance(10)
    assert await ana.move() == "app-storage-full"
    assert (await app.post("tables", rules={"game": "hearts"}))["code"] == "app-storage-full"
    assert [game["id"] for game in await app.get("tables")] == [table_id]
    assert app.storage.values == stored
    app.storage.is_full = False
    await app.play_deal([ana])
    assert ana.play["phase"] == "sheet"


async def test_a_tab_that_has_lost_the_app_cannot_fork_a_game(app):
    old = await app.table()
    new = await app.reopened().join(old.table_id)
    assert await new.move() is None
    stored = dict(app.storage.values)
    assert await old.move() == "table-changed"
    assert old.closed
    assert app.storage.values == stored


@pytest.mark.parametrize("deaths", [1, 10_000])
@pytest.mark.usefixtures("little_work")
async def test_a_table_goes_on_when_the_search_worker_dies(app, deaths):
    app.deaths = deaths
    ana = await app.table("bridge", {"level": "beginner"})
    await app.play_deal([ana])
    assert app.deaths < deaths
    assert ana.play["phase"] != "playing"


async def test_with_no_search_worker_the_hearts_expert_plays_as_the_club_bot(monkeypatch):
    monkeypatch.setattr("tapete.room.tables.seating.randbits", lambda _: 7)
    told = []
    for level in ("club", "expert"):
        app = SoloApp()
        app.deaths = 10_000
        ana = await app.table("hearts", {"level": level})
        await app.play_deal([ana])
        told.append([fact for fact in ana.facts if fact["kind"] == "played"])
    assert (len(told[0]), told[0]) == (52, told[1])


async def test_a_hint_comes_from_the_search_worker_or_says_that_it_failed(app):
    ana = await app.table("cuadrado")
    app.deaths = 1
    await ana.send("hint")
    assert ana.refusals() == ["coach-failed"]
    await ana.send("hint")
    assert len(ana.messages("hint")) == 1


async def test_a_damaged_value_costs_only_its_own_game(app):
    first, second, third = [(await app.table()).table_id for _ in range(3)]
    app.storage.values[f"log/{first}"] = "{"
    del app.storage.values[f"entry/{second}/00000002"]
    app = app.reopened()
    assert {game["id"] for game in await app.get("tables")} == {second, third}
    joined = [(await app.join(table)).refusals() for table in (first, second, third)]
    assert joined == [["no-such-table"], ["table-unreadable"], []]


async def test_erasing_leaves_nothing_and_takes_no_change_meant_for_the_last_player(app):
    ana = await app.table()
    person = (await app.post("me", type="rename", name="Ana"))["person"]["id"]
    after = await app.post("me", type="delete", person=person)
    await app.clock.advance(60)
    assert (after["person"]["new"], ana.closed, [*app.storage.values]) == (True, True, ["player"])
    late = await app.post(f"me?person={person}", type="rename", name="Ana")
    assert late["code"] == "no-such-player"


async def test_what_needs_other_people_says_so(app):
    table_id = (await app.table()).table_id
    paths = ("codes/123456", "carry", "lan", "events/ev-1", f"tables/{table_id}/invitation")
    answers = [await app.get(path) for path in paths]
    answers.append(await app.post("me", type="switch", person=None))
    answers += (await app.join("ev-1", "events")).messages("refused")
    assert [answer["code"] for answer in answers] == ["needs-a-room"] * 7


async def test_a_convention_card_is_written_out_or_refused(app):
    card = await app.post("convention-card", system="two-over-one", notrump="12-14")
    (openings,) = card["sections"][0]["auctions"]
    (notrump,) = (line["meaning"] for line in openings["lines"] if line["calls"] == ["1NT"])
    assert notrump["spans"] == [{"of": "hcp", "least": 12, "most": 14}]
    refused = await app.post("convention-card", system="five-card-major", transfers=False)
    assert (refused["code"], refused["details"]["one"]) == ("options-conflict", "transfers")
    assert (await app.post("convention-card", system=["acol"]))["code"] == "bad-message"


async def test_a_deal_is_downloaded_and_opened_as_a_file(app, little_work):
    ana = await app.table("bridge", {"level": "beginner"})
    await app.play_deal([ana])
    saved = await app.ask("GET", f"tables/{ana.table_id}/files/boards.pbn?lang=es")
    assert f"tapete-{ana.table_id}-boards.pbn" in saved.headers["content-disposition"]
    assert len((await app.post("files/read?code_page=", saved.body))["boards"]) == 1
    assert b"md|" in (await app.ask("POST", "files/as/lin?place=0", saved.body)).body
    too_long = b" " * ((await app.get("files"))["upload_bytes"] + 1)
    assert (await app.post("files/read", too_long))["code"] == "file-too-large"


def test_the_room_worker_loads_no_numpy():
    code = (
        "import pkgutil, sys, importlib, tapete.app.room_worker, tapete.app.routes as routes\n"
        "for one in pkgutil.iter_modules(routes.__path__, 'tapete.app.routes.'):\n"
        "    importlib.import_module(one.name)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tapete.app.routes.files" in loaded
    assert "numpy" not in loaded
