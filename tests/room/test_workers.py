"""One pool of workers, with priorities, time limits and replacement."""

import asyncio
import os
import time
from functools import partial

import pytest

from tapete.room.workers.pool import Priority, WorkerFailed, WorkerPool

pytestmark = pytest.mark.anyio

PATIENT = 600


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    pool = WorkerPool(idle_seconds=PATIENT)
    yield pool
    pool.close()


async def test_bots_go_before_hints_and_hints_before_reviews(pool):
    order = []

    async def run(priority):
        await pool.run(priority, os.getpid, PATIENT)
        order.append(priority.name)

    asked = (Priority.REVIEW, Priority.REVIEW, Priority.HINT, Priority.BOT)
    await asyncio.gather(*map(run, asked))
    assert order == ["REVIEW", "BOT", "HINT", "REVIEW"]


async def test_a_long_file_holds_up_no_bot_and_does_not_hold_up_closing(pool):
    reading = asyncio.create_task(pool.run(Priority.FILE, partial(time.sleep, PATIENT), PATIENT))
    await asyncio.sleep(0)
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != os.getpid()
    assert not reading.done()
    pool.close()
    with pytest.raises(WorkerFailed):
        await reading


async def test_a_worker_past_its_time_limit_is_ended_and_replaced(pool):
    first = await pool.run(Priority.BOT, os.getpid, PATIENT)
    (hung,) = pool.workers
    with pytest.raises(WorkerFailed, match="no answer"):
        await pool.run(Priority.REVIEW, partial(time.sleep, PATIENT), 0.05)
    assert not hung.process.is_alive()
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != first


async def test_an_error_comes_back_and_its_worker_stays(pool):
    first = await pool.run(Priority.BOT, os.getpid, PATIENT)
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(Priority.BOT, partial(int, "x"), PATIENT)
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) == first


async def test_a_room_that_is_stopping_waits_for_no_review_and_its_bots_go_on(pool):
    asked = [pool.run(Priority.FILE, partial(time.sleep, PATIENT), PATIENT) for _ in range(2)]
    reading = asyncio.gather(*asked, return_exceptions=True)
    await asyncio.sleep(0)
    pool.give_up_requests()
    assert [type(answer) for answer in await reading] == [WorkerFailed] * 2
    with pytest.raises(WorkerFailed, match="stopping"):
        await pool.run(Priority.REVIEW, os.getpid, PATIENT)
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != os.getpid()
