"""What a player exports is what they have after an import, and importing twice adds nothing."""

import asyncio
import json

import pytest

from tapete.games import GAMES
from tapete.room.errors import Refusal
from tapete.room.players.tokens import hashed
from tapete.room.store.folding import fold
from tapete.room.store.forgetting import forget_before
from tapete.room.store.transfer import SqlTransferStore
from tapete.room.transfer import matches
from tapete.room.transfer.format import VERSION
from tests.support.dumps import with_keys_of
from tests.support.events import open_event, play_board
from tests.support.process import ROOT
from tests.support.reviews import HANDS
from tests.support.scripts import pack_of
from tests.support.transfer import (
    FIXTURE,
    InApp,
    Someone,
    counted,
    file_of,
    fixture_items,
    matches_of,
    outcomes,
    play,
    play_deals,
)

pytestmark = pytest.mark.anyio

RULES = {"game": "hearts", "name": "De casa", "preset": "classic"}


async def with_a_past(home):
    """Someone with one of everything that an export carries."""
    host, friend = await home.table(2, deals=3, settings={"level": "beginner"})
    ana = Someone(home, host.token)
    await play_deals([host, friend], 1)
    for game in GAMES:
        guest = await ana.start(game, deals=1)
        await play_deals([guest], 1)
        await ana.whole(f"tables/{guest.table_id}/reviews/1/own")
    await ana.post(f"tables/{guest.table_id}/hidden", hidden=True)
    await play_deals([await ana.start(deals=1, pack=" ".join(pack_of(*HANDS)))], 1)
    helped = await ana.start(deals=2)
    await play(helped, 2)
    assert (await helped.send("take-back"), await helped.send("hint")) == (None, None)
    await play_deals([helped], 1)
    await helped.send("read-sheet", deal=1)
    await play(helped, 3)
    await ana.pad(5, 7)
    await ana.change("rename", name="Ana")
    await ana.change("save-rules", options={"deals": 4}, **RULES)
    await ana.change("save-lesson", lesson="hearts/first", answers=["play 2C"], done=True)
    return ana


async def test_everything_arrives_and_a_second_import_adds_nothing(build, database):
    home = build(database=database)
    ana, app, twin = await with_a_past(home), InApp(), Someone(home)
    data, before = await ana.export(), await ana.everything()
    assert all(game["habits"] for game in before[-1])
    kept = {f"{kind} added": 1 for kind in ("pads", "rules", "lessons", "name")}
    # From the room to the app, and from there to another player of the same room.
    for someone in (app, twin):
        someone.home.clock.time += 86_400
        assert counted(await someone.take(data)) == {"matches added": 7, **kept}
        assert outcomes(await someone.take(data)) == {"unchanged"}
        assert await someone.everything() == before
        data = await someone.export()
        assert outcomes(await ana.take(data)) == {"unchanged"}
    assert outcomes(await app.take(data)) == {"unchanged"}
    assert await ana.everything() == before
    flags = "SELECT game, deal, hinted, took_back, stand_in, known_cards, points, won, ended"
    own, copied = (
        sorted(map(str, home.sql(f"{flags} FROM results WHERE player = '{hashed(one.token)}'")))
        for one in (ana, twin)
    )
    assert own == copied
    review = f"tables/{(await twin.games())[-1]}/reviews/1/own"
    assert (await twin.whole(review))["verdicts"]
    assert await twin.everything() == before


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_against_bots_goes_on_from_the_same_card(ana, elsewhere, game):
    guest = await ana.start(game, deals=1)
    await play(guest, 2)
    await elsewhere.take(await ana.export())
    there = await elsewhere.sit()
    assert there.play == guest.play
    await play_deals([there], 1)
    assert there.play["phase"] == "over"


async def test_a_look_is_shown_again_only_if_it_had_not_been_dismissed(ana, elsewhere):
    guest = await ana.start("cuadrado")
    await guest.send("say", text="This entry stays behind, so the rest are renumbered")
    while not guest.play["looks"]:
        await play(guest, 0)
        await guest.move()
    (look,) = guest.play["looks"]
    await guest.leave()
    await elsewhere.take(await ana.export())
    there = await elsewhere.sit()
    assert [one["fact"] for one in there.play["looks"]] == [look["fact"]]
    await (await ana.sit()).send("dismiss", look=look["id"])
    third = InApp()
    await third.take(await ana.export())
    assert (await third.sit()).play["looks"] == []


