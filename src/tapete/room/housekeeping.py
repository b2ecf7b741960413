"""What a running room does by itself, in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from tapete.room.errors import Refusal
from tapete.room.room import Room
from tapete.room.store.forgetting import forget_before
from tapete.room.tuning import collect_garbage

_log = logging.getLogger(__name__)

_HEARTBEAT = 2.0
# So that the log tells of trouble even if nobody asks /healthz.
_HEALTH_INTERVAL = 60.0
_IDLE_REVIEWS_INTERVAL = 5.0
_HOUR, _DAY = 3600, 86_400


async def keep_house(room: Room) -> None:
    await asyncio.gather(
        _every(_HEARTBEAT, room.release_moved),
        _every(_HEARTBEAT, room.sessions.close_signed_out),
        _every(_HEARTBEAT, room.jobs.run_due),
        _every(_HEARTBEAT, room.notifier.send_due),
        _every(_IDLE_REVIEWS_INTERVAL, partial(review_in_idle_time, room)),
        _every(_HOUR, partial(forget_old_games, room)),
        _every(_HEALTH_INTERVAL, room.health.trouble),
        room.health.check_pages(),
        collect_garbage(),
    )


async def review_in_idle_time(room: Room) -> None:
    if room.config.review_backlog:
        # A game whose library does not load is left out, so the room has to know.
        await room.library_check.finished()
        if await room.idle_reviews.catch_up():
            room.workers.end_idle_work()


async def forget_old_games(room: Room) -> None:
    if days := room.config.keep_days:
        # A page may have watched a game for days without a request.
        held = (log for logs in room.logs.values() for log in logs.held.values())
        await room.store.note_visits([log.id for log in held if log.watchers])
        if count := await forget_before(room.database, int(room.clock.wall()) - days * _DAY):
            _log.info("forgot %d old games", count, extra={"event": "forgot", "games": count})


async def _every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await work()
        except Refusal:
            # The store has logged its failure, and the next round tries again.
            pass
        except Exception:
            _log.exception("housekeeping failed")
        await asyncio.sleep(seconds)
