"""What the store keeps of reviews."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

import sqlalchemy as sa

from tapete.room import damage
from tapete.room.players import FORMER, GUEST, Player
from tapete.room.results.result import MATCH
from tapete.room.reviews.store import UNJUDGED, ReviewedDeal, StoredReview
from tapete.room.reviews.wire import SeatDeal
from tapete.room.store.database import Database
from tapete.room.store.schema import results, reviews


class SqlReviewStore:
    """A `ReviewStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def verdicts(self, name: SeatDeal, edition: str) -> str | None:
        wanted = _is(name) & (reviews.c.edition == edition)
        rows = await self._database.read(sa.select(reviews.c.verdicts).where(wanted))
        return rows[0].verdicts if rows else None

    async def save(self, name: SeatDeal, review: StoredReview) -> None:
        values = asdict(review)
        changed = ("edition", "verdicts") if review.mistakes is None else values
        await self._database.write(self._database.upsert(reviews, key_of(name) | values, *changed))

    async def accuracies(self, names: Sequence[SeatDeal]) -> dict[SeatDeal, float]:
        query = sa.select(reviews.c.table_id, reviews.c.deal, reviews.c.seat, reviews.c.accuracy)
        query = query.where(reviews.c.table_id.in_({name.table for name in names}))
        found = {
            SeatDeal(row.table_id, row.deal, row.seat): row.accuracy
            for row in await self._database.read(query)
            # SQLite lets the column hold anything.
            if isinstance(row.accuracy, float)
        }
        return {name: found[name] for name in names if name in found}

    async def mistakes_of(
        self, players: Sequence[Player], game: str, most: int
    ) -> dict[SeatDeal, str]:
        query = sa.select(reviews.c.table_id, reviews.c.deal, reviews.c.seat, reviews.c.mistakes)
        rows = await self._latest(query.where(reviews.c.mistakes.is_not(None)), players, game, most)
        return {SeatDeal(row.table_id, row.deal, row.seat): row.mistakes for row in rows}

    async def reviewed_deals(
        self, players: Sequence[Player], game: str, most: int
    ) -> list[ReviewedDeal]:
        helped = (results.c.hinted | results.c.took_back).label("helped")
        query = sa.select(results.c.ended, reviews.c.variant, reviews.c.accuracy, helped)
        rows = await self._latest(query.where(reviews.c.accuracy.is_not(None)), players, game, most)
        found = (damage.from_row(ReviewedDeal, row, "review", row.ended) for row in rows)
        return list(filter(None, found))

    async def reserve(
        self, games: Sequence[str], backlog: int, now: float, until: float
    ) -> SeatDeal | None:
        query = _unreviewed(games, backlog, now)
        while rows := await self._database.read(query):
            name = SeatDeal(*rows[0])
            if await self._database.transact(partial(self._take, name, now, until)):
                return name
        return None

    async def postpone(self, name: SeatDeal, until: float) -> None:
        await self._database.write(reviews.update().where(_is(name)).values(reserved_until=until))

    def _take(self, name: SeatDeal, now: float, until: float, connection: sa.Connection) -> bool:
        """False if another process was first."""
        connection.execute(self._database.upsert(reviews, key_of(name) | asdict(UNJUDGED)))
        taking = reviews.update().where(_is(name), _is_free(now)).values(reserved_until=until)
        return connection.execute(taking).rowcount == 1

    async def _latest(
        self, query: sa.Select[*tuple[Any, ...]], players: Sequence[Player], game: str, most: int
    ) -> Sequence[Any]:
        query = (
            query.join_from(reviews, results, _is_of(results))
            .where(results.c.player.in_(players), results.c.game == game, ~results.c.known_cards)
            .order_by(results.c.ended.desc(), results.c.deal.desc())
            .limit(most)
        )
        return await self._database.read_long(lambda connection: connection.execute(query).all())


def key_of(name: SeatDeal) -> dict[str, Any]:
    return {"table_id": name.table, "deal": name.deal, "seat": name.seat}


def _is(name: SeatDeal) -> sa.ColumnElement[bool]:
    return sa.and_(*(reviews.c[column] == value for column, value in key_of(name).items()))


def _is_of(played: sa.FromClause) -> sa.ColumnElement[bool]:
    return sa.and_(*(column == played.c[column.name] for column in reviews.primary_key))


def _is_free(now: float) -> sa.ColumnElement[bool]:
    return reviews.c.variant.is_(None) & (sa.func.coalesce(reviews.c.reserved_until, 0) <= now)


def _unreviewed(games: Sequence[str], backlog: int, now: float) -> sa.Executable:
    """The backlog is read from the results, so it needs no upkeep and outlasts a restart."""
    latest = (
        sa.select(*(results.c[name] for name in ("table_id", "deal", "seat", "game", "ended")))
        .where(results.c.player.is_not(None), results.c.player.not_in((FORMER, GUEST)))
        .where(results.c.deal != MATCH, ~results.c.known_cards)
        .order_by(results.c.ended.desc())
        .limit(backlog)
        .subquery("latest")
    )
    return (
        sa.select(latest.c.table_id, latest.c.deal, latest.c.seat)
        .outerjoin_from(latest, reviews, _is_of(latest))
        .where(latest.c.game.in_(games), _is_free(now))
        .order_by(latest.c.ended.desc(), latest.c.deal.desc())
        .limit(1)
    )
