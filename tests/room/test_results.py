"""What was played stays with whoever played it."""

import pytest

from tapete.core.cards import PACK
from tapete.room.results.result import MATCH
from tests.support.browser import Browser
from tests.support.events import open_event, play_board

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("judged")]

BEGINNERS = {"level": "beginner"}


async def finished(home, game="hearts"):
    guests = await home.table(2, game, settings=BEGINNERS, deals=1)
    await home.play_deal(guests)
    return guests


async def all_that_is_told(home, *guests):
    """Lists, progress and the shared review, as each of these people gets them."""
    review = f"tables/{guests[0].table_id}/reviews/1/own"
    paths = ("tables", "progress", review)
    told = [[await Browser(home, guest.token).get(path) for path in paths] for guest in guests]
    for listings, _, _ in told:
        for listing in listings:
            del listing["updated"]
    return told


async def give_seat(home, host, seat):
    newcomer = await home.join(host.table_id)
    await newcomer.send("sit", name="Late")
    (asking,) = host.table["requests"]
    assert await host.send("give-seat", seat=seat, spectator=asking["spectator"]) is None
    return newcomer


async def test_a_deal_and_its_match_are_written_with_the_last_move(build, database):
    home = build(database=database)
    ana, ben = await home.table(2, deals=2)
    await home.play_deal([ana, ben])
    first, totals = await home.room.results.of_table(ana.table_id, 1), ana.view["scores"]
    assert [(r.name, r.bot) for r in first] == [("P0", None), ("P1", None), *[("", "club")] * 2]
    assert ([r.points for r in first], {r.won for r in first}) == (totals, {None})
    assert await home.room.results.of_table(ana.table_id, MATCH) == []
    for guest in (ana, ben):
        await guest.send("read-sheet", deal=1)
    await home.play_deal([ana, ben])
    second, match = [await home.room.results.of_table(ana.table_id, n) for n in (2, MATCH)]
    assert [a.points + b.points for a, b in zip(first, second, strict=True)] == ana.view["scores"]
    assert [r.points for r in match] == ana.view["scores"]
    assert [r.seat for r in match if r.won] == ana.play["winners"]


async def test_giving_up_a_finished_seat_changes_no_result(home):
    ana, ben = await finished(home)
    before = await all_that_is_told(home, ana, ben)
    assert await ben.send("leave") is None
    assert (ben.table["your_seat"], ana.table["seats"][1]["name"]) == (None, "P1")
    await home.restart()
    before[1][0] = []
    assert await all_that_is_told(home, ana, ben) == before
    ana = await home.again(ana)
    await ana.send("rematch")
    again = await home.join(ana.table["rematch"], ana.token)
    assert again.table["seats"][1]["bot"] == "beginner"


async def test_a_hidden_game_leaves_one_list_and_can_come_back(build, database):
    home = build(database=database)
    ana, ben = await finished(home)
    before, path = await all_that_is_told(home, ana, ben), f"tables/{ana.table_id}/hidden"
    for _ in range(2):
        assert await Browser(home, ben.token).post(path, hidden=True) is None
    assert await all_that_is_told(home, ana, ben) == [before[0], [[], *before[1][1:]]]
    await Browser(home, ben.token).post(path, hidden=False)
    assert await all_that_is_told(home, ana, ben) == before
    assert (await Browser(home).post(path, hidden=True))["code"] == "not-seated"


async def test_a_seat_given_after_the_end_is_a_seat_at_the_rematch(home):
    ana, ben = await finished(home)
    before = await all_that_is_told(home, ana, ben)
    await ben.leave()
    late = await give_seat(home, ana, 1)
    assert (late.table["your_seat"], ana.table["requests"]) == (None, [])
    assert await all_that_is_told(home, ana, ben) == before
    assert [await Browser(home, late.token).get(path) for path in ("tables", "progress")] == [
        [],
        [],
    ]
    await ana.send("rematch")
    assert (await home.join(ana.table["rematch"], late.token)).table["your_seat"] == 1


