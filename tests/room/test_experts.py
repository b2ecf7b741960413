"""The room and the compiled experts."""

import time
from dataclasses import replace
from functools import partial

import pytest

import tapete
from tapete.bots import ROSTERS, kernel
from tapete.bots.kernel import disk
from tapete.bots.strategy import Compiler
from tapete.room.workers.bots import BotPool
from tapete.room.workers.pool import Priority, WorkerPool

pytestmark = pytest.mark.anyio

SEEN = tapete.new("spades", seed=4).seen_by(0)


@pytest.fixture
def workers():
    workers = WorkerPool(idle_seconds=60)
    yield workers
    workers.close()


@pytest.fixture
def bots(workers):
    # However busy the machine, the worker does all of its work.
    bots = BotPool(workers, deadline_scale=200)
    yield bots
    bots.close()


def compiled_by(monkeypatch, run):
    roster = replace(ROSTERS["spades"], compiler=Compiler(bool, run))
    monkeypatch.setitem(ROSTERS, "spades", roster)


async def test_lower_levels_start_no_process(bots):
    for level in ("beginner", "club"):
        assert str(await bots.choose(level, 0, SEEN)) == tapete.bot(level).choose(SEEN)
    assert (bots._workers.workers, bots._compiling) == ([], {})


async def test_club_covers_until_the_compiler_is_done_and_closing_stops_it(bots, monkeypatch):
    compiled_by(monkeypatch, partial(time.sleep, 600))
    for _ in range(2):
        assert str(await bots.choose("expert", 0, SEEN)) == tapete.bot("club").choose(SEEN)
    (process,) = bots._compiling.values()
    assert (bots._workers.workers, process.is_alive()) == ([], True)
    bots.close()
    assert not process.is_alive()


async def test_then_the_expert_thinks_in_a_worker(bots, monkeypatch, caplog):
    expected = tapete.bot("expert", seed=0).choose(SEEN)
    compiled_by(monkeypatch, kernel.COMPILER.run)
    await bots.choose("expert", 0, SEEN)
    (process,) = bots._compiling.values()
    process.join()
    assert kernel.COMPILER.is_done()
    assert str(await bots.choose("expert", 0, SEEN)) == expected
    assert bots._workers.workers
    assert not caplog.text


async def test_a_deadline_does_not_outlast_its_search(bots):
    whole = partial(kernel.estimates, tapete.new("hearts", seed=4).seen_by(0), 0)
    assert await bots.in_time(Priority.BOT, whole, 0, 1) != whole()
    assert await bots.judge(whole) == whole()


async def test_opening_a_table_starts_the_compiler_at_any_level(home, monkeypatch):
    compiled_by(monkeypatch, partial(time.sleep, 600))
    await home.table(game="spades", start=False)
    bots = home.room.bots
    await bots.on_thread(bool)
    assert [process.is_alive() for process in bots._compiling.values()] == [True]


def test_with_no_writable_cache_a_temporary_one_serves(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TAPETE_CACHE", str(tmp_path / "file" / "cache"))
    folder = disk.folder.__wrapped__()
    assert folder.is_dir()
    assert folder == disk.folder.__wrapped__()
