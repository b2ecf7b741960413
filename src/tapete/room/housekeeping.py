"""What a running room does by itself: it lets go of tables that have moved, and of old games."""

import asyncio
import logging
import time
from contextlib import suppress

from tapete.room.errors import Refusal
from tapete.room.lobby import Room
from tapete.room.store.upkeep import forget_before

_log = logging.getLogger(__name__)

_HEARTBEAT = 2.0
_HOUR, _DAY = 3600, 86_400


async def keep_house(room: Room) -> None:
    await asyncio.gather(_follow_epochs(room), _forget_old_games(room))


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
