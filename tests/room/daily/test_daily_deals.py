"""The daily deal, in a room and in the app."""

import asyncio
import json
from datetime import date, timedelta

import pytest

import tapete
from tapete.core import record
from tapete.games import GAMES
from tapete.room.daily import expert
from tapete.room.daily.deal import SingleDeal
from tapete.room.daily.streaks import Streak, streak_of
from tapete.room.errors import Refusal
from tapete.room.store.forgetting import forget_before
from tests.support.daily import DAY, begin, finish, play_as_club, record_of, until_midnight
from tests.support.groups import family
from tests.support.process import ROOT
from tests.support.transfer import InApp, Someone, matches_of, play

pytestmark = pytest.mark.anyio

TODAY = date(2026, 12, 31)


async def hearts_today(someone):
    return (await someone.get("daily"))["deals"][0]


def played_by_clubs(game, day):
    text, score = record.write(SingleDeal.of_day(game, day).dealt()), None
    while score is None:
        text, score = expert.play_on(text, 0, "club", own="club")
    return [json.loads(line) for line in text.splitlines()], score


def in_play(lines):
    """Those who pass, or get ready, do so in any order."""
    together = ("pass ", "ready")
    return sorted(
        lines[1:], key=lambda x: x["seat"] if x.get("move", "").startswith(together) else 9
    )


@pytest.mark.parametrize("game", GAMES)
async def test_the_same_play_gets_the_same_answers_however_and_wherever_it_is_made(build, game):
    """In a room with no time to spare, in the app with breaks, and beside the expert."""
    home = build(deadline_scale=1e-9)
    lines, score = played_by_clubs(game, TODAY)
    assert lines[:2] == list(map(json.loads, tapete.daily(game, TODAY).record().splitlines()))
    for someone, pause, moves in ((Someone(home), 1, 400), (InApp(), 5, 2)):
        begun = await begin(someone, f"daily/{game}")
        guest = await someone.sit(begun["table"])
        for seconds in (0, 0.7, 1.4, 10) * 40:
            await play_as_club(guest, pause, moves)
            if guest.play["phase"] == "over":
                break
            await someone.home.clock.advance(seconds)
            await guest.leave()
            guest = await someone.sit(begun["table"])
        assert in_play(await record_of(someone, begun["table"])) == in_play(lines)
        assert (await someone.get(f"results/{begun['key']}"))["own"]["score"] == score


async def test_there_is_one_attempt(ana):
    first, *others = await asyncio.gather(*(begin(ana) for _ in range(3)))
    assert others == [first, first]
    guest = await ana.sit(first["table"])
    await play(guest, 2)
    await guest.leave()
    await ana.post(f"tables/{first['table']}/hidden", hidden=True)
    assert (await hearts_today(ana))["table"] == first["table"]
    assert await begin(ana) == first
    back = await ana.sit(first["table"])
    assert back.view == guest.view
    await ana.home.play_deal([back])
    assert await back.send("rematch") == "fixed-deal"
    assert await begin(ana) == {"key": first["key"], "table": None}
    assert (await hearts_today(ana))["score"] == back.view["scores"][0]
    assert [game["game"] for game in await ana.get("progress")] == ["hearts"]


async def test_an_attempt_outlasts_a_restart_and_its_result_the_table(build, database):
    home = build(database=database)
    ana = Someone(home)
    begun = await begin(ana)
    await home.restart()
    ana = Someone(home, ana.token)
    assert await finish(ana) == (begun["key"], begun["table"])
    assert await forget_before(home.room.database, int(home.clock.wall()) + 1) == 1
    assert (await begin(ana))["table"] is None
    result = await ana.get(f"results/{begun['key']}")
    assert (result["studied"], result["streak"]["days"]) == (None, 1)
    assert await ana.post(f"results/{begun['key']}/expert") == {"score": None, "done": True}


async def test_there_is_no_help_and_nothing_can_be_rearranged():
    ana = InApp()
    guest = await ana.sit((await begin(ana))["table"])
    await play(guest, 2)
    await guest.send("set-counting", on=True)
    assert not any((guest.table["hints"], guest.play["count"], guest.play["can_take_back"]))
    assert await guest.send("hint") == "no-hints"
    held = len(guest.view["hand"])
    await guest.move(check=True)
    assert len(guest.view["hand"]) == held - 1
    assert not (await ana.home.room.tables.read(guest.table_id)).deal.hinted
    assert await guest.send("take-back") is not None
    assert await guest.send("leave") == "fixed-deal"
    assert await guest.send("set-bot", seat=1, level="beginner") == "fixed-deal"
    assert await guest.send("set-settings", settings={"hints": True}) == "fixed-deal"


async def test_only_someone_who_has_played_may_look_and_nobody_may_sit(home):
    ana, ben, cruz = Someone(home), Someone(home), Someone(home)
    key, table = await finish(ana)
    waiting = (await begin(ben))["table"]
    for stranger in (ben, cruz):
        with pytest.raises(Refusal, match="once you have played"):
            await stranger.sit(table)
        assert await stranger.refusals(f"tables/{table}/reviews/1/0") == {"play-it-first"}
        assert (await stranger.get(f"tables/{table}/files/record.jsonl"))["code"] == "play-it-first"
        assert (await stranger.get(f"results/{key}"))["code"] == "no-such-result"
    watching = await ana.sit(waiting)
    assert await watching.send("sit", name="Ana") == "fixed-deal"
    assert await watching.send("say", text="West has the queen") == "spectators-are-silent"
    await home.clock.advance(600)
    assert watching.play["waiting"] == [0, 1, 2, 3]