async def test_whoever_takes_over_for_the_last_cards_does_not_take_the_result(home):
    ana, ben = await home.table(2, "spades", settings=BEGINNERS, deals=1)
    while len(ben.view["hand"]) > 3:
        for guest in (ana, ben):
            if guest.play["offers"]:
                await guest.move()
        await home.clock.advance(1)
    await ben.leave()
    late = await give_seat(home, ana, 2)
    await home.play_deal([ana, late])
    result = (await home.room.results.of_table(ana.table_id, MATCH))[2]
    assert (result.name, result.stand_in) == ("P1", True)
    assert (await Browser(home, ben.token).games(), await Browser(home, late.token).games()) == (
        [ana.table_id],
        [],
    )


async def test_a_seat_that_changes_hands_between_deals_splits_its_results(home):
    ana, ben = await home.table(2, settings=BEGINNERS, deals=2)
    await home.play_deal([ana, ben])
    first = ana.view["scores"][1]
    await ben.leave()
    late = await give_seat(home, ana, 1)
    for guest in (ana, late):
        await guest.send("read-sheet", deal=1)
    await home.play_deal([ana, late])
    told = [(await Browser(home, g.token).get("progress"))[0]["results"][0] for g in (ben, late)]
    assert [(one["deals"], one["points"]) for one in told] == [
        (1, first),
        (1, ana.view["scores"][1] - first),
    ]
    assert (told[0]["won"], told[1]["won"]) == (None, 1 in ana.play["winners"])
    reviews = [await Browser(home).get(f"tables/{ana.table_id}/reviews/{n}/1") for n in (1, 2)]
    assert [review["seats"][1]["name"] for review in reviews] == ["P1", "Late"]


@pytest.mark.parametrize(("command", "aid"), [("hint", "hinted"), ("take-back", "took_back")])
async def test_a_result_says_what_help_its_player_had(home, command, aid):
    (ana,) = await home.table(settings=BEGINNERS, deals=2)
    if command == "take-back":
        await ana.move()
    assert await ana.send(command) is None
    await home.restart()
    ana = await home.again(ana)
    await home.play_deal([ana])
    await ana.send("read-sheet", deal=1)
    await home.play_deal([ana])
    helped = home.sql(f"SELECT deal, seat FROM results WHERE {aid} ORDER BY deal")
    assert helped == [(MATCH, 0), (1, 0)]


async def test_a_stacked_pack_counts_in_no_progress(home):
    browser = Browser(home)
    rules = {"game": "hearts", "options": {"deals": 1}}
    table = await browser.post("tables", rules=rules, pack=" ".join(PACK))
    await home.play_deal([await home.join(table, browser.token)])
    await browser.whole(f"tables/{table}/reviews/1/0")
    assert (await browser.get("progress"), await browser.games()) == ([], [table])


@pytest.mark.parametrize(("from_a_file", "reviewed"), [(False, [1]), (True, [])])
async def test_a_tournaments_board_counts_unless_it_came_from_a_file(home, from_a_file, reviewed):
    board = {"number": 1, "dealer": 0, "vulnerable": "None", "pack": " ".join(PACK)}
    ana, _ = await open_event(home, "fixed", [6], boards=[board] if from_a_file else 1)
    (seat,) = await play_board([ana])
    browser = Browser(home, ana.token)
    await browser.whole(f"tables/{seat.table_id}/reviews/1/own")
    assert [game["reviewed"] for game in await browser.get("progress")] == reviewed


async def test_a_stored_result_is_not_worked_out_again(home):
    ana, _ = await finished(home)
    home.sql("UPDATE results SET points = 99 WHERE seat = 0")
    await home.restart()
    ((listings, progress, review),) = await all_that_is_told(home, ana)
    assert listings[0]["summary"]["scores"][0] == review["points"][0] == 99
    assert progress[0]["results"][0]["points"] == 99


async def test_a_tables_boards_bear_the_names_of_those_who_played_each(home):
    ana, ben = await home.table(2, "bridge", settings=BEGINNERS)
    await home.play_deal([ana, ben])
    await ben.send("leave")
    text = (await Browser(home).http.get(f"tables/{ana.table_id}/files/boards.pbn")).text
    assert '[South "P1"]' in text
