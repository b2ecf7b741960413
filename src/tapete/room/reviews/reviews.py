"""A review as its reader gets it. Who played, and for how many points, comes from the results."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal

from tapete.coach.review.frames import worth
from tapete.room.clock import Clock
from tapete.room.players import FORMER, Player
from tapete.room.results.result import ResultStore, SeatResult
from tapete.room.reviews import wire
from tapete.room.reviews.progress import Mistake, mistakes_of, progress_of
from tapete.room.reviews.store import ReviewStore
from tapete.room.reviews.study import Study
from tapete.room.reviews.verdicts import Coach, Verdicts
from tapete.room.tables.state import TableState

# Drawing a position takes as long as replaying this many moves.
_STEPS_PER_FRAME = 5


class Reviews:
    def __init__(
        self, store: ReviewStore, results: ResultStore, coach: Coach, clock: Clock
    ) -> None:
        self._store, self._results, self._clock = store, results, clock
        self.verdicts = Verdicts(store, coach, clock)

    async def study(
        self,
        table_id: str,
        table: TableState,
        deal: int,
        seat: int | None,
        players: Sequence[Player],
    ) -> Study:
        """With no seat, that of the reader or of whoever saved the record, or else the first."""
        if seat is None:
            own = _own_seat(await self._results.of_table(table_id, deal), players)
            seat = (table.seat_of(players) or table.imported_seat or 0) if own is None else own
        name, reader = wire.SeatDeal(table_id, deal, seat), players[0]
        return await self._clock.offload(partial(Study.of, table, name, reader), reader)

    async def review(
        self, study: Study, players: Sequence[Player], in_open_tournament: bool
    ) -> wire.Review:
        results = await self._results.of_table(study.name.table, study.name.deal)
        seated = study.table.seat_of(players) is not None
        drawing = _STEPS_PER_FRAME * len(study.deal.positions)
        return wire.Review(
            studied=study.name,
            game=study.game,
            deals=len(study.table.finished),
            # The seats of an opened record have no players, and are shown as people.
            seats=list(map(_occupant, results)),
            your_seat=_own_seat(results, players),
            frames=await self._clock.offload(study.frames, study.reader, drawing),
            points=tuple(result.points for result in results),
            worth=worth(study.deal, study.name.seat),
            judged=await self.verdicts.so_far(study),
            replayable=not in_open_tournament,
            awaited=_awaited(study.table, in_open_tournament) if seated else None,
        )

    async def accuracies(self, deals: Sequence[wire.SeatDeal]) -> Mapping[wire.SeatDeal, float]:
        """For those that have been reviewed, in idle time or for a reader. This judges nothing."""
        return await self._store.accuracies(deals)

    async def mistakes(
        self, players: Sequence[Player], game: str
    ) -> dict[wire.SeatDeal, list[Mistake]]:
        return await mistakes_of(self._store, players, game)

    async def progress(self, players: Sequence[Player]) -> list[wire.GameProgress]:
        return await progress_of(self._results, self._store, players)


def _occupant(result: SeatResult) -> wire.Occupant:
    if result.bot and result.name:
        return wire.Occupant(False, "", result.bot, False, result.name, result.stand_in)
    is_former = result.player == FORMER
    return wire.Occupant(not result.bot, result.name, result.bot, is_former, None, False)


def _own_seat(results: Sequence[SeatResult], players: Sequence[Player]) -> int | None:
    return next((result.seat for result in results if result.player in players), None)


def _awaited(table: TableState, in_open_tournament: bool) -> Literal["table", "event"] | None:
    if in_open_tournament:
        return "event"
    company = sum(seat.player is not None for seat in table.seats) > 1
    return "table" if company and table.phase != "over" else None
