"""Reading results back. They are written with a table's entries, in `commits.py`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from tapete.room.players import FORMER, Player
from tapete.room.results.result import MATCH, MatchPlayed, SeatResult
from tapete.room.store.database import Database
from tapete.room.store.schema import players, results, tables

_MATCHES = 1000


class SqlResultStore:
    """A `ResultStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_table(self, table_id: str, deal: int) -> list[SeatResult]:
        return await self.of_tables([table_id], deal)

    async def of_tables(self, table_ids: Sequence[str], deal: int) -> list[SeatResult]:
        query = (
            sa.select(results, players.c.deleted)
            .outerjoin(players, players.c.id == results.c.player)
            .where(results.c.table_id.in_(table_ids), results.c.deal == deal)
            .order_by(results.c.table_id, results.c.seat)
        )
        return [_result(row) for row in await self._database.read(query)]

    async def matches_of(self, players: Sequence[Player]) -> list[MatchPlayed]:
        counted = results.c.player.in_(players) & ~results.c.known_cards
        ended = sa.func.max(results.c.ended).label("ended")
        latest = (
            sa.select(results.c.table_id, ended)
            .join(tables, tables.c.id == results.c.table_id)
            .where(counted, tables.c.parent.is_(None))
            .group_by(results.c.table_id)
            .order_by(ended.desc())
            .limit(_MATCHES)
            .subquery()
        )
        query = (
            sa.select(results)
            .join(latest, latest.c.table_id == results.c.table_id)
            .where(counted)
            .order_by(latest.c.ended.desc(), results.c.table_id, results.c.deal)
        )
        rows = await self._database.read(query)
        return [_match(list(own)) for _, own in groupby(rows, lambda row: row.table_id)]


def _result(row: Any) -> SeatResult:
    result = SeatResult(*row[:-1])
    return replace(result, player=FORMER, name="") if row.deleted else result


def _match(rows: list[Any]) -> MatchPlayed:
    whole = next((row for row in rows if row.deal == MATCH), None)
    deals = [row for row in rows if row.deal != MATCH]
    # A match's total can hold a bonus that is no deal's, but also someone else's deals.
    played_all = whole and len(deals) == deals[-1].deal
    return MatchPlayed(
        table_id=rows[0].table_id,
        game=rows[0].game,
        ended=max(row.ended for row in rows),
        deals=[(row.deal, row.seat) for row in deals],
        points=whole.points if whole and played_all else sum(row.points for row in deals),
        won=whole.won if whole else None,
    )
