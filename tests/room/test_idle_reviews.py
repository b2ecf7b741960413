"""Reviews that nobody asks for, with a judge that costs nothing."""

import asyncio
import os
from functools import partial

import pytest
import sqlalchemy as sa

from tapete.room.housekeeping import review_in_idle_time
from tapete.room.workers.bots import BotPool
from tapete.room.workers.pool import Priority, WorkerPool
from tapete.room.workers.worker import WorkerFailed
from tests.support.browser import Browser
from tests.support.events import open_event, play_board
from tests.support.reviews import blundered
from tests.support.solo import SoloApp
from tests.support.transfer import Someone, play, play_deals

pytestmark = pytest.mark.anyio

QUICK = {"level": "beginner"}


async def finished(home, deals=1):
    """Someone who has played so many short deals against bots."""
    (ana,) = await home.table(settings=QUICK, preset="five", deals=deals)
    await play_deals([ana], deals)
    return ana


async def points_of(reader):
    games = await reader.get("progress")
    return [point for game in games for trend in game["trends"] for point in trend["points"]]


def reviewed(home):
    return home.sql("SELECT deal, seat FROM reviews WHERE accuracy IS NOT NULL ORDER BY deal")


async def test_a_persons_deal_is_reviewed_once_and_a_bots_or_known_one_never(home, judged):
    ana = await finished(home)
    reader, path = Browser(home, ana.token), f"tables/{ana.table_id}/reviews/1/0"
    await reader.post("records", blundered().record())
    await home.play_deal([await home.join(await reader.post(f"{path}/replay?at=45"), ana.token)])
    assert await points_of(reader) == []
    for _ in range(2):
        await review_in_idle_time(home.room)
    found = (await reader.get(path))["judged"]
    assert len(judged) == len(found["verdicts"]) == len(found["decisions"])
    assert [point["accuracy"] for point in await points_of(reader)] == [found["accuracy"]]
    assert reviewed(home) == [(1, 0)]


async def test_the_backlog_is_the_latest_deals(build, judged):
    home = build(review_backlog=2)
    await finished(home, deals=3)
    assert await home.room.idle_reviews.catch_up()
    assert reviewed(home) == [(2, 0), (3, 0)]


async def test_processes_share_the_work_and_one_that_dies_loses_none(build, database, judged):
    home = build(database=database)
    ana, other = await finished(home, deals=3), home.second_process()
    home.room.bots.is_idle = lambda: not judged
    assert not await home.room.idle_reviews.catch_up()
    await home.restart()
    await asyncio.gather(other.idle_reviews.catch_up(), home.room.idle_reviews.catch_up())
    await other.close()
    assert reviewed(home) == [(1, 0), (2, 0)]
    await home.clock.advance(121)
    assert await home.room.idle_reviews.catch_up()
    path, reader = f"tables/{ana.table_id}/reviews", Browser(home)
    made = [(await reader.get(f"{path}/{deal}/0"))["judged"]["verdicts"] for deal in (1, 2, 3)]
    # Only the one verdict of the process that died was made twice.
    assert len(judged) == sum(map(len, made)) + 1
    assert len(reviewed(home)) == 3


async def test_no_decision_is_begun_while_the_workers_have_other_work(home, judged, monkeypatch):
    await finished(home)
    monkeypatch.setattr(WorkerPool, "is_busy", property(lambda _: len(judged) == 2))
    for _ in range(2):
        assert (await home.room.idle_reviews.catch_up(), len(judged)) == (False, 2)
    monkeypatch.setattr(WorkerPool, "is_busy", False)
    BotPool.is_compiling.side_effect = [True, *[False] * 20]
    assert (await home.room.idle_reviews.catch_up(), len(judged)) == (False, 2)
    assert await home.room.idle_reviews.catch_up()
    assert len({seen.offers[0].token for seen, _ in judged}) == len(judged) > 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe and niceness")
async def test_idle_work_takes_no_worker_from_a_table_and_has_the_lowest_priority(tmp_path):
    pool, pipe = WorkerPool(), tmp_path / "pipe"
    os.mkfifo(pipe)
    try:
        searcher = await pool.run(Priority.BOT, os.getpid, 60)
        assert not pool.is_busy
        # It lasts until the pipe is written to.
        held = asyncio.ensure_future(pool.run(Priority.IDLE, pipe.read_text, 60))
        with await asyncio.to_thread(pipe.open, "w"):
            for priority in (Priority.BOT, Priority.HINT, Priority.BACKGROUND):
                assert await pool.run(priority, os.getpid, 60) == searcher
            assert pool.is_busy
        await held
        assert await pool.run(Priority.IDLE, partial(os.nice, 0), 60) == 19
        pool.end_idle_work()
        assert [worker.process.pid for worker in pool.workers] == [searcher]
    finally:
        pool.close()


