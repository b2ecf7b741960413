import csv
import io
import re
from unittest.mock import AsyncMock

import pytest

import tapete
from tapete.core.cards import PACK
from tapete.core.errors import TapeteError
from tapete.games.bridge.scoring import imps
from tapete.room.tournaments.bridge import exports
from tests.support.events import GAME, Entrant, exported, open_event, play_board

pytestmark = pytest.mark.anyio


async def refusal(attempt):
    with pytest.raises(TapeteError) as raised:
        await attempt
    return raised.value.code


def scores(event, board):
    sheet = next(sheet for sheet in event["travellers"] if sheet["board"] == board)
    return [line["score"] for line in sheet["lines"]]


def given(number, shift=0, **more):
    pack = " ".join(PACK[shift:] + PACK[:shift])
    return {"number": number, "dealer": 0, "vulnerable": "None", "pack": pack, **more}


async def test_one_person_plays_a_team_match_with_seven_bots_through_a_restart(home):
    (ana,) = await open_event(home, "teams")
    (first,) = await play_board([ana])
    before = await ana.read()
    await home.restart()
    assert await ana.read() == before
    (second,) = await play_board([ana])
    event = await ana.read()
    assert (event["phase"], event["next"], event["code"]) == ("over", None, None)
    for board, table in enumerate((first, second), start=1):
        here, there = scores(event, board)
        assert here["score_ns"] == table.view["scores"][0]
        assert event["travellers"][board - 1]["imps"] == imps(here["score_ns"] - there["score_ns"])
    won, lost = event["teams"]["imps"]
    assert won - lost == sum(sheet["imps"] for sheet in event["travellers"])
    assert sum(event["teams"]["victory_points"]) == pytest.approx(20)
    records = exported(await ana.state(), ana.players, "en")
    assert [(r.number, r.room) for r in records[:2]] == [(1, "Open"), (1, "Closed")]
    assert records[0].hands == records[1].hands != records[2].hands
    assert [game.id for game in (await home.room.lists.page(ana.players)).listings] == [
        ana.event_id
    ]


async def test_a_movement_reseats_a_pair_once_its_next_opponents_are_free(home):
    ana, beto = await open_event(home, "mitchell", [5])
    await ana.act("award", table=0, board=1, percent=[50, 50])
    waiting = (await ana.read())["next"]
    assert (waiting["board"], waiting["opponents"], waiting["ready"]) == (2, 3, False)
    assert await refusal(ana.sit()) == "board-not-in-play"
    await play_board([beto])
    south, east = await ana.sit(), await beto.sit()
    assert south.table_id == east.table_id
    assert (south.view["seat"], east.view["seat"], east.view["rules"]["board"]) == (2, 1, 2)


async def test_a_board_opens_only_to_those_who_have_played_it(home):
    ana, beto = await open_event(home, "fixed", [6])
    stranger = Entrant(home, ana.event_id)
    (table,) = await play_board([ana])
    assert scores(await ana.read(), 1)[0]["score_ns"] == table.view["scores"][0]
    for outsider in (beto, stranger):
        event = await outsider.read()
        assert (scores(event, 1), event["rankings"]) == ([None, None], [])
        assert await refusal(home.join(table.table_id, outsider.token)) == "board-hidden"
        assert exports.results_csv(await ana.state(), outsider.players, "en").count("\n") == 1
    assert {r.number for r in exported(await ana.state(), ana.players, "en")} == {1}
    other = await beto.sit()
    watching = await home.join(other.table_id, ana.token)
    assert watching.view["hand"] == []
    assert await watching.send("say", text="Lead a spade") == "spectators-are-silent"
    assert await refusal(home.join(f"{ana.event_id}.2-2", ana.token)) == "board-hidden"
    await ana.act("close")
    assert (await home.join(table.table_id, stranger.token)).play["phase"] == "over"
    assert {r.number for r in exported(await ana.state(), stranger.players, "en")} == {1, 2}


async def test_what_a_player_is_sent_does_not_depend_on_boards_ahead(build):
    sent = []
    for shift, tricks in ((1, 10), (2, 3)):
        ana, _ = await open_event(build(), "fixed", [6], boards=[given(1), given(2, shift)])
        await ana.act("correct", table=0, board=1, contract=GAME, tricks=10)
        await ana.act("correct", table=1, board=2, contract=GAME, tricks=tricks)
        event, state = await ana.read(), await ana.state()
        event["next"]["table_id"] = event["id"] = event["code"] = None
        files = [write(state, ana.players, "es") for write in (exported, exports.results_csv)]
        sent.append((event, files, exports.ranking_csv(state, ana.players, "es")))
    assert sent[0] == sent[1]


