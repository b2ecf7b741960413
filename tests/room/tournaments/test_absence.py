"""People who are late, away or taken out of a board, and the pace of the bots."""

import pytest

from tapete.core.errors import TapeteError, details_of
from tests.support.events import Entrant, Page, open_event, play_board

pytestmark = pytest.mark.anyio


async def done_at(person, table):
    await person.home.clock.drain()
    sheets = (await person.read())["travellers"]
    return [sheet["board"] for sheet in sheets if sheet["lines"][table]["done"]]


async def skip(director, table, board):
    await director.act("award", table=table, board=board, percent=[50, 50])


async def test_a_covering_bot_keeps_to_the_slowest_peoples_board(home):
    ana, beto, _ = await open_event(home, "fixed", [4, 8], tables=3, boards=3)
    await ana.act("place-bot", slot=4, level="beginner")
    await skip(ana, 0, 1)
    await skip(ana, 0, 2)
    assert await done_at(ana, 1) == [1]
    await beto.act("return")
    assert (await beto.read())["next"]["board"] == 2


async def test_a_board_that_people_finish_moves_the_bots_on_to_the_end(home):
    ana, _ = await open_event(home, "fixed", [4])
    await ana.act("place-bot", slot=4, level="beginner")
    tournament = await home.room.tournaments.visit(ana.event_id)
    for _ in range(2):
        await play_board([ana])
    assert tournament.state.phase == "over"


async def test_bots_leave_a_latecomer_the_later_rounds(home):
    (ana,) = await open_event(home, "mitchell", tables=2, boards=2)
    assert await done_at(ana, 1) == [1]
    carla = Entrant(home, ana.event_id)
    await carla.act("enter", name="Carla")
    await ana.act("place-person", slot=4, person=1)
    assert (await carla.read())["next"]["board"] == 2


@pytest.mark.parametrize(("keep", "played"), [(True, [1]), (False, [1, 2])])
async def test_a_kept_place_does_not_follow_the_fastest_table(home, keep, played):
    ana, _ = await open_event(home, "fixed", [4], start=False, tables=3, boards=3)
    await ana.act("place-bot", slot=8, level="beginner", keep=keep)
    await ana.act("start")
    await skip(ana, 0, 1)
    assert await done_at(ana, 2) == played


async def test_nobody_meets_a_covered_pair_before_the_round_has_ended(home):
    ana, _, _ = await open_event(home, "mitchell", [4, 9], tables=3, boards=3)
    await ana.act("place-bot", slot=9, level="beginner")
    await skip(ana, 0, 1)
    waiting = (await ana.read())["next"]
    assert (waiting["opponents"], waiting["ready"]) == (5, False)
    await skip(ana, 1, 1)
    assert (await ana.read())["next"]["ready"]


async def test_with_everyone_covered_the_bots_wait_until_a_place_is_given_up(home):
    (ana,) = await open_event(home, "teams")
    await ana.act("place-bot", slot=2, level="beginner")
    assert (await done_at(ana, 0), (await ana.read())["paused"]) == ([], True)
    await ana.act("place-bot", slot=2, level="beginner", keep=False)
    assert (await done_at(ana, 0), (await ana.read())["phase"]) == ([1, 2], "over")


async def test_the_director_alone_is_told_who_comes_and_goes(home):
    ana, beto = await open_event(home, "fixed", [6])
    page = await Page(ana).open()
    assert (page.event["absent"], (await beto.read())["absent"]) == ([6], [])
    table = await beto.sit()
    await home.clock.advance(4)
    assert page.event["absent"] == []
    await table.leave()
    await home.clock.advance(4)
    assert page.event["absent"] == []
    await home.clock.advance(12)
    assert page.event["absent"] == [6]


@pytest.mark.parametrize(
    ("action", "fields", "why"),
    [
        ("award", {"table": 0, "board": 1, "percent": [50, 50]}, "ruled"),
        ("place-bot", {"slot": 0, "level": "beginner"}, "covered"),
        ("place-bot", {"slot": 0, "level": "beginner", "keep": False}, "replaced"),
        ("close", {}, "closed"),
    ],
)
async def test_whoever_is_taken_out_of_a_board_is_told_why(home, action, fields, why):
    ana, beto, _ = await open_event(home, "fixed", [0, 6])
    table = await beto.sit()
    await ana.act(action, **fields)
    with pytest.raises(TapeteError) as raised:
        await home.again(table)
    assert details_of(raised.value) == {"why": why}