async def test_a_slow_table_does_not_play_itself_where_it_is_imported(ana, build):
    await ana.start(settings={"turn_hours": 1})
    other = Someone(build())
    await other.take(await ana.export())
    assert other.home.sql("SELECT * FROM jobs") == []
    assert (await other.sit()).table["settings"]["turn_hours"] == 0


async def test_a_game_and_a_pad_go_back_and_forth_and_stay_one(ana, elsewhere):
    guest, pad = await ana.start(deals=2), await ana.pad(1)
    await play_deals([guest], 1)
    await elsewhere.take(await ana.export())
    there, (other_pad,) = await elsewhere.sit(), await elsewhere.pads()
    await there.send("read-sheet", deal=1)
    await play(there, 3)
    await elsewhere.score(other_pad, 2)
    both = {"matches updated": 1, "pads updated": 1}
    assert counted(await ana.take(await elsewhere.export())) == both
    assert guest.closed
    guest = await ana.sit(guest.table_id)
    assert guest.play == there.play
    await play_deals([guest], 1)
    await ana.score(pad, 3)
    elsewhere.home.clock.time += 3600
    assert counted(await elsewhere.take(await ana.export())) == both
    assert there.closed
    assert await elsewhere.pads() == {other_pad: [1, 2, 3]}
    assert (await elsewhere.sit()).play == guest.play
    assert len(await ana.games()) == len(await elsewhere.games()) == 1
    # Only the deal that ended before any move came from a file is unmarked.
    marks = ana.home.sql("SELECT DISTINCT deal, imported FROM results ORDER BY deal")
    assert marks == [(0, True), (1, False), (2, True)]


async def test_an_older_file_undoes_nothing(ana):
    guest, pad = await ana.start(), await ana.pad(1)
    older = await ana.export()
    await play(guest, 2)
    await ana.score(pad, 2)
    before = await ana.everything()
    assert outcomes(await ana.take(older)) == {"unchanged"}
    assert await ana.everything() == before
    assert not guest.closed


async def test_what_has_gone_on_differently_is_kept_in_both_forms(ana, elsewhere):
    guest, pad = await ana.start(), await ana.pad(1)
    await elsewhere.take(await ana.export())
    there, (other_pad,) = await elsewhere.sit(), await elsewhere.pads()
    cards = guest.play["offers"][0]["choices"]
    for someone, seat, own, n in ((ana, guest, pad, 2), (elsewhere, there, other_pad, 3)):
        await seat.move(f"pass {' '.join(cards[n : n + 3])}")
        await someone.score(own, n)
        await someone.change("save-rules", options={"deals": n}, **RULES)
    both = {f"{kind} kept_both": 1 for kind in ("matches", "pads", "rules")}
    assert counted(await ana.take(await elsewhere.export())) == both
    assert both.items() < counted(await elsewhere.take(await ana.export())).items()
    for taker, giver in ((ana, elsewhere), (elsewhere, ana)):
        assert outcomes(await taker.take(await giver.export())) == {"unchanged"}
        assert sorted((await taker.pads()).values()) == [[1, 2], [1, 3]]
        assert len(await taker.games()) == 2
        rules = (await taker.get("me"))["saved_rules"]
        assert sorted(one["options"]["deals"] for one in rules) == [2, 3]
    assert not guest.closed
    assert (await ana.pads())[pad] == [1, 2]


async def test_a_later_export_of_a_shared_table_brings_its_copy_up_to_date(home, elsewhere):
    guests = await home.table(2, deals=2, settings={"level": "beginner"})
    ana = Someone(home, guests[0].token)
    for outcome in ("added", "updated"):
        await play_deals(guests, 1)
        elsewhere.home.clock.time += 3600
        assert counted(await elsewhere.take(await ana.export())) == {f"matches {outcome}": 1}
        assert await elsewhere.everything() == await ana.everything()
    there = await elsewhere.sit()
    assert [seat["person"] for seat in there.table["seats"]].count(True) == 2
    assert await there.send("rematch") is None
    again = await elsewhere.sit(there.table["rematch"])
    assert [seat["person"] for seat in again.table["seats"]].count(True) == 1


