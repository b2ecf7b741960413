"""The server's clock is the only one: a page is told what is left of it."""

import asyncio

import pytest

from tapete.room.clock import Clock

pytestmark = pytest.mark.anyio


def times(guest):
    return [message["ms"] for message in guest.messages("clock")]


async def with_clock(home, people):
    """The clock is set once the cards have been dealt, so that it starts at once."""
    guests = await home.table(people)
    await home.clock.advance(10)
    await guests[0].send("set-settings", settings={"turn_seconds": 30})
    return guests


@pytest.mark.parametrize("people", [1, 2])
async def test_a_reload_finds_the_clock_where_it_was(home, people):
    ana, *_ = await with_clock(home, people)
    await home.clock.advance(20)
    await ana.leave()
    await home.clock.advance(1)
    back = await home.again(ana)
    assert (times(ana), times(back)) == ([30_000], [9000])
    await home.clock.advance(9)
    assert back.view["passed"]
    assert [news["what"] for news in back.messages("seat-news")] == ["clock-moved"]


async def test_a_lone_player_who_was_long_gone_has_a_whole_turn(home):
    (ana,) = await with_clock(home, 1)
    await ana.leave()
    await home.clock.advance(60)
    back = await home.again(ana)
    assert (times(back), back.view["phase"]) == ([30_000], "pass")


async def test_a_move_or_the_host_stops_the_clock(home):
    ana, ben = await with_clock(home, 2)
    watcher = await home.join(ana.table_id)
    await ana.move()
    assert (times(ana), times(ben)) == ([30_000, None], [30_000])
    await ana.send("set-settings", settings={})
    assert (times(ben), times(watcher)) == ([30_000, None], [])


async def test_a_table_with_no_clock_sends_only_updates(home):
    guests = await home.table(2)
    await home.play_deal(guests)
    assert len(guests[0].messages("update")) == len(guests[0].raw)


async def test_alarms_that_fall_due_together_let_other_work_in_between():
    clock, order, rung = Clock(), [], asyncio.Event()

    async def ring():
        order.append("alarm")
        asyncio.get_running_loop().call_soon(order.append, "other")
        if order.count("alarm") == 5:
            rung.set()

    for _ in range(5):
        clock.at(clock.now() - 1, ring)
    await rung.wait()
    assert "other" in order[:3]
