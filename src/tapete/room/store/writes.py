"""What is appended to a log, and the statements that store a group of such writes."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from tapete.room.store.schema import members, tables

_ROWS_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class Index:
    """What lists and codes need to know of a table without replaying its log."""

    code: str | None
    summary: str
    players: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class Write:
    table_id: str
    first_seq: int
    entries: Sequence[str]
    index: Index | None
    epoch: int = 0


def execute_all(connection: sa.Connection, writes: list[Write]) -> None:
    for write in writes:
        if write.index:
            _write_index(connection, write.table_id, write.index, is_new=write.first_seq == 1)
    rows = [
        (write.table_id, write.epoch, seq, entry)
        for write in writes
        for seq, entry in enumerate(write.entries, start=write.first_seq)
    ]
    # Under another epoch the id is null, which the database refuses as it does a taken place.
    row = "((SELECT id FROM tables WHERE id = ? AND epoch = ?), ?, ?)"
    row = row if connection.dialect.paramstyle == "qmark" else row.replace("?", "%s")
    # One statement for many: row by row, the driver waits for the busy loop's lock at each.
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        batch = rows[first : first + _ROWS_AT_ONCE]
        connection.exec_driver_sql(
            f"INSERT INTO entries (table_id, seq, entry) VALUES {', '.join([row] * len(batch))}",  # noqa: S608
            tuple(value for values in batch for value in values),
        )


def _write_index(connection: sa.Connection, table_id: str, index: Index, is_new: bool) -> None:
    values = {"code": index.code, "summary": index.summary, "updated": int(time.time())}
    if is_new:
        connection.execute(tables.insert(), {"id": table_id, **values})
    else:
        connection.execute(tables.update().where(tables.c.id == table_id), values)
        connection.execute(members.delete().where(members.c.table_id == table_id))
    seated = [(seat, player) for seat, player in enumerate(index.players) if player]
    if seated:
        rows = [{"table_id": table_id, "seat": seat, "player": player} for seat, player in seated]
        connection.execute(members.insert(), rows)
