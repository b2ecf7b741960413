"""What the store keeps of reviews."""

from collections.abc import Sequence
from dataclasses import asdict

import sqlalchemy as sa

from tapete.room.players import Player
from tapete.room.reviews.store import StoredReview
from tapete.room.reviews.wire import SeatDeal
from tapete.room.store.database import Database
from tapete.room.store.schema import results, reviews


class SqlReviewStore:
    """A `ReviewStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def verdicts(self, name: SeatDeal, edition: str) -> str | None:
        wanted = (reviews.c.table_id == name.table) & (reviews.c.deal == name.deal)
        wanted &= (reviews.c.seat == name.seat) & (reviews.c.edition == edition)
        rows = await self._database.read(sa.select(reviews.c.verdicts).where(wanted))
        return rows[0].verdicts if rows else None

    async def save(self, name: SeatDeal, review: StoredReview) -> None:
        key = {"table_id": name.table, "deal": name.deal, "seat": name.seat}
        values = asdict(review)
        changed = ("edition", "verdicts") if review.mistakes is None else values
        await self._database.write(self._database.upsert(reviews, key | values, *changed))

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
        same = [reviews.c[name] == results.c[name] for name in ("table_id", "deal", "seat")]
        query = (
            sa.select(reviews.c.table_id, reviews.c.deal, reviews.c.seat, reviews.c.mistakes)
            .join_from(reviews, results, sa.and_(*same))
            .where(results.c.player.in_(players), results.c.game == game)
            .where(reviews.c.mistakes.is_not(None), ~results.c.known_cards)
            .order_by(results.c.ended.desc(), results.c.deal.desc())
            .limit(most)
        )
        rows = await self._database.read_long(lambda connection: connection.execute(query).all())
        return {SeatDeal(row.table_id, row.deal, row.seat): row.mistakes for row in rows}
