"""What the store keeps of a player: their name, house rules, lessons and pads."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter

from tapete.room import damage, words
from tapete.room.pads.summary import PadSummary
from tapete.room.players import Player
from tapete.room.players.store import KeptKind
from tapete.room.players.wire import ListedPad
from tapete.room.store import schema
from tapete.room.store.database import Database
from tapete.room.store.schema import kept, members, results, tables
from tapete.room.store.summaries import Summaries

T = TypeVar("T")


class PlayerStore:
    """A `BelongingStore`."""

    def __init__(self, database: Database) -> None:
        self._database, self._pads = database, Summaries(database, PadSummary)

    async def name_of(self, players: Sequence[Player]) -> str:
        """That of the first of them who has one. An earlier release took invisible ones."""
        query = sa.select(schema.players).where(schema.players.c.id.in_(players))
        names = {}
        for row in await self._database.read(query):
            if isinstance(row.name, str):
                names[row.id] = row.name
            else:
                damage.report("name", row.id)
        return next(filter(words.is_visible, (names.get(player, "") for player in players)), "")

    async def rename(self, players: Sequence[Player], name: str) -> None:
        row = {"id": players[0], "name": name, "deleted": False}
        await self._database.write(self._database.upsert(schema.players, row, "name"))

    async def tables_of(self, players: Sequence[Player]) -> dict[Player, set[str]]:
        """The tables, tournaments and groups in which each has a seat, a result or a place."""
        queries = (
            sa.select(t.c.player, t.c.table_id).where(t.c.player.in_(players))
            for t in (members, results)
        )
        found: dict[Player, set[str]] = {player: set() for player in players}
        for row in await self._database.read(sa.union(*queries)):
            found[row.player].add(row.table_id)
        return found

    async def count_games(self, players: Sequence[Player]) -> int:
        listed = sa.func.count(members.c.table_id.distinct())
        is_game = (tables.c.id == members.c.table_id) & (tables.c.kind != "group")
        query = sa.select(listed).where(members.c.player.in_(players), is_game)
        rows = await self._database.read(query)
        return int(rows[0][0])

    async def has_anything(self, players: Sequence[Player]) -> bool:
        found = (sa.exists().where(t.c.player.in_(players)) for t in (kept, members, results))
        return bool((await self._database.read(sa.select(sa.or_(*found))))[0][0])

    async def kept_by(
        self, players: Sequence[Player], kind: KeptKind, shape: TypeAdapter[T]
    ) -> dict[str, T]:
        query = _kept(kept.c.name, kind).where(kept.c.player.in_(players))
        return _values(await self._database.read(query), shape)

    async def history_of(
        self, players: Sequence[Player], kind: KeptKind, shape: TypeAdapter[T]
    ) -> dict[str, T]:
        query = _kept(kept.c.name, kind).where(kept.c.player.in_(players))
        return await self._database.read_long(lambda db: _values(db.execute(query), shape))

    async def kept_under(
        self, players: Sequence[Player], kind: KeptKind, name: str, shape: TypeAdapter[T]
    ) -> dict[Player, T]:
        query = _kept(kept.c.player, kind).where(kept.c.name == name, kept.c.player.in_(players))
        return _values(await self._database.read(query), shape)

    async def kept_by_all(
        self, kind: KeptKind, name: str, shape: TypeAdapter[T], most: int
    ) -> dict[Player, T]:
        query = _kept(kept.c.player, kind).where(kept.c.name == name).limit(most)
        return _values(await self._database.read(query), shape)

    async def pads_of(self, players: Sequence[Player]) -> list[ListedPad]:
        names = sa.select(kept.c.name).where(kept.c.player.in_(players), kept.c.kind == "pad")
        time = sa.cast(tables.c.updated, sa.BigInteger).label("time")
        query = sa.select(tables.c.id, time, tables.c.summary).where(tables.c.id.in_(names))
        rows = await self._database.read(query.order_by(time.desc()))
        summaries = await self._pads.of(rows)
        return [
            ListedPad(row.id, pad.game, list(pad.names), row.time)
            for row in rows
            if (pad := summaries.get(row.id))
        ]

    async def keep(self, player: Player, kind: KeptKind, name: str, value: str, now: float) -> None:
        row = {"player": player, "kind": kind, "name": name, "value": value, "updated": now}
        await self._database.write(self._database.upsert(kept, row, "value", "updated"))

    async def discard(self, players: Sequence[Player], kind: KeptKind, name: str) -> None:
        own = kept.c.player.in_(players) & (kept.c.kind == kind) & (kept.c.name == name)
        await self._database.write(kept.delete().where(own))


def _kept(key: sa.Column[Any], kind: KeptKind) -> sa.Select[*tuple[Any, ...]]:
    query = sa.select(key.label("key"), kept.c.player, kept.c.name, kept.c.value)
    return query.where(kept.c.kind == kind).order_by(kept.c.updated)


def _values(rows: Iterable[Any], shape: TypeAdapter[T]) -> dict[str, T]:
    return {
        str(row.key): value
        for row in rows
        if (value := damage.from_json(shape, row.value, "preference", (row.player, row.name)))
    }
