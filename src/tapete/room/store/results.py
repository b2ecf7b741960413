"""Reading results back. They are written with a table's entries, in `commits.py`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from tapete.room import damage
from tapete.room.errors import Refusal
from tapete.room.players import FORMER, Player
from tapete.room.results.result import History, SeatResult
from tapete.room.store.database import Database
from tapete.room.store.history import histories_of
from tapete.room.store.schema import players, results


class SqlResultStore:
    """A `ResultStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_table(self, table_id: str, deal: int) -> list[SeatResult]:
        found = (await self.of_tables([table_id], deal)).get(table_id, [])
        if found is None:
            raise Refusal("result-unreadable")
        return found

    async def of_tables(
        self, table_ids: Sequence[str], deal: int
    ) -> dict[str, list[SeatResult] | None]:
        """By table. None stands for one that has a damaged result."""
        query = (
            sa.select(results, players.c.deleted)
            .outerjoin(players, players.c.id == results.c.player)
            .where(results.c.table_id.in_(table_ids), results.c.deal == deal)
            .order_by(results.c.table_id, results.c.seat)
        )
        found = defaultdict(list)
        for row in await self._database.read(query):
            found[row.table_id].append(row)
        return {table_id: _results(rows) for table_id, rows in found.items()}

    async def histories_of(
        self, players: Sequence[Player], matches: int, deals: int
    ) -> dict[str, History]:
        return await self._database.read_long(partial(histories_of, players, matches, deals))


def _results(rows: Sequence[Any]) -> list[SeatResult] | None:
    found = []
    for row in rows:
        result = damage.from_row(SeatResult, row, "result", row.table_id)
        if result is None:
            return None
        found.append(replace(result, player=FORMER, name="") if row.deleted else result)
    return found
