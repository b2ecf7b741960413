"""Verdicts for the whole room: one decision at a time, each computed once."""

import asyncio
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from zlib import crc32

from pydantic import TypeAdapter

from tapete import locales
from tapete.bots import ROSTERS
from tapete.coach.review.verdicts import Verdict, costliest, judging
from tapete.room import replies
from tapete.room.errors import Refusal
from tapete.room.queueing import Queue
from tapete.room.review.progress import Mistake
from tapete.room.review.study import Study
from tapete.room.review.wire import Judged
from tapete.room.store.reviews import Reviews, Stored
from tapete.room.thinking import Thinker

_VERDICTS = TypeAdapter(list[Verdict])
# Each open review keeps one request here.
_LONGEST_QUEUE = 100
_PREPARING_SECONDS = 0.5


class Judge:
    def __init__(self, reviews: Reviews, thinker: Thinker) -> None:
        self._reviews, self._thinker = reviews, thinker
        # Requests wait here and not in the workers' queue, so a bot waits for one at most.
        self._queue = Queue(_LONGEST_QUEUE, "coach-busy")

    async def so_far(self, study: Study) -> Judged:
        name = study.name
        stored = await self._reviews.verdicts(
            name.table, name.deal, name.seat, _edition(study.game)
        )
        verdicts = _VERDICTS.validate_json(stored or "[]")
        # Whose decisions are whose can change with the table's seats and settings.
        fits = [one.position for one in verdicts] == study.decisions[: len(verdicts)]
        return Judged(study.decisions, verdicts if fits else [])

    async def one_more(self, study: Study) -> Judged:
        if await self._thinker.is_compiling(study.game):
            # A worker would compile for itself, with the bots queueing behind it.
            await asyncio.sleep(_PREPARING_SECONDS)
            return replace(await self.so_far(study), preparing=True)
        try:
            async with self._queue.turn():
                verdicts = (await self.so_far(study)).verdicts
                if len(verdicts) < len(study.decisions):
                    work = judging(study.deal, study.decisions[len(verdicts)])
                    verdicts.append(await self._thinker.in_worker(work))
                await self._save(study, verdicts)
                return Judged(study.decisions, verdicts)
        except BrokenExecutor:
            raise Refusal("coach-failed") from None

    async def _save(self, study: Study, verdicts: list[Verdict]) -> None:
        # Where nothing can be valued, finding no mistake says nothing of the player.
        name, unaided = study.name, ROSTERS[study.game].missing()
        counts = len(verdicts) == len(study.decisions) and not unaided
        mistakes = [Mistake(v.habit, v.cost, v.position) for v in costliest(verdicts) if v.habit]
        await self._reviews.save(
            Stored(
                table_id=name.table,
                deal=name.deal,
                seat=name.seat,
                player=study.table.seats[name.seat].player,
                game=study.game,
                edition=_edition(study.game),
                verdicts=replies.encode(verdicts),
                mistakes=replies.encode(mistakes) if counts else None,
            )
        )


@cache
def _edition(game: str) -> str:
    """Another release may judge otherwise, or lack the words for a reason that was stored."""
    texts, unaided = crc32(locales.source("en").encode()), bool(ROSTERS[game].missing())
    return f"{version('tapete')}/{texts:x}/{unaided:d}"
