"""What a running room does by itself: it lets go of moved tables, old games and garbage."""

import asyncio
import gc
import logging
import time
from contextlib import suppress

from tapete.room.errors import Refusal
from tapete.room.lobby import Room
from tapete.room.store.upkeep import forget_before

_log = logging.getLogger(__name__)

_HEARTBEAT = 2.0
_HOUR, _DAY = 3600, 86_400
# Collecting old objects stops every table, for a second or more in a full room. So from this many
# sockets it waits for twenty million allocations. A table that leaves memory does not need it.
_CROWD = 200
_CROWDED_THRESHOLDS = (500, 40_000, 0)


async def keep_house(room: Room) -> None:
    await asyncio.gather(_follow_epochs(room), _forget_old_games(room), _pace_the_collector(room))


async def _follow_epochs(room: Room) -> None:
    while True:
        await asyncio.sleep(_HEARTBEAT)
        # The store has logged its failure, and the next beat tries again.
        with suppress(Refusal):
            await room.release_moved()


async def _forget_old_games(room: Room) -> None:
    while days := room.config.keep_days:
        with suppress(Refusal):
            if count := await forget_before(room.store, int(time.time()) - days * _DAY):
                _log.info("forgot %d old games", count, extra={"event": "forgot", "games": count})
        await asyncio.sleep(_HOUR)


async def _pace_the_collector(room: Room) -> None:
    usual = gc.get_threshold()
    while True:
        gc.set_threshold(*(_CROWDED_THRESHOLDS if room.services.meters.sockets > _CROWD else usual))
        await asyncio.sleep(_HEARTBEAT)
