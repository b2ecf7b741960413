"""What groups read beside their logs: their tables, their nights and their results."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import sqlalchemy as sa

from tapete.room import damage
from tapete.room.groups.nights.summary import NightSummary
from tapete.room.groups.store import GameTally, Meetings, OpenTable, ResultRow
from tapete.room.players import Player
from tapete.room.replies import Summary
from tapete.room.store.database import Database
from tapete.room.store.schema import group_results, members, tables
from tapete.room.store.summaries import Summaries

T = TypeVar("T")

# Far more than a group may list. The rest have been abandoned.
_OPEN_TABLES_READ = 500
_UPDATED = sa.cast(tables.c.updated, sa.BigInteger).label("updated")
# A group's table or night gives up its code when it is over.
_OPEN = tables.c.code > ""


@dataclass(frozen=True, slots=True)
class _Seated:
    table_id: str
    seat: int
    player: Player


class SqlGroupStore:
    """A `GroupStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tables, self._nights = Summaries(database, Summary), Summaries(database, NightSummary)

    async def groups_of(self, players: Sequence[Player]) -> list[str]:
        own = sa.select(members.c.table_id).where(members.c.player.in_(players))
        query = sa.select(tables.c.id).where(tables.c.id.in_(own), tables.c.kind == "group")
        return [row.id for row in await self._read_long(query.order_by(_UPDATED.desc()))]

    async def open_tables(self, group: str, since: int) -> list[OpenTable]:
        query = _children(group, "table", _UPDATED, tables.c.turn).where(_OPEN, since <= _UPDATED)
        query = query.order_by(_UPDATED.desc(), tables.c.id).limit(_OPEN_TABLES_READ)
        if not (rows := await self._database.read(query)):
            return []
        summaries = await self._tables.of(rows)
        seats = sa.select(members).where(members.c.table_id.in_(summaries))
        players: dict[str, dict[int, Player]] = {table: {} for table in summaries}
        for one in _readable(_Seated, await self._database.read(seats), group):
            players[one.table_id][one.seat] = one.player
        return [
            OpenTable(row.id, row.updated, summaries[row.id], players[row.id], _seats(row.turn))
            for row in rows
            if row.id in summaries
        ]

    async def tables_with(self, group: str, player: Player) -> list[str]:
        seated = sa.exists().where(members.c.table_id == tables.c.id, members.c.player == player)
        rows = await self._database.read(_children(group, "table").where(_OPEN, seated))
        return [row.id for row in rows]

    async def open_nights(self, group: str) -> dict[str, NightSummary]:
        rows = await self._database.read(_children(group, "night").where(_OPEN))
        return await self._nights.of(rows)

    async def open_classes(self, group: str) -> dict[str, Summary]:
        rows = await self._database.read(_children(group, "class").where(_OPEN))
        return await self._tables.of(rows)

    async def past_nights(self, group: str, season: int) -> dict[str, NightSummary]:
        rows = await self._read_long(_children(group, "night").where(tables.c.code.is_(None)))
        nights = await self._nights.of(rows)
        return {night: one for night, one in nights.items() if one.season == season}

    async def versions(self, pads: Sequence[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, tables.c.seq).where(tables.c.id.in_(pads))
        return {row.id: row.seq for row in await self._database.read(query)} if pads else {}

    async def tallies(self, group: str, season: int) -> list[GameTally]:
        own = group_results.c
        query = sa.select(
            *(own.game, own.member, sa.func.count().label("played")),
            *(sa.func.sum(own.score).label("score"), _count(own.won).label("won")),
        ).where(_of_season(own, group, season))
        rows = await self._read_long(query.group_by(own.member, own.game))
        return _readable(GameTally, rows, group)

    async def meetings(self, group: str, season: int, numbers: Sequence[int]) -> list[Meetings]:
        own, other = group_results.c, group_results.alias("other").c
        partners = sa.type_coerce(own.side == other.side, sa.Boolean).label("partners")
        query = sa.select(
            *(own.game, other.member, partners, sa.func.count().label("played")),
            _count(own.score > other.score).label("ahead"),
            _count(own.score < other.score).label("behind"),
            _count(own.won).label("won"),
        ).where(
            *(_of_season(own, group, season), own.member.in_(numbers)),
            *(_of_season(other, group, season), other.member.not_in(numbers)),
            other.source == own.source,
        )
        rows = await self._read_long(query.group_by(own.game, other.member, partners))
        return _readable(Meetings, rows, group)

    async def results(self, group: str, season: int) -> list[ResultRow]:
        own = group_results.c
        query = sa.select(group_results).where(_of_season(own, group, season))
        query = query.order_by(own.ended, own.source, own.seat)
        return await self._database.read_long(
            lambda connection: _readable(ResultRow, connection.execute(query).all(), group)
        )

    async def _read_long(self, query: sa.Executable) -> Sequence[Any]:
        return await self._database.read_long(lambda connection: connection.execute(query).all())


def _children(group: str, kind: str, *more: Any) -> sa.Select[*tuple[Any, ...]]:
    query = sa.select(tables.c.id, tables.c.summary, *more)
    return query.where(tables.c.parent == group, tables.c.kind == kind)


def _of_season(columns: Any, group: str, season: int) -> sa.ColumnElement[bool]:
    return sa.and_(columns.group_id == group, columns.season == season)


def _count(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    return sa.func.count(sa.case((condition, 1)))


def _readable(shape: type[T], rows: Sequence[Any], group: str) -> list[T]:
    return [one for row in rows if (one := damage.from_row(shape, row, "result", group))]


def _seats(turn: object) -> list[int]:
    return [int(seat) for seat in str(turn).split() if seat.isdecimal()]
