"""The summaries by which lists show logs. One that is damaged is worked out again."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter

from tapete.games import GAMES
from tapete.room import damage
from tapete.room.errors import Refusal
from tapete.room.store.database import Database
from tapete.room.store.folding import fold
from tapete.room.store.logs import entries_of
from tapete.room.store.schema import tables


class _OfGame(Protocol):
    @property
    def game(self) -> str: ...


S = TypeVar("S", bound=_OfGame)


class Summaries(Generic[S]):
    def __init__(self, database: Database, shape: type[S]) -> None:
        self._database, self._shape = database, TypeAdapter(shape)
        # The logs that are damaged too, and so are not worth reading for every list.
        self._unreadable: set[str] = set()

    async def of(self, rows: Sequence[Any]) -> dict[str, S]:
        """By id, from rows with an id and a summary. A log that cannot be read is left out."""
        found = {}
        for row in rows:
            if summary := self._read(row.id, row.summary) or await self._mend(row.id):
                found[row.id] = summary
        return found

    def _read(self, log_id: str, text: str) -> S | None:
        summary = damage.from_json(self._shape, text, "summary", log_id)
        if summary and summary.game in GAMES:
            return summary
        damage.report("summary", log_id)
        return None

    async def _mend(self, log_id: str) -> S | None:
        if log_id in self._unreadable:
            return None
        try:
            seq, text = await self._database.read_long(partial(_from_log, log_id))
            if text is None:
                self._unreadable.add(log_id)
                return None
            unchanged = (tables.c.id == log_id) & (tables.c.seq == seq)
            await self._database.write(tables.update().where(unchanged).values(summary=text))
        except Refusal:
            return None
        return self._read(log_id, text)


def _from_log(log_id: str, connection: sa.Connection) -> tuple[int, str | None]:
    kind = connection.scalar(sa.select(tables.c.kind).where(tables.c.id == log_id))
    lines = connection.execute(entries_of(log_id)).scalars().all()
    folded = fold(log_id, str(kind), lines, 0)
    return len(lines), folded[0].summary if folded else None