async def test_the_day_changes_at_midnight_utc_and_a_deal_counts_for_its_own_day():
    ana = InApp()
    await until_midnight(ana.home, 1)
    before, begun = await ana.get("daily"), await begin(ana)
    assert (before["day"], before["seconds_left"]) == ("2026-12-31", 1)
    await ana.home.play_deal([await ana.sit(begun["table"])])
    after = await ana.get("daily")
    assert (after["day"], after["streak"]["days"]) == ("2027-01-01", 1)
    assert [deal["score"] for deal in after["deals"]] == [None] * 4
    assert [(deal["key"], deal["day"]) for deal in after["earlier"]] == [
        (begun["key"], "2026-12-31")
    ]
    await finish(ana, "daily/spades")
    assert (await ana.get("daily"))["streak"] == {"days": 2, "longest": 2}
    await ana.home.clock.advance(2 * DAY)
    assert (await ana.get("daily"))["streak"] == {"days": 0, "longest": 2}


@pytest.mark.parametrize(
    ("ago", "streak"),
    [
        ([], (0, 0)),
        ([0, 0, 1], (2, 2)),
        ([1, 2, 4, 5, 6], (2, 3)),
        ([2], (0, 1)),
        ([-1, 0], (1, 1)),
    ],
)
def test_streaks(ago, streak):
    assert streak_of([TODAY - timedelta(days) for days in ago], TODAY) == Streak(*streak)


async def test_a_result_gains_the_experts_score_and_the_accuracy(ana, little_work):
    begun = await begin(ana, "daily/cuadrado")
    await play_as_club(await ana.sit(begun["table"]))
    path = f"results/{begun['key']}"
    assert (await ana.get(path))["expert"] is None
    while not (found := await ana.post(f"{path}/expert"))["done"]:
        assert found["score"] is None
    judged = await ana.whole(f"tables/{begun['table']}/reviews/1/0")
    result = await ana.get(path)
    assert (result["expert"], result["own"]["accuracy"]) == (found["score"], judged["accuracy"])
    assert None not in (found["score"], judged["accuracy"])


async def test_a_groups_table_ranks_those_who_have_played_here(home):
    people = [Someone(home, one.token) for one in await family(home, 5)]
    key, _ = await finish(people[0])
    await finish(people[1])
    await play_as_club(await people[2].sit((await begin(people[2]))["table"]))
    await finish(app := InApp())
    await people[3].take(await app.export())
    await finish(Someone(home))
    own, club = (await hearts_today(app))["score"], played_by_clubs("hearts", TODAY)[1]
    assert club < own
    (table,) = (await people[0].get(f"results/{key}"))["groups"]
    assert (table["name"], table["to_play"]) == ("Primos", 1)
    lines = [(one["place"], one["name"], one["score"], one["you"]) for one in table["lines"]]
    assert sorted(lines[:3]) == [
        (1, "P2", club, False),
        (2, "P0", own, True),
        (2, "P1", own, False),
    ]
    assert lines[3] == (None, "P3", own, False)
    assert home.sql("SELECT * FROM group_results") == []


async def test_attempts_and_streaks_go_with_an_export(ana, build):
    key, _ = await finish(ana)
    await ana.home.clock.advance(DAY)
    guest = await ana.sit((await begin(ana, "daily/spades"))["table"])
    await play_as_club(guest, moves=3)
    there = InApp() if type(ana) is Someone else Someone(build())
    await there.home.clock.advance(DAY)
    await there.take(await ana.export())
    assert (await there.get(f"results/{key}"))["own"] == (await ana.get(f"results/{key}"))["own"]
    moved = await there.sit((await begin(there, "daily/spades"))["table"])
    assert (moved.view["hand"], moved.table["hints"]) == (guest.view["hand"], False)
    await play_as_club(moved)
    assert moved.view["scores"][0] == played_by_clubs("spades", TODAY + timedelta(1))[1]
    await ana.take(await there.export())
    assert len(matches_of(await ana.export())) == 2
    assert (await ana.get("daily"))["streak"]["days"] == 2


async def test_an_imported_attempt_does_not_replace_the_first(ana):
    key, table = await finish(ana)
    first, other = await ana.get(f"results/{key}"), InApp()
    await play_as_club(await other.sit((await begin(other))["table"]))
    await ana.take(await other.export())
    assert await ana.get(f"results/{key}") == first
    assert first["studied"]["table"] == table


async def test_a_released_export_keeps_its_daily_deal():
    """The fixture is never made again."""
    ana = InApp()
    await ana.take((ROOT / "tests/fixtures/export-2-daily.jsonl").read_bytes())
    assert (await ana.get("daily"))["streak"]["days"] == 1
    assert (await begin(ana))["table"] is None


async def test_erasing_leaves_nothing(ana):
    _, table = await finish(ana)
    await ana.post(f"tables/{table}/challenges/1")
    await ana.change("delete", person=(await ana.get("me"))["person"]["id"])
    if isinstance(ana, InApp):
        assert list(ana.home.storage.values) == ["player"]
    else:
        assert ana.home.sql("SELECT name FROM kept UNION SELECT id FROM tables") == []


async def test_bad_requests_are_refused(ana):
    assert (await begin(ana, "daily/poker"))["code"] == "unknown-game"
    assert (await ana.post("daily/hearts", day="2026-01-01"))["code"] == "bad-message"
    assert (await ana.post("results/nothing/expert"))["code"] == "no-such-result"
    assert await ana.games() == []
