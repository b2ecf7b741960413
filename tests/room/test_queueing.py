"""Whoever asks for most is the one who waits, and is the first to be refused."""

import asyncio
import gc
import weakref
from contextlib import suppress
from functools import partial
from threading import Event
from types import SimpleNamespace

import pytest

from tapete.room import precedence
from tapete.room.clock import Clock
from tapete.room.errors import Refusal
from tapete.room.queueing import FairQueue
from tapete.room.web.limits import Quota, read_body

pytestmark = pytest.mark.anyio


class Line:
    """A queue of one place, whose jobs each take a second."""

    def __init__(self):
        self.time, self.order = 0.0, []
        self.queue = FairQueue(1, lambda: self.time)

    def ask(self, asker, **more):
        async def work():
            self.order.append(asker)
            await asyncio.sleep(0)
            self.time += 1

        return asyncio.create_task(self.queue.run(work, asker, **more))


async def test_a_newcomer_goes_before_the_backlog_of_a_heavy_user():
    line = Line()
    await asyncio.gather(*(line.ask("heavy") for _ in range(4)), line.ask("light"))
    assert line.order == ["heavy", "light", "heavy", "heavy", "heavy"]


async def test_use_is_forgotten():
    line = Line()
    await asyncio.gather(*(line.ask("heavy") for _ in range(4)))
    line.time += 600
    await asyncio.gather(line.ask("first"), line.ask("heavy"), line.ask("light"))
    assert line.order[4:] == ["first", "heavy", "light"]


async def test_a_delayed_job_gives_way_for_a_while_and_is_not_starved():
    line = Line()

    async def flood(asker):
        for _ in range(20):
            await line.ask(asker)

    floods = asyncio.gather(*map(flood, "abc"))
    await asyncio.sleep(0)
    await asyncio.gather(floods, line.ask("review", delay=2))
    assert 3 <= line.order.index("review") <= 6


async def test_a_job_that_waits_too_long_is_dropped_and_one_that_has_begun_is_not():
    queue, release, ran = FairQueue(1), asyncio.Event(), []
    first = asyncio.create_task(queue.run(release.wait, "a", patience=0))
    await asyncio.sleep(0)
    with pytest.raises(TimeoutError):
        await queue.run(lambda: ran.append(1), "b", patience=0)
    release.set()
    assert (await first, ran) == (True, [])


async def test_cancelling_a_running_job_does_not_free_its_place():
    line, release = Line(), asyncio.Event()
    first = asyncio.create_task(line.queue.run(release.wait, "a"))
    await asyncio.sleep(0)
    first.cancel()
    second = line.ask("b")
    for _ in range(10):
        await asyncio.sleep(0)
    assert line.order == []
    release.set()
    await second
    assert line.order == ["b"]


async def test_a_long_replay_holds_up_no_short_one_and_is_given_up_on_stopping():
    clock, release = Clock(), Event()
    long = asyncio.create_task(clock.offload(release.wait, "a", steps=9000))
    await asyncio.sleep(0)
    assert await clock.offload(lambda: 1, "b", steps=60) == 1
    clock.give_up_long_work()
    with pytest.raises(Refusal, match="closing"):
        await long
    release.set()


def request_from(address):
    return SimpleNamespace(client=SimpleNamespace(host=address))


def test_one_address_cannot_take_all_of_a_quota():
    quota, ana, ben = Quota("files-busy", each=3, in_all=5), request_from("a"), request_from("b")
    with quota.holding(ana, 2) as hold, quota.holding(ben, 2):
        hold(3)
        for request in (ana, ben):
            with pytest.raises(Refusal), quota.holding(request):
                pass
        hold(0)
        with quota.holding(ben), pytest.raises(Refusal):
            hold(3)
    with quota.holding(ana, 3), quota.holding(ben, 2):
        pass


async def test_a_body_that_never_ends_is_refused():
    async def stream():
        yield b"{"
        await asyncio.Event().wait()

    with pytest.raises(Refusal, match="too long"):
        await read_body(SimpleNamespace(headers={}, stream=stream), 100, Refusal("too-fast"), 0)


async def test_a_refused_job_is_freed_without_the_cycle_collector():
    class Upload:
        async def read(self):
            raise Refusal("too-fast")

    upload = Upload()
    freed = weakref.ref(upload)
    gc.disable()
    try:
        with suppress(Refusal):
            await FairQueue(1).run(upload.read, "a")
        del upload
        await asyncio.sleep(0)
        assert freed() is None
    finally:
        gc.enable()


async def test_threads_pause_while_a_move_is_under_way(monkeypatch):
    monkeypatch.setattr(precedence, "_LONGEST_PAUSE", None)
    monkeypatch.setattr(precedence, "_STRETCH", -1)
    clock, done = Clock(), []
    with clock.precedence.moving():
        work = asyncio.gather(
            clock.offload(partial(done.append, "job"), "a"),
            asyncio.to_thread(done.extend, clock.precedence.paced(["item"])),
        )
        await asyncio.wait([work], timeout=0.05)
        assert done == []
    await work
    assert sorted(done) == ["item", "job"]
