"""Verdicts for the whole room: one decision of a review at a time, each computed once."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from tapete.bots import roster
from tapete.coach.review.edition import edition, is_readable
from tapete.coach.review.variants import variant_of
from tapete.coach.review.verdicts import Verdict, accuracy_of, costliest, judging
from tapete.room import damage, replies
from tapete.room.clock import Clock
from tapete.room.reviews.progress import Mistake
from tapete.room.reviews.store import ReviewStore, StoredReview
from tapete.room.reviews.study import Study
from tapete.room.reviews.wire import Judged, SeatDeal

T = TypeVar("T")
_VERDICTS = TypeAdapter(list[Verdict])
_PREPARING_SECONDS = 0.5


class Coach(Protocol):
    """What reviews need from the bots. `tapete.room.workers` provides it."""

    async def is_compiling(self, game: str) -> bool: ...

    async def judge(self, work: Callable[[], T], asker: str) -> T: ...


class Verdicts:
    def __init__(self, store: ReviewStore, coach: Coach, clock: Clock) -> None:
        self._store, self._coach, self._clock = store, coach, clock
        # So that two readers of a review never judge the same decision.
        self._locks: WeakValueDictionary[SeatDeal, asyncio.Lock] = WeakValueDictionary()

    async def so_far(self, study: Study) -> Judged:
        stored = await self._store.verdicts(study.name, edition(study.game))
        verdicts = damage.from_json(_VERDICTS, stored or "[]", "review", study.name) or []
        # An earlier release may have counted a stand-in's moves among the player's.
        own = [verdict for verdict in verdicts if verdict.position in study.decisions]
        fits = [one.position for one in own] == study.decisions[: len(own)]
        readable = partial(all, map(is_readable, own))
        usable = own and fits and await self._clock.offload(readable, study.reader)
        return _judged(study, own if usable else [])

    async def one_more(self, study: Study) -> Judged:
        if await self._coach.is_compiling(study.game):
            # A worker would compile for itself, with the bots queueing behind it.
            await asyncio.sleep(_PREPARING_SECONDS)
            return replace(await self.so_far(study), preparing=True)
        async with self._locks.setdefault(study.name, asyncio.Lock()):
            verdicts = (await self.so_far(study)).verdicts
            if len(verdicts) < len(study.decisions):
                work = judging(study.deal, study.decisions[len(verdicts)])
                verdicts.append(await self._coach.judge(work, study.reader))
            await self.save(study, verdicts)
            return _judged(study, verdicts)

    async def save(self, study: Study, verdicts: list[Verdict]) -> None:
        review = StoredReview(edition(study.game), replies.encode(verdicts), None)
        # Where nothing can be valued, finding no mistake says nothing of the player.
        if len(verdicts) == len(study.decisions) and not roster(study.game).missing():
            made = [Mistake(v.habit, v.cost, v.position) for v in costliest(verdicts) if v.habit]
            review = replace(
                review,
                mistakes=replies.encode(made),
                accuracy=accuracy_of(verdicts),
                variant=variant_of(study.table.snapshot),
            )
        await self._store.save(study.name, review)


def _judged(study: Study, verdicts: list[Verdict]) -> Judged:
    whole = len(verdicts) == len(study.decisions)
    return Judged(study.decisions, verdicts, accuracy=accuracy_of(verdicts) if whole else None)
