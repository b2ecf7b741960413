"""Bots think off the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tapete.bots import ROSTERS
from tapete.bots.strategy import Level
from tapete.core.moves import Move
from tapete.core.snapshot import Seen

_log = logging.getLogger(__name__)


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "tapete-bots")

    async def choose(self, level: Level, seed: int, seen: Seen[Any]) -> Move | None:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, _covered, level, seed, seen)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _covered(level: Level, seed: int, seen: Seen[Any]) -> Move | None:
    """A bot's choice. If it fails, a beginner covers for it, and then the first legal move."""
    for attempt in dict.fromkeys((level, "beginner")):
        try:
            move = ROSTERS[seen.game].levels[attempt](seen, seed)
        except Exception:
            _log.exception("the %s bot of %s failed", attempt, seen.game)
        else:
            if move is None or any(offer.allows(move) for offer in seen.offers):
                return move
            _log.error("the %s bot of %s chose an illegal move", attempt, seen.game)
    return next((next(offer.moves()) for offer in seen.offers if offer.race != "enters"), None)