async def test_the_director_corrects_awards_and_withdraws(home):
    ana, beto, _ = await open_event(home, "fixed", [6, 10], tables=3, boards=1)
    (table,) = await play_board([ana])
    assert await refusal(beto.act("award", table=1, board=1, percent=[60, 40])) == "director-only"
    await ana.act("correct", table=0, board=1, contract=GAME, tricks=11)
    await ana.act("correct", table=1, board=1, contract=GAME, tricks=10)
    await ana.act("award", table=2, board=1, percent=[60, 50])
    event = await beto.read()
    assert [score["score_ns"] for score in scores(event, 1)] == [450, 420, None]
    north, east = ([p["percent"] for p in ranking["places"]] for ranking in event["rankings"])
    assert (north, east) == ([87.5, 60, 12.5], [87.5, 50, 12.5])
    await ana.act("award", table=0, board=1, percent=None)
    assert scores(await ana.read(), 1)[0]["score_ns"] == table.view["scores"][0]
    assert await refusal(ana.act("award", table=2, board=1, percent=None)) == "board-not-played"
    assert await refusal(ana.act("award", table=3, board=1, percent=[50, 50])) == "no-such-board"
    slam = {**GAME, "level": 8}
    correction = ana.act("correct", table=0, board=1, contract=slam, tricks=13)
    assert await refusal(correction) == "no-such-contract"


@pytest.mark.parametrize(("percent", "swing"), [([60, 40], -3), ([50, 50], 0), ([40, 60], 3)])
async def test_an_award_at_teams_is_three_imps(home, percent, swing):
    ana, _ = await open_event(home, "teams", [4], boards=1)
    await ana.act("correct", table=0, board=1, contract=GAME, tricks=10)
    await ana.act("award", table=1, board=1, percent=percent)
    assert (await ana.read())["travellers"][0]["imps"] == swing


async def test_a_ruling_ends_the_play_of_that_board(home):
    ana, _ = await open_event(home, "fixed", [6])
    table = await ana.sit()
    await ana.act("award", table=0, board=1, percent=[40, 60])
    assert table.closed
    assert await refusal(home.again(table)) == "board-not-in-play"
    assert (await ana.sit()).view["rules"]["board"] == 2


async def test_the_director_replaces_a_player_in_mid_board(home):
    ana, beto, _ = await open_event(home, "fixed", [0, 6])
    north = await beto.sit()
    hand = north.view["hand"]
    await north.move("call 1C")
    carla = Entrant(home, ana.event_id)
    await carla.act("enter", name="Carla")
    (waiting,) = (await ana.read())["waiting"]
    await ana.act("place-person", slot=0, person=waiting)
    assert north.closed
    assert await refusal(home.again(north)) == "board-hidden"
    seat = await carla.sit()
    assert (seat.view["hand"], seat.view["calls"]) == (hand, ["1C"])
    assert await refusal(ana.act("place-person", slot=4, person=1)) == "has-seen-boards"
    await ana.act("place-person", slot=0, person=1)
    assert (await beto.sit()).view["hand"] == hand


async def test_a_board_stays_with_whoever_played_it(home):
    ana, beto, _ = await open_event(home, "fixed", [0, 6])
    await play_board([ana, beto])
    carla = Entrant(home, ana.event_id)
    await carla.act("enter", name="Carla")
    await ana.act("place-person", slot=0, person=(await ana.read())["waiting"][0])
    await beto.act("withdraw")
    await play_board([ana, carla])
    await home.restart()
    event, state = await ana.read(), await ana.state()
    names = [sheet["lines"][0]["names"] for sheet in event["travellers"]]
    assert names == [["P1", None, "P0", None], ["Carla", None, "P0", None]]
    assert event["slots"][0]["earlier"] == ["P1"]
    first, second = exports.results_csv(state, ana.players, "en").splitlines()[1:]
    assert ("P1 - P0" in first, "Carla - P0" in second) == (True, True)
    assert "P1 / Carla - P0" in exports.ranking_csv(state, ana.players, "en")
    assert [game.id for game in (await home.room.lists.page(beto.players)).listings] == [
        ana.event_id
    ]


async def test_bots_finish_an_absent_players_boards_from_where_they_stood(home):
    ana, beto = await open_event(home, "fixed", [4], boards=1)
    await (await beto.sit()).move("call 7NT")
    await ana.act("place-bot", slot=4, level="beginner")
    await home.clock.drain()
    await ana.act("close")
    assert scores(await ana.read(), 1)[1]["result"]["contract"]["level"] == 7


async def test_a_covered_player_takes_their_place_back(home):
    ana, beto, _ = await open_event(home, "fixed", [0, 6])
    await ana.act("place-bot", slot=0, level="club")
    assert (await beto.read())["next"] is None
    await beto.act("return")
    assert (await beto.sit()).view["seat"] == 0


async def test_nobody_is_covered_for_being_late_and_the_table_cannot_be_rearranged(home):
    ana, _, _ = await open_event(home, "fixed", [0, 6])
    south = await ana.sit()
    await home.clock.advance(200)
    assert (south.view["calls"], south.table["seats"][0]["bot"]) == ([], None)
    peek = {**south.table["settings"], "watch_partner": True}
    assert await south.send("set-settings", settings=peek) == "director-only"
    assert await south.send("leave") == "director-only"
    assert await south.send("set-bot", seat=1, level="beginner") == "director-only"
    assert await south.send("set-bot", seat=0, level="beginner") is None


