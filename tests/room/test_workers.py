"""One pool of workers, with priorities, time limits and replacement."""

import asyncio
import os
import signal
import time
from functools import partial

import pytest

from tapete.room.errors import Refusal
from tapete.room.workers.pool import Priority, WorkerPool
from tapete.room.workers.worker import WorkerFailed

pytestmark = pytest.mark.anyio

PATIENT = 600
ENDLESS = partial(time.sleep, PATIENT)


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    pool = WorkerPool()
    yield pool
    pool.close()


async def test_hints_go_before_reviews(pool):
    order = []

    async def run(priority):
        await pool.run(priority, os.getpid, PATIENT)
        order.append(priority.name)

    await asyncio.gather(*map(run, (Priority.BACKGROUND, Priority.BACKGROUND, Priority.HINT)))
    assert order == ["BACKGROUND", "HINT", "BACKGROUND"]


async def test_a_lone_player_needs_one_worker_and_an_error_does_not_end_it(pool):
    first = await pool.run(Priority.BOT, os.getpid, PATIENT)
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(Priority.HINT, partial(int, "x"), PATIENT)
    assert await pool.run(Priority.BACKGROUND, os.getpid, PATIENT) == first


async def test_bots_wait_for_no_hint_review_or_file_and_nor_does_stopping(pool):
    kinds = (Priority.HINT, Priority.BACKGROUND, Priority.LARGE_FILE, Priority.LARGE_FILE)
    asked = asyncio.gather(
        *(pool.run(one, ENDLESS, PATIENT) for one in kinds), return_exceptions=True
    )
    await asyncio.sleep(0)
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != os.getpid()
    assert not asked.done()
    pool.give_up_requests()
    assert [answer.code for answer in await asked] == ["room-stopping"] * 4
    with pytest.raises(Refusal):
        await pool.run(Priority.BACKGROUND, os.getpid, PATIENT)
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != os.getpid()
    processes = [worker.process for worker in pool.workers]
    pool.close()
    assert [process.is_alive() for process in processes] == [False] * 3


async def test_a_large_file_holds_up_no_small_one_and_its_worker_ends_with_it(pool):
    await pool.run(Priority.LARGE_FILE, os.getpid, PATIENT)
    assert pool.workers == []
    reading = asyncio.create_task(pool.run(Priority.LARGE_FILE, ENDLESS, PATIENT))
    await asyncio.sleep(0)
    assert await pool.run(Priority.BACKGROUND, os.getpid, PATIENT) != os.getpid()
    assert reading.cancel()


async def test_a_worker_that_hangs_and_reads_nothing_is_ended_and_replaced(pool, caplog):
    first = await pool.run(Priority.BOT, os.getpid, PATIENT)
    (hung,) = pool.workers
    os.kill(first, signal.SIGSTOP)
    with pytest.raises(WorkerFailed, match="no answer"):
        await pool.run(Priority.BACKGROUND, partial(len, bytes(10**7)), 0.05)
    hung.process.join()
    assert "a worker was replaced" in caplog.text
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != first


async def test_a_worker_that_dies_costs_only_the_job_that_it_had(pool):
    with pytest.raises(WorkerFailed, match="ended"):
        await pool.run(Priority.BOT, partial(os._exit, 1), PATIENT)
    first = await pool.run(Priority.BOT, os.getpid, PATIENT)
    (idle,) = pool.workers
    idle.process.kill()
    idle.process.join()
    assert await pool.run(Priority.BOT, os.getpid, PATIENT) != first
