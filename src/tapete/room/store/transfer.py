"""What exports read and imports write, beside the logs' entries."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any

import sqlalchemy as sa
from msgspec import structs

from tapete.room import damage
from tapete.room.clock import Clock
from tapete.room.logs.store import Conflict
from tapete.room.players import Player
from tapete.room.results.result import SeatResult
from tapete.room.reviews.store import UNJUDGED, StoredReview
from tapete.room.reviews.wire import SeatDeal
from tapete.room.store.commits import store_writes
from tapete.room.store.database import Database
from tapete.room.store.logs import new_codes
from tapete.room.store.reviews import key_of
from tapete.room.store.schema import hidden, kept, members, results, reviews, tables
from tapete.room.transfer.store import ImportedWrite, OwnLog

_CARRIED = ("mistakes", "accuracy", "variant")


class SqlTransferStore:
    """A `TransferStore`."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def logs_of(self, players: Sequence[Player]) -> list[OwnLog]:
        return await self._database.read_long(partial(_logs_of, players))

    async def existing(self, log_ids: Sequence[str]) -> set[str]:
        query = sa.select(tables.c.id).where(tables.c.id.in_(log_ids))
        return {row.id for row in await self._database.read(query)}

    async def is_kept_by_others(self, pad_id: str, players: Sequence[Player]) -> bool:
        theirs = (kept.c.name == pad_id) & (kept.c.kind == "pad") & kept.c.player.not_in(players)
        return bool(await self._database.read(sa.select(kept.c.player).where(theirs).limit(1)))

    async def results_of(self, table_id: str) -> list[SeatResult]:
        query = sa.select(results).where(results.c.table_id == table_id)
        rows = await self._database.read(query.order_by(results.c.deal, results.c.seat))
        return [
            one for row in rows if (one := damage.from_row(SeatResult, row, "result", table_id))
        ]

    async def reviews_at(self, table_id: str) -> dict[SeatDeal, StoredReview]:
        query = sa.select(reviews.c.deal, reviews.c.seat, *(reviews.c[name] for name in _CARRIED))
        query = query.where(reviews.c.table_id == table_id, reviews.c.mistakes.is_not(None))
        return {
            SeatDeal(table_id, deal, seat): StoredReview(UNJUDGED.edition, UNJUDGED.verdicts, *rest)
            for deal, seat, *rest in await self._database.read(query)
        }

    async def add_reviews(self, added: Mapping[SeatDeal, StoredReview]) -> None:
        rows = [key_of(name) | asdict(review) for name, review in added.items()]
        await self._database.write(*(self._database.upsert(reviews, r, *_CARRIED) for r in rows))

    async def write(self, imported: ImportedWrite) -> None:
        write = imported.write
        if write.seq > len(write.entries):
            await self._database.transact(partial(_add_to, imported))
            return
        for code in new_codes() if imported.kind == "table" and not write.over else [None]:
            with suppress(Conflict):
                await self._database.transact(partial(self._begin, imported, code))
                return
        # It is the id that is taken, and not every code.
        raise Conflict("table-changed")

    def _begin(self, imported: ImportedWrite, code: str | None, connection: sa.Connection) -> None:
        log_id = imported.write.log_id
        row = {"id": log_id, "kind": imported.kind, "code": code, "summary": ""}
        # An import is a visit, or a room that forgets old games would do so at once.
        times = {"updated": imported.updated, "visited": int(self._clock.wall())}
        connection.execute(tables.insert(), row | times)
        store_writes(connection, [imported.write], imported.updated)
        if player := imported.hidden_from:
            connection.execute(
                self._database.upsert(hidden, {"table_id": log_id, "player": player})
            )


def _add_to(imported: ImportedWrite, connection: sa.Connection) -> None:
    """Raising the epoch makes whichever process holds the log let go of it."""
    own = tables.c.id == imported.write.log_id
    connection.execute(tables.update().where(own).values(epoch=tables.c.epoch + 1))
    epoch = connection.scalar(sa.select(tables.c.epoch).where(own))
    store_writes(connection, [structs.replace(imported.write, epoch=epoch or 0)], imported.updated)


def _logs_of(players: Sequence[Player], connection: sa.Connection) -> list[OwnLog]:
    def theirs(table: sa.Table, log_id: sa.Column[str], listed: int) -> sa.Select[*tuple[Any, ...]]:
        columns = log_id.label("id"), table.c.player, sa.literal(listed).label("listed")
        return sa.select(*columns).where(table.c.player.in_(players))

    own = sa.union(
        theirs(members, members.c.table_id, 1),
        theirs(results, results.c.table_id, 0),
        theirs(kept, kept.c.name, 1).where(kept.c.kind == "pad"),
    ).subquery("own")
    is_hidden = sa.exists().where(hidden.c.table_id == tables.c.id, hidden.c.player.in_(players))
    parents = tables.alias("parents")
    # A tournament or a night gives up its code when it is over, and a group has none.
    # Homework may never be ended, and a class keeps no finished board from its players.
    lets_go = parents.c.code.is_(None) | (parents.c.kind == "class")
    has_ended = sa.exists().where(parents.c.id == tables.c.parent, lets_go)
    updated = sa.cast(tables.c.updated, sa.BigInteger).label("updated")
    query = (
        sa.select(
            *(tables.c.id, tables.c.kind, sa.func.min(own.c.player).label("player"), updated),
            sa.type_coerce((sa.func.max(own.c.listed) == 1) & ~is_hidden, sa.Boolean).label(
                "listed"
            ),
        )
        .join_from(own, tables, tables.c.id == own.c.id)
        .where(tables.c.kind.in_(("table", "pad")), tables.c.parent.is_(None) | has_ended)
        .group_by(tables.c.id)
        .order_by(updated, tables.c.id)
    )
    rows = connection.execute(query).all()
    return [one for row in rows if (one := damage.from_row(OwnLog, row, "log", row.id))]
