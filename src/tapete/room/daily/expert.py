"""What the expert scores in a player's seat, against the same bots.

It plays a little for each request, as a review is judged, so it stops when nobody is waiting.
"""

import asyncio
import time
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from tapete import games
from tapete.bots import roster
from tapete.bots.strategy import Level
from tapete.core import record
from tapete.core.game import Act, Input, Timeout
from tapete.core.moves import Move
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot
from tapete.room import searches
from tapete.room.daily.deal import SingleDeal
from tapete.room.reviews.verdicts import Coach
from tapete.room.tables.arbiter import fixed_lot
from tapete.room.tables.log import FIXED_BOT_SEED

# A worker is given back after the move during which this many seconds have passed.
_TURN_SECONDS = 0.3
_PREPARING_SECONDS = 0.5
_DEALS_KEPT = 256

# A deal's record at its start, the expert's seat, and the level of the others.
_Task = tuple[str, int, Level]


class ExpertScores:
    """All who play a deal share one playing of it."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        # The record so far, and the score once the deal is over. The latest to be asked for last.
        self._played: dict[_Task, tuple[str, int | None]] = {}
        self._locks: WeakValueDictionary[_Task, asyncio.Lock] = WeakValueDictionary()

    async def one_more(self, deal: SingleDeal, asker: str) -> int | None:
        """None until the deal is over."""
        if await self._coach.is_compiling(deal.game):
            await asyncio.sleep(_PREPARING_SECONDS)
            return None
        task = record.write(deal.dealt()), deal.seat, deal.level
        async with self._locks.setdefault(task, asyncio.Lock()):
            text, score = self._played.get(task, (task[0], None))
            if score is None:
                work = partial(play_on, text, deal.seat, deal.level)
                text, score = await self._coach.judge(work, asker)
            self._played.pop(task, None)
            self._played[task] = text, score
        if len(self._played) > _DEALS_KEPT:
            del self._played[next(iter(self._played))]
        return score


def play_on(text: str, seat: int, others: Level, own: Level = "expert") -> tuple[str, int | None]:
    """A record with more moves, and the seat's score if they end it. It runs in a worker."""
    bots = _Bots(record.read(text, games.find), seat, own, others)
    until = time.monotonic() + _TURN_SECONDS
    bots.move()
    while not bots.match.pending.over and time.monotonic() < until:
        bots.move()
    match = bots.match
    return record.write(match), match.standing.scores[seat] if match.pending.over else None


class _Bots:
    """They take their turns, and enter races, exactly as at a fixed deal's table."""

    def __init__(self, match: Snapshot, seat: int, own: Level, others: Level) -> None:
        self.match, self._seat, self._own, self._others = match, seat, own, others
        self._dealer = Dealer.after(next(match.history()))

    def move(self) -> None:
        """One move, and then each race that follows from it."""
        pending, race = self.match.pending, self._race()
        if pending.must:
            move = self._choice(pending.must[0], entering=False)
            assert move
            self._apply(Act(pending.must[0], move))
        else:
            self._apply(Timeout())
        while (opened := self.match.pending.race) and opened.name != race:
            race = opened.name
            order = sorted(opened.seats, key=partial(fixed_lot, race))
            for seat, entry in [(seat, self._choice(seat, entering=True)) for seat in order]:
                if entry and self._race() == race:
                    self._apply(Act(seat, entry))

    def _race(self) -> str | None:
        race = self.match.pending.race
        return race.name if race else None

    def _choice(self, seat: int, entering: bool) -> Move | None:
        seen, pending = self.match.seen_by(seat), self.match.pending
        offers = tuple(offer for offer in seen.offers if (offer.race == "enters") == entering)
        if not entering and seat in pending.settled:
            return next(offers[0].moves())
        # A lone player who is dummy plays declarer's cards.
        is_own = seat in (self._seat, dict(pending.resting).get(self._seat))
        if not is_own and (claim := roster(seen.game).claim(seen)):
            return claim
        level = self._own if is_own else self._others
        return searches.choose(level, FIXED_BOT_SEED + seat, replace(seen, offers=offers))

    def _apply(self, step: Input) -> None:
        self.match, _ = self.match.apply(step)
        while wanted := self.match.pending.shuffle:
            self.match, _ = self.match.apply(self._dealer.shuffle(wanted))
