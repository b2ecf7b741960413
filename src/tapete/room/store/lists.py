"""A player's list of games. A finished match is listed as its results have it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tapete.room.errors import Refusal
from tapete.room.players import FORMER, Player
from tapete.room.replies import Listing, Summary
from tapete.room.results.result import MATCH, SeatResult
from tapete.room.store.database import Database
from tapete.room.store.results import SqlResultStore
from tapete.room.store.schema import hidden, members, tables

_LISTED = 200
_SUMMARY = TypeAdapter(Summary)


class GameLists:
    def __init__(self, database: Database, results: SqlResultStore) -> None:
        self._database, self._results = database, results

    async def of(self, players: Sequence[Player]) -> list[Listing]:
        """Unfinished games first, and the latest first."""
        is_hidden = sa.exists().where(
            hidden.c.table_id == tables.c.id, hidden.c.player.in_(players)
        )
        seat = sa.func.min(members.c.seat).label("seat")
        rows = await self._database.read(
            sa.select(tables.c.id, seat, tables.c.updated, tables.c.summary, tables.c.turn)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player.in_(players), ~is_hidden)
            .group_by(tables.c.id)
            .order_by(tables.c.code.is_(None), tables.c.updated.desc())
            .limit(_LISTED)
        )
        found = await self._results.of_tables([row.id for row in rows], MATCH)
        ended = {table: list(own) for table, own in groupby(found, lambda one: one.table_id)}
        return [_listing(row, ended.get(row.id)) for row in rows]

    async def hide(self, table_id: str, players: Sequence[Player], is_hidden: bool) -> None:
        """Take a game off a list, or put it back. Its seats and results stay as they are."""
        own = (members.c.table_id == table_id) & members.c.player.in_(players)
        rows = await self._database.read(sa.select(members.c.player).where(own))
        if not rows:
            raise Refusal("not-seated")
        if is_hidden:
            row = {"table_id": table_id, "player": rows[0].player}
            await self._database.write(self._database.upsert(hidden, row))
        else:
            theirs = (hidden.c.table_id == table_id) & hidden.c.player.in_(players)
            await self._database.write(hidden.delete().where(theirs))


def _listing(row: Any, results: list[SeatResult] | None) -> Listing:
    summary = _SUMMARY.validate_json(row.summary)
    if results:
        summary = replace(
            summary,
            names=tuple(one.name if one.player else None for one in results),
            scores=tuple(one.points for one in results),
            winners=tuple(one.seat for one in results if one.won),
            former=tuple(one.seat for one in results if one.player == FORMER),
            practice=any(one.known_cards for one in results),
        )
    return Listing(row.id, row.seat, row.updated, summary, str(row.seat) in row.turn.split())
