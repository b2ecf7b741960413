"""A player's one attempt at each fixed deal: its table, its result, and the streak of days."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import TypeAdapter

from tapete.core.days import Day
from tapete.core.shuffling import Dealer
from tapete.games import daily
from tapete.room import ids, replies
from tapete.room.daily import wire
from tapete.room.daily.deal import SingleDeal
from tapete.room.daily.streaks import Streak, streak_of
from tapete.room.errors import Refusal
from tapete.room.logs.services import Services
from tapete.room.players import Player
from tapete.room.players.store import BelongingStore
from tapete.room.reviews.wire import SeatDeal
from tapete.room.tables import log, seating
from tapete.room.tables.fixed import Played
from tapete.room.tables.state import TableState
from tapete.room.tables.writes import write_for

_DAY_SECONDS = 86_400
_EARLIER_LISTED = 40
_PLAYED, _TABLE_ID = TypeAdapter(Played), TypeAdapter(str)

Accuracies = Callable[[Sequence[SeatDeal]], Awaitable[Mapping[SeatDeal, float]]]


class Attempts:
    def __init__(self, services: Services, store: BelongingStore, accuracies: Accuracies) -> None:
        self.services, self.store, self._accuracies = services, store, accuracies

    @property
    def day(self) -> Day:
        return datetime.fromtimestamp(self.services.clock.wall(), UTC).date()

    async def today(self, players: Sequence[Player]) -> wire.Today:
        day, left = self.day, _DAY_SECONDS - self.services.clock.wall() % _DAY_SECONDS
        history = await self.store.history_of(players, "played", _PLAYED)
        keys = {SingleDeal.of_day(game, day).key: game for game in daily.RULES}
        earlier = [key for key in reversed(history) if key not in keys][:_EARLIER_LISTED]
        shown = {key: history[key] for key in (*keys, *earlier) if key in history}
        accuracies = await self._accuracies(list(map(studied, shown.values())))
        listed = {
            key: wire.ListedDeal(
                key, one.game, one.day, one.score, one.expert, accuracies.get(studied(one))
            )
            for key, one in shown.items()
        }
        deals = [
            listed.get(key)
            or wire.ListedDeal(key, game, day, table=await self.table_of(players, key))
            for key, game in keys.items()
        ]
        return wire.Today(day, left, _streak(history, day), deals, [listed[k] for k in earlier])

    async def streak(self, players: Sequence[Player]) -> Streak:
        return _streak(await self.store.history_of(players, "played", _PLAYED), self.day)

    async def begin_daily(
        self, players: Sequence[Player], game: str, wanted: wire.Begin
    ) -> wire.Begun:
        day = self.day
        return await self.begin(players, SingleDeal.of_day(game, day), day, wanted)

    async def begin(
        self, players: Sequence[Player], deal: SingleDeal, day: Day | None, wanted: wire.Begin
    ) -> wire.Begun:
        """However often it is asked, and by whichever process, a player gets one table."""
        key, player = deal.key, players[0]
        if await self.played(players, key):
            return wire.Begun(key, None)
        if table_id := await self.table_of(players, key):
            return wire.Begun(key, table_id)
        # A timed race would go by the player's connection, and by the bots' random delays.
        settings = log.Settings(speed=wanted.speed, level=deal.level, untimed_races=True)
        own = log.Seat(player=player, name=await self.store.name_of(players))
        change = seating.open_table(
            deal.opening, settings, player, [log.Seat()] * deal.seat + [own]
        )
        seating.start(change.add(log.FixedDeal(key=key, day=day)), Dealer(stacked={1: deal.pack}))
        table_id, wall = ids.derived_id(f"fixed/{player}/{key}"), self.services.clock.wall()
        write = write_for(table_id, None, change.state, change.entries, wall)
        return wire.Begun(key, await self.services.store.create("table", lambda _: write, table_id))

    async def table_of(self, players: Sequence[Player], key: str) -> str | None:
        """Where they have begun the deal, unless the room has forgotten that table."""
        for table_id in (await self.store.kept_under(players, "begun", key, _TABLE_ID)).values():
            if await self.services.store.header(table_id):
                return table_id
        return None

    async def played(self, players: Sequence[Player], key: str) -> Played | None:
        return next(iter((await self.played_by(players, key)).values()), None)

    async def played_by(self, players: Sequence[Player], key: str) -> dict[Player, Played]:
        return await self.store.kept_under(players, "played", key, _PLAYED)

    async def keep(self, players: Sequence[Player], key: str, played: Played) -> None:
        await self.store.keep(players[0], "played", key, replies.encode(played), played.at)

    async def lines(self, named: Sequence[tuple[str, Played]]) -> list[wire.Line]:
        accuracies = await self._accuracies([studied(one) for _, one in named])
        return [
            wire.Line(
                name, one.score, accuracies.get(studied(one)), False, one.helped, one.imported
            )
            for name, one in named
        ]

    async def admit(self, table: TableState, players: Sequence[Player]) -> None:
        """A fixed deal's table is shown only to its player, and to those who have finished it."""
        fixed = table.fixed
        if fixed and table.seat_of(players) is None and not await self.played(players, fixed.key):
            raise Refusal("play-it-first")


def studied(played: Played) -> SeatDeal:
    return SeatDeal(played.table, played.deal, played.seat)


def ranked(lines: Sequence[wire.Line], lowest_wins: bool) -> list[wire.Line]:
    """The best first. Equal scores share a place, and an imported one has none."""
    sign = 1 if lowest_wins else -1
    ordered = sorted(lines, key=lambda one: (one.imported, sign * one.score, -(one.accuracy or 0)))
    scores = [line.score for line in ordered]
    return [
        line if line.imported else replace(line, place=scores.index(line.score) + 1)
        for line in ordered
    ]


def _streak(history: Mapping[str, Played], today: Day) -> Streak:
    return streak_of((one.day for one in history.values() if one.day), today)
