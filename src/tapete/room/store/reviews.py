"""What the store keeps for reviews and progress."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa

from tapete.room.store import Store
from tapete.room.store.schema import copies, members, reviews, tables

_MATCHES = 1000


@dataclass(frozen=True, slots=True)
class Stored:
    """A row of `reviews`."""

    table_id: str
    deal: int
    seat: int
    player: str | None
    game: str
    edition: str
    verdicts: str
    mistakes: str | None


class Reviews:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def verdicts(self, table_id: str, deal: int, seat: int, edition: str) -> str | None:
        wanted = _row(table_id, deal, seat) & (reviews.c.edition == edition)
        rows = await self._store.read(sa.select(reviews.c.verdicts).where(wanted))
        return rows[0].verdicts if rows else None

    async def save(self, review: Stored) -> None:
        await self._store.write(
            reviews.delete().where(_row(review.table_id, review.deal, review.seat)),
            reviews.insert().values(asdict(review)),
            conflict="table-changed",
        )

    async def mark_as_copy(self, table_id: str) -> None:
        await self._store.write(copies.insert().values(table_id=table_id), conflict="table-changed")

    async def matches_of(self, players: Sequence[str]) -> Sequence[Any]:
        """Rows of id, seat, updated and summary, the latest first."""
        return await self._store.read(
            sa.select(tables.c.id, members.c.seat, tables.c.updated, tables.c.summary)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player.in_(players), _is_original(tables.c.id))
            .order_by(tables.c.updated.desc())
            .limit(_MATCHES)
        )

    async def whole_of(self, players: Sequence[str], game: str, most: int) -> Sequence[Any]:
        """Rows of table_id, deal, seat and mistakes, for the deals that were played last."""
        return await self._store.read(
            sa.select(reviews.c.table_id, reviews.c.deal, reviews.c.seat, reviews.c.mistakes)
            .join_from(reviews, tables, tables.c.id == reviews.c.table_id)
            .where(reviews.c.player.in_(players), reviews.c.game == game)
            .where(reviews.c.mistakes.is_not(None), _is_original(reviews.c.table_id))
            .order_by(tables.c.updated.desc(), reviews.c.deal.desc())
            .limit(most)
        )


def _row(table_id: str, deal: int, seat: int) -> sa.ColumnElement[bool]:
    return (reviews.c.table_id == table_id) & (reviews.c.deal == deal) & (reviews.c.seat == seat)


def _is_original(table_id: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    return ~sa.exists().where(copies.c.table_id == table_id)
