"""Reviews that nobody has asked for: people's own deals, the latest first, in idle time."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from tapete.bots import roster
from tapete.coach.profiles import PROFILES
from tapete.coach.review.verdicts import Verdict, judging
from tapete.core.errors import TapeteError
from tapete.room.clock import Clock
from tapete.room.reviews.store import ReviewStore
from tapete.room.reviews.study import Study
from tapete.room.reviews.verdicts import Verdicts
from tapete.room.reviews.wire import SeatDeal
from tapete.room.tables.state import TableState

_log = logging.getLogger(__name__)

# In seconds. The deal of a process that has died is taken up by another once its time is out.
_RESERVED_FOR, _RETRY_AFTER = 120, 3600
# Whose turn the work takes on the room's threads.
_ASKER = "idle-reviews"


class IdleCoach(Protocol):
    def is_idle(self) -> bool:
        """Whether work may start that nobody is waiting for."""

    async def is_compiling(self, game: str) -> bool: ...

    async def judge_in_idle_time(self, work: Callable[[], Verdict]) -> Verdict: ...


@dataclass(frozen=True, slots=True)
class _Begun:
    study: Study
    verdicts: list[Verdict]


class IdleReviews:
    """It only stores reviews. Who may read one is decided as for any other, when they ask."""

    def __init__(
        self,
        store: ReviewStore,
        verdicts: Verdicts,
        read_table: Callable[[str], Awaitable[TableState]],
        coach: IdleCoach,
        clock: Clock,
        backlog: int,
    ) -> None:
        self._store, self._read_table, self._coach = store, read_table, coach
        self._verdicts, self._clock, self._backlog = verdicts, clock, backlog
        self._begun: _Begun | None = None

    async def catch_up(self) -> bool:
        """Judge for as long as the coach is idle. True if nothing is left to review."""
        while self._coach.is_idle():
            name = self._begun.study.name if self._begun else await self._reserve()
            if name is None:
                return True
            try:
                self._begun = self._begun or await self._begin(name)
                if not await self._go_on(self._begun):
                    break
            except Exception as error:
                if not isinstance(error, TapeteError):
                    _log.exception("a deal could not be reviewed")
                self._begun = None
                # So that a deal which always fails holds up no other.
                await self._store.postpone(name, self._clock.wall() + _RETRY_AFTER)
        return False

    async def _reserve(self) -> SeatDeal | None:
        games, now = [game for game in PROFILES if not roster(game).missing()], self._clock.wall()
        return await self._store.reserve(games, self._backlog, now, now + _RESERVED_FOR)

    async def _begin(self, name: SeatDeal) -> _Begun:
        table = await self._read_table(name.table)
        study = await self._clock.offload(partial(Study.of, table, name, _ASKER), _ASKER)
        return _Begun(study, (await self._verdicts.so_far(study)).verdicts)

    async def _go_on(self, begun: _Begun) -> bool:
        """False if it had to stop. It takes no lock, so a reader never waits for idle time.

        The review is saved once, when it is whole, since its write shares a queue with moves.
        """
        study, verdicts = begun.study, begun.verdicts
        for position in study.decisions[len(verdicts) :]:
            if await self._coach.is_compiling(study.game) or not self._coach.is_idle():
                return False
            verdicts.append(await self._coach.judge_in_idle_time(judging(study.deal, position)))
        # This refuses if the table has been deleted meanwhile, and then nothing of it is kept.
        await self._read_table(study.name.table)
        await self._verdicts.save(study, verdicts)
        self._begun = None
        return True