async def test_the_copy_of_a_shared_table_goes_on_with_bots(home, elsewhere):
    guests = await home.table(2, settings={"level": "beginner"})
    await play_deals(guests, 1)
    await elsewhere.take(await Someone(home, guests[1].token).export())
    there = await elsewhere.sit()
    await there.send("read-sheet", deal=1)
    await play(there, 2)
    third = InApp()
    await third.take(await elsewhere.export())
    assert (await third.sit()).play == there.play


async def test_deals_at_a_table_that_the_player_has_left_still_count(home, elsewhere):
    host, friend = await home.table(2, deals=2, settings={"level": "beginner"})
    await play_deals([host, friend], 1)
    await friend.send("leave")
    await play_deals([host], 1)
    ben = Someone(home, friend.token)
    elsewhere.home.clock.time += 3600
    await elsewhere.take(await ben.export())
    assert await elsewhere.games() == []
    assert (await elsewhere.get("progress"))[0]["totals"]["deals"] == 1
    assert await elsewhere.everything() == await ben.everything()


async def test_an_events_boards_go_once_it_is_over_and_count_as_they_did(home, elsewhere):
    people = await open_event(home, "fixed", boards=2)
    ana, (guest,) = Someone(home, people[0].token), await play_board(people)
    await ana.whole(f"tables/{guest.table_id}/reviews/1/own")
    assert matches_of(await ana.export()) == []
    await people[0].sit()
    await people[0].act("close")
    elsewhere.home.clock.time += 3600
    assert counted(await elsewhere.take(await ana.export())) == {"matches added": 1}
    (progress,) = (await elsewhere.everything())[-1]
    assert [progress] == (await ana.everything())[-1]
    assert (progress["totals"]["deals"], progress["reviewed"]) == (0, 1)
    assert (await elsewhere.sit()).table["event"] is None
    assert outcomes(await ana.take(await elsewhere.export())) == {"unchanged"}


async def test_a_review_that_was_made_later_is_added(ana, elsewhere):
    guest = await ana.start(deals=1)
    await play_deals([guest], 1)
    await elsewhere.take(await ana.export())
    await ana.whole(f"tables/{guest.table_id}/reviews/1/own")
    assert counted(await elsewhere.take(await ana.export())) == {"matches updated": 1}
    assert (await elsewhere.get("progress"))[0]["reviewed"] == 1


async def test_a_name_stays_and_a_lesson_only_moves_on(elsewhere):
    async def lesson_after(answers, done):
        item = {"kind": "lesson", "lesson": "hearts/first", "answers": answers, "done": done}
        (outcome,) = outcomes(await elsewhere.take(file_of(item)))
        return outcome, *(await elsewhere.get("me"))["lessons"]["hearts/first"].values()

    assert await lesson_after(["a"], False) == ("added", ["a"], False)
    assert await lesson_after(["a", "b"], False) == ("updated", ["a", "b"], False)
    assert await lesson_after(["c"], True) == ("updated", ["a", "b"], True)
    assert await lesson_after(["a"], False) == ("unchanged", ["a", "b"], True)
    await elsewhere.change("rename", name="Eva")
    await elsewhere.take(file_of({"kind": "name", "name": "Ana"}))
    assert (await elsewhere.get("me"))["person"]["name"] == "Eva"


async def test_imports_are_marked_in_their_results_and_their_logs(ana):
    await ana.take(FIXTURE.read_bytes())
    await play_deals([await ana.sit()], 1)
    assert ana.home.sql("SELECT DISTINCT imported FROM results") == [(True,)]
    assert ana.home.sql("SELECT DISTINCT parent FROM tables") == [(None,)]
    for (table_id,) in ana.home.sql("SELECT DISTINCT table_id FROM results"):
        write, _ = fold(table_id, "table", await ana.home.room.store.entries(table_id), 0)
        assert {result.imported for result in write.results} == {True}


async def test_imports_are_not_forgotten_at_once_and_go_with_their_player(ana):
    await ana.take(FIXTURE.read_bytes())
    database, now = ana.home.room.database, int(ana.home.clock.wall())
    ana.home.sql("UPDATE tables SET updated = 0")
    assert await forget_before(database, now - 60) == 0
    await ana.change("delete", person=(await ana.get("me"))["person"]["id"])
    assert ana.home.sql("SELECT DISTINCT kind FROM tables") == [("pad",)]
    assert ana.home.sql("SELECT * FROM members") == []


