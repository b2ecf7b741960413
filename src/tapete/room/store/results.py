"""Reading results back. They are written with a table's entries, in `commits.py`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from tapete.room import damage
from tapete.room.errors import Refusal
from tapete.room.players import FORMER, Player
from tapete.room.results.result import MATCH, History, SeatResult
from tapete.room.store.database import Database
from tapete.room.store.history import histories_of
from tapete.room.store.schema import players, results


class SqlResultStore:
    """A `ResultStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_table(self, table_id: str, deal: int) -> list[SeatResult]:
        found = _results(await self._database.read(_query([table_id], deal)))
        if found is None:
            raise Refusal("result-unreadable")
        return found

    async def histories_of(
        self, players: Sequence[Player], matches: int, deals: int
    ) -> dict[str, History]:
        return await self._database.read_long(partial(histories_of, players, matches, deals))


def of_matches(
    connection: sa.Connection, table_ids: Sequence[str]
) -> dict[str, list[SeatResult] | None]:
    """By table. None stands for one that has a damaged result."""
    rows = connection.execute(_query(table_ids, MATCH)).all()
    return {table: _results(list(own)) for table, own in groupby(rows, lambda row: row.table_id)}


def _query(table_ids: Sequence[str], deal: int) -> sa.Executable:
    return (
        sa.select(results, players.c.deleted)
        .outerjoin(players, players.c.id == results.c.player)
        .where(results.c.table_id.in_(table_ids), results.c.deal == deal)
        .order_by(results.c.table_id, results.c.seat)
    )


def _results(rows: Sequence[Any]) -> list[SeatResult] | None:
    found = []
    for row in rows:
        result = damage.from_row(SeatResult, row, "result", row.table_id)
        if result is None:
            return None
        found.append(replace(result, player=FORMER, name="") if row.deleted else result)
    return found