async def test_a_director_who_sits_out_sees_results_but_no_cards_and_cannot_play(home):
    ana, beto, _ = await open_event(home, "fixed", [0, 6], start=False)
    await ana.act("withdraw")
    await ana.act("start")
    (table,) = await play_board([beto])
    assert scores(await ana.read(), 1)[0]["played"]
    assert await refusal(home.join(table.table_id, ana.token)) == "board-hidden"
    assert await refusal(ana.act("place-person", slot=2, person=0)) == "has-seen-boards"


async def test_a_result_lost_in_a_crash_is_found_on_loading(home, monkeypatch):
    ana, beto = await open_event(home, "fixed", [6])
    table = await ana.sit()
    monkeypatch.setattr(home.room.tournaments.logs, "run_job", AsyncMock())
    await home.play_deal([table])
    assert not (await beto.read())["travellers"][0]["lines"][0]["done"]
    await home.restart()
    assert (await beto.read())["travellers"][0]["lines"][0]["done"]


async def test_before_the_start_people_pair_up_move_and_are_never_lost(home):
    (ana,) = await open_event(home, "howell", start=False, tables=3)
    beto, carla = Entrant(home, ana.event_id), Entrant(home, ana.event_id)
    await beto.act("enter", name="Beto")
    await carla.act("enter", name="Carla", slot=9)
    assert (await beto.read())["your_slot"] == 0
    assert await refusal(carla.act("enter", name="Carla", slot=0)) == "seat-taken"
    await ana.act("place-person", slot=9, person=1)
    assert [(await p.read())["your_slot"] for p in (beto, carla)] == [9, 0]
    await ana.act("resize", tables=2)
    assert (await beto.read())["you_wait"]


async def test_boards_from_a_file_keep_their_number_dealer_and_vulnerability(home):
    boards = [given(17, dealer=2, vulnerable="EW")]
    ana, _ = await open_event(home, "fixed", [6], boards=boards)
    view = (await ana.sit()).view
    assert (view["rules"]["board"], view["dealer"], view["vulnerable"]) == (17, 2, [False, True])
    assert sorted(view["hand"]) == sorted(PACK[26:39])


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"boards": 0}, "event-boards"),
        ({"boards": 49}, "event-boards"),
        ({"tables": 21}, "event-tables"),
        ({"boards": [given(1), given(1, 1)]}, "board-twice"),
        ({"boards": [given(1), given(2, 13)]}, "board-twice"),
        ({"boards": [given(1, pack="AS KS")]}, "pack-lacks-card"),
    ],
)
async def test_an_impossible_event_is_refused(home, wanted, code):
    assert await refusal(open_event(home, "fixed", **wanted)) == code


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "-2", 'a;=HYPERLINK("x")', "a,=1+1"])
async def test_a_name_is_no_formula_in_a_spreadsheet(home, name):
    ana, beto, _ = await open_event(home, "fixed", [0, 6], boards=1)
    await beto.act("enter", name=name)
    await ana.act("correct", table=0, board=1, contract=GAME, tricks=9)
    for write in (exports.results_csv, exports.ranking_csv):
        text = write(await ana.state(), ana.players, "es")
        assert re.split("[,;]", name)[-1][:2] in text
        for delimiter in ",;":
            rows = csv.reader(io.StringIO(text), delimiter=delimiter)
            risky = {cell for row in rows for cell in row if cell[:1] in tuple("=+-@")}
            assert risky <= {"-50"}


async def test_a_pairs_convention_card_goes_with_it_to_each_table(home):
    ana, beto = await open_event(home, "mitchell", [5])
    card = {"notrump": "12-14", "keycard": True}
    assert await refusal(beto.act("set-card", pair=0, card=card)) == "director-only"
    assert await refusal(ana.act("set-card", pair=4, card=card)) == "no-such-place"
    await beto.act("set-card", pair=3, card=card)
    for table in (0, 1):
        await ana.act("award", table=table, board=1, percent=[50, 50])
    rules = (await ana.sit()).view["rules"]
    assert (rules["ns_notrump"], rules["ew_notrump"], rules["ew_keycard"]) == (
        "15-17",
        "12-14",
        True,
    )
    assert (await ana.read())["pairs"][3]["card"]["notrump"] == "12-14"


@pytest.mark.parametrize(("form", "goal"), [("teams", "imps"), ("mitchell", "matchpoints")])
async def test_a_pairs_system_sets_its_switches_and_the_format_sets_the_goal(home, form, goal):
    (ana,) = await open_event(home, form)
    with pytest.raises(tapete.BadRules, match=r"weak_twos.*five-card-major"):
        await ana.act("set-card", pair=0, card={"system": "five-card-major", "weak_twos": False})
    await ana.act("set-card", pair=0, card={"system": "two-over-one", "drury": False})
    rules = (await ana.sit()).view["rules"]
    assert (rules["goal"], rules["ns_keycard"], rules["ns_drury"]) == (goal, True, False)
    # The first releases' cards had these four keys.
    old = {"notrump": "14-16", "transfers": False, "weak_twos": True, "keycard": False}
    await ana.act("set-card", pair=0, card=old)
    card = (await ana.read())["pairs"][0]["card"]
    assert card.items() >= (old | {"system": "sayc", "splinters": False}).items()