async def test_a_stalled_review_holds_up_no_move_hint_or_reader(home, judged):
    ana, begun, stalled = await finished(home), asyncio.Event(), asyncio.Event()

    async def stall(work):
        begun.set()
        await stalled.wait()
        return work()

    home.room.bots.judge_in_idle_time = stall
    reviewing = asyncio.ensure_future(home.room.idle_reviews.catch_up())
    await begun.wait()
    (ben,) = await home.table(settings=QUICK)
    await play(ben, 2)
    assert (await Browser(home).whole(f"tables/{ana.table_id}/reviews/1/0"))["accuracy"] >= 0
    stalled.set()
    assert await reviewing


async def test_a_deal_that_fails_waits_and_holds_up_no_other(home, judged, monkeypatch):
    await finished(home, deals=2)
    run, failures = WorkerPool.run, [WorkerFailed()]

    async def fails_once(*given):
        if failures:
            raise failures.pop()
        return await run(*given)

    monkeypatch.setattr(WorkerPool, "run", fails_once)
    for later, done in ((0, [(1, 0)]), (600, [(1, 0)]), (3600, [(1, 0), (2, 0)])):
        await home.clock.advance(later)
        assert await home.room.idle_reviews.catch_up()
        assert reviewed(home) == done


async def test_nothing_is_kept_of_a_player_who_deletes_themselves_meanwhile(home, judged):
    ana = await finished(home)
    home.room.bots.is_idle = lambda: not judged
    await home.room.idle_reviews.catch_up()
    await home.room.delete_players(ana.players)
    del home.room.bots.is_idle
    assert await home.room.idle_reviews.catch_up()
    assert home.sql("SELECT * FROM reviews") == []


async def test_a_board_that_others_have_yet_to_play_stays_hidden(home, judged):
    ana, ben = await open_event(home, "teams", slots=[6], boards=1)
    (seat,) = await play_board([ana])
    waiting, rival = await ben.sit(), Browser(home, ben.token)
    before = list(waiting.raw), await rival.get(f"events/{ben.event_id}")
    await home.room.idle_reviews.catch_up()
    assert len(await points_of(Browser(home, ana.token))) == 1
    assert (waiting.raw, await rival.get(f"events/{ben.event_id}")) == before
    assert await rival.get("progress") == []
    assert await rival.refusals(f"tables/{seat.table_id}/reviews/1/own") == {"board-hidden"}


async def test_an_earlier_review_counts_until_it_has_been_made_again(home, judged):
    ana = await finished(home)
    reader, path = Someone(home, ana.token), f"tables/{ana.table_id}/reviews/1/0"
    await reader.whole(path)
    whole = await reader.get("progress")
    home.sql("UPDATE reviews SET edition = 'older', accuracy = NULL, variant = NULL")
    await reader.post(f"{path}/judge")
    assert await reader.get("progress") == [whole[0] | {"trends": []}]
    await home.room.idle_reviews.catch_up()
    assert await reader.get("progress") == whole


async def test_looking_for_work_reads_only_the_latest_results(home):
    engine, statements = home.room.database.engine, []
    sa.event.listen(engine, "before_cursor_execute", lambda *given: statements.append(given[2:4]))
    assert await home.room.idle_reviews.catch_up()
    ((statement, values),) = statements
    with engine.connect() as connection:
        plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()
    (reading,) = (step.detail for step in plan if " results" in step.detail)
    assert "ix_results_ended" in reading


async def test_the_app_reviews_only_while_no_match_is_open(judged):
    app = SoloApp()
    page = await app.table(settings=QUICK, seats=5)
    await app.play_deal([page])
    await app.room.review_in_idle_time()
    assert judged == []
    await page.leave()
    app = app.reopened()
    await app.room.review_in_idle_time()
    assert len(await points_of(app)) == 1
    page = await app.join(page.table_id)
    await play_deals([page], 1)
    await page.leave()
    await app.room.review_in_idle_time()
    assert len(await points_of(app)) == 2