async def test_two_processes_that_import_at_the_same_moment_add_it_once(build, database):
    home, data = build(database=database), FIXTURE.read_bytes()
    second, players = home.second_process(), [hashed((ana := Someone(home)).token)]
    for room in (home.room, second):
        await room.imports.start(players, data)
    reports = [await room.imports.report(players, 30) for room in (home.room, second)]
    await second.close()
    assert [(one.stopped, one.left_out) for one in reports] == [(None, 0)] * 2
    assert sum(one.matches.added for one in reports) == len(matches_of(await ana.export())) == 7
    assert len(await ana.pads()) == len((await ana.get("me"))["saved_rules"]) == 1


async def test_a_second_request_joins_the_import_and_a_lost_reply_can_be_asked_for(ana):
    assert (await ana.get("import"))["code"] == "no-import"
    data = FIXTURE.read_bytes()
    begun = await ana.http.post("import?wait=0", content=data)
    assert (begun.status_code, begun.json()["finished"]) == (202, False)
    other, again = await asyncio.gather(ana.take(file_of()), ana.take(data))
    assert other["code"] == "import-under-way"
    assert counted(again)["matches added"] == 7
    assert await ana.get("import") == again
    assert (await Someone(ana.home).get("import"))["code"] == "no-import"


async def test_an_import_that_fails_at_any_write_is_finished_by_the_next(home, monkeypatch):
    monkeypatch.setattr(matches, "ENTRIES_AT_ONCE", 30)
    kinds = {item["kind"]: item for item in reversed(fixture_items())}
    data, write, left = file_of(kinds["match"], kinds["pad"]), SqlTransferStore.write, [1e9]

    async def until_full(store, imported):
        if (left.append(left[-1] - 1) or left[-1]) < 0:
            raise Refusal("store-failed")
        await write(store, imported)

    monkeypatch.setattr(SqlTransferStore, "write", until_full)
    whole = Someone(home)
    await whole.take(data)
    writes = len(left) - 1
    assert writes > 2
    for allowed in range(writes):
        ana = Someone(home)
        left.append(allowed)
        assert (await ana.take(data))["stopped"]["code"] == "store-failed"
        left.append(1e9)
        assert "kept_both" not in outcomes(await ana.take(data))
        assert await ana.everything() == await whole.everything()


async def test_full_storage_stops_an_import_in_the_app_and_not_an_export():
    app, data = InApp(), FIXTURE.read_bytes()
    await app.start()
    app.home.storage.is_full = True
    assert (await app.take(data))["stopped"]["code"] == "app-storage-full"
    assert len(matches_of(await app.export())) == 1
    app.home.storage.is_full = False
    assert outcomes(await app.take(data)) == {"added"}


async def test_deleting_a_player_calls_their_import_off(elsewhere):
    person = (await elsewhere.get("me"))["person"]["id"]
    await elsewhere.post("import?wait=0", FIXTURE.read_bytes())
    await elsewhere.change("delete", person=person)
    await elsewhere.home.clock.drain()
    if isinstance(elsewhere, InApp):
        assert list(elsewhere.home.storage.values) == ["player"]
    else:
        assert elsewhere.home.sql("SELECT id FROM tables WHERE kind = 'table'") == []


def test_the_latest_format_has_a_fixture():
    assert (ROOT / f"tests/fixtures/export-{VERSION}.jsonl").exists()


async def test_a_file_of_the_second_format_brings_its_accuracy(elsewhere):
    await elsewhere.take(FIXTURE.with_stem("export-2").read_bytes())
    ((trend,),) = (game["trends"] for game in await elsewhere.get("progress"))
    assert (trend["variant"], trend["points"][0]["accuracy"]) == ("classic moon=new", 74.7)


async def test_a_file_of_the_first_format_opens_whole(elsewhere):
    """The fixture is never made again."""
    await elsewhere.take(FIXTURE.read_bytes())
    shown = json.loads(FIXTURE.with_suffix(".json").read_text("utf-8"))
    assert with_keys_of(shown, await elsewhere.everything()) == shown
