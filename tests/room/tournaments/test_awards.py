"""A director's rulings, in the standings and in the files."""

import csv
import io
from dataclasses import replace
from datetime import date

import pytest

from tapete.formats.board import date_text
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn
from tapete.room.room import TOURNAMENT_GAMES
from tapete.room.tournaments.bridge import exports
from tests.support.boards import clean
from tests.support.events import GAME, exported, open_event, play_board

pytestmark = pytest.mark.anyio


async def top_then_average_plus(home):
    ana, _ = await open_event(home, "fixed", [6], boards=3)
    await ana.act("correct", table=0, board=1, contract=GAME, tricks=11)
    await ana.act("correct", table=1, board=1, contract=GAME, tricks=10)
    await ana.act("award", table=0, board=2, percent=[60, 40])
    return ana


async def leaders(person):
    return [[p["percent"] for p in one["places"]] for one in (await person.read())["rankings"]]


async def test_average_plus_does_not_pull_a_pair_down_nor_average_minus_up(home):
    assert await leaders(await top_then_average_plus(home)) == [[100, 0], [100, 0]]


@pytest.mark.parametrize(("finished", "north"), [(True, 80), (False, 100)])
async def test_only_an_event_that_was_over_keeps_the_old_scoring(
    build, monkeypatch, finished, north
):
    game = TOURNAMENT_GAMES["bridge"]
    old = replace(game, movement=replace(game.movement, scoring_version=1))
    with monkeypatch.context() as patch:
        patch.setitem(TOURNAMENT_GAMES, "bridge", old)
        home = build()
    ana = await top_then_average_plus(home)
    if finished:
        await ana.act("close")
    assert (await leaders(ana))[0][0] == 80
    await home.restart()
    await ana.act("correct", table=1, board=1, contract=GAME, tricks=9)
    assert (await leaders(ana))[0][0] == north


@pytest.mark.parametrize(
    ("percent", "swings"), [([40, 40], [-3, -3]), ([60, 60], [3, 3]), ([60, 50], [0, 3])]
)
async def test_each_team_has_its_own_award(home, percent, swings):
    ana, _ = await open_event(home, "teams", [4], boards=1)
    await ana.act("correct", table=0, board=1, contract=GAME, tricks=10)
    await ana.act("award", table=1, board=1, percent=percent)
    event = await ana.read()
    assert event["travellers"][0]["swings"] == event["teams"]["margins"] == swings
    points = {-3: 6.72, 0: 10, 3: 13.28}
    assert event["teams"]["victory_points"] == [points[swing] for swing in swings]
    text = write_pbn(exported(await ana.state(), ana.players, "en"))
    _, closed_room = clean(text)
    assert closed_room.traveller[0].imps == (swings[1], swings[0])
    sheet = exports.results_csv(await ana.state(), ana.players, "en")
    assert sheet.endswith(f",{swings[1]},{swings[0]}\r\n")


async def test_a_ruled_board_keeps_its_date_auction_and_play(home):
    ana, _ = await open_event(home, "fixed", [6], boards=1)
    (table,) = await play_board([ana])
    result = table.view["sheet"]["results"][0]

    async def first():
        return exported(await ana.state(), ana.players, "en")[0]

    played = await first()
    assert played.date == date_text(date.fromtimestamp(int(home.clock.wall())))
    tricks = (result["tricks"] + 1) % 14
    await ana.act("correct", table=0, board=1, contract=result["contract"], tricks=tricks)
    board = await first()
    assert (board.calls, len(board.play), board.outcome.tricks) == (played.calls, 52, tricks)
    await ana.act("correct", table=0, board=1, contract={**GAME, "level": 7}, tricks=13)
    board = await first()
    assert (board.play, board.traveller[0].score_ns) == (played.play, 1510)
    await ana.act("award", table=0, board=1, percent=[60, 40])
    board = await first()
    assert (board.play, board.traveller[0].percentages) == (played.play, (60, 40))
    assert "[Auction " in write_pbn([board])
    assert "60% / 40%" in write_lin([board])


@pytest.mark.parametrize(
    ("language", "separator", "top"), [("es", ";", "87,5"), ("en", ",", "87.5")]
)
async def test_a_sheet_is_written_for_the_readers_spreadsheet(home, language, separator, top):
    ana, *_ = await open_event(home, "fixed", [6, 10], tables=3, boards=1)
    await ana.act("correct", table=0, board=1, contract=GAME, tricks=11)
    await ana.act("correct", table=1, board=1, contract=GAME, tricks=10)
    await ana.act("award", table=2, board=1, percent=[50, 50])
    for write in (exports.results_csv, exports.ranking_csv):
        text = write(await ana.state(), ana.players, language)
        heading, first, *_ = csv.reader(io.StringIO(text), delimiter=separator)
        assert len(heading) == len(first)
        assert top in first


async def test_namesakes_keep_their_numbers_at_the_table_and_in_the_files(home):
    first, second = await open_event(home, "fixed", [0], start=False, name="María", boards=1)
    await second.act("enter", name="maria")
    await first.act("start")
    event = await second.read()
    assert (event["people"], event["your_name"]) == (["María (1)", "maria (2)"], "maria")
    guest, _ = await play_board([first, second])
    assert [seat["name"] for seat in guest.table["seats"][::2]] == ["maria (2)", "María (1)"]
    sheet = exports.results_csv(await first.state(), first.players, "en")
    assert "maria (2)" in sheet
    assert "María (1)" in sheet
