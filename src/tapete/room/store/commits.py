"""The statements that store a group of writes.

Each covers many rows. Row by row, the driver would wait at each for the busy event loop to let
go of the interpreter.
"""

from collections.abc import Sequence
from dataclasses import astuple, fields
from operator import attrgetter

import sqlalchemy as sa

from tapete.room.logs.store import Conflict, Notice, Write
from tapete.room.players import FORMER
from tapete.room.results.members import GroupResult
from tapete.room.results.result import SeatResult
from tapete.room.store.schema import entries, group_results, jobs, members, notices, results

_ROWS_AT_ONCE = 200
_RESULT_ROW = attrgetter(*(field.name for field in fields(SeatResult)))
_NOTICE_ROW = attrgetter(*(field.name for field in fields(Notice)))

# Both databases call the columns of a VALUES list column1, column2 and so on.
_ADVANCE = """
UPDATE tables SET
    seq = new.column4,
    updated = new.column5,
    turn = new.column6,
    deadline = CAST(new.column7 AS DOUBLE PRECISION),
    summary = COALESCE(new.column8, tables.summary),
    code = CASE WHEN new.column9 THEN NULL ELSE tables.code END
FROM (VALUES {}) AS new
WHERE tables.id = new.column1 AND tables.epoch = new.column2 AND tables.seq = new.column3
"""

_KEEP = "INSERT INTO kept (player, kind, name, value, updated) VALUES {} ON CONFLICT DO NOTHING"

_Row = Sequence[object]


def store_writes(connection: sa.Connection, writes: Sequence[Write], now: int) -> None:
    """Raises `Conflict` if any is under an old epoch, or does not follow its log's last entry."""
    headers = [
        (
            *(write.log_id, write.epoch, write.seq - len(write.entries), write.seq, now),
            *(" ".join(map(str, write.turn)), write.deadline, write.summary, write.over),
        )
        for write in writes
    ]
    if _run(connection, _ADVANCE, headers) != len(writes):
        raise Conflict("table-changed")
    lines = [
        (write.log_id, seq, entry)
        for write in writes
        for seq, entry in enumerate(write.entries, start=write.seq - len(write.entries) + 1)
    ]
    _insert(connection, entries, lines)
    _insert(connection, results, [_RESULT_ROW(one) for write in writes for one in write.results])
    _store_members(connection, [write for write in writes if write.members is not None])
    _store_jobs(connection, writes)
    _run(connection, _KEEP, [astuple(one) for write in writes for one in write.kept])
    for write in writes:
        _store_notices(connection, write)
        _store_children(connection, write, now)
        for result in write.group_results:
            _store_group_result(connection, result)


def _store_members(connection: sa.Connection, writes: Sequence[Write]) -> None:
    if writes:
        changed = [write.log_id for write in writes]
        connection.execute(members.delete().where(members.c.table_id.in_(changed)))
        rows = [
            (write.log_id, seat, player)
            for write in writes
            for seat, player in enumerate(write.members or ())
            if player
        ]
        _insert(connection, members, rows)


def _store_jobs(connection: sa.Connection, writes: Sequence[Write]) -> None:
    due = [job for write in writes for job in write.jobs]
    done = [job for write in writes for job in write.jobs_done]
    if keys := [(job.log_id, job.name, job.subject) for job in (*due, *done)]:
        key = sa.tuple_(jobs.c.table_id, jobs.c.name, jobs.c.subject)
        # The first condition is the one that SQLite can look up.
        listed = jobs.c.table_id.in_([log_id for log_id, _, _ in keys]) & key.in_(keys)
        connection.execute(jobs.delete().where(listed))
    _insert(connection, jobs, [(job.log_id, job.name, job.subject, job.due) for job in due])
    for job in done:
        if job.name == "forget":
            # A deal may have ended between the player's deletion and this job.
            theirs = (results.c.table_id == job.log_id) & (results.c.player == job.subject)
            connection.execute(results.update().where(theirs).values(player=FORMER, name=""))


def _store_notices(connection: sa.Connection, write: Write) -> None:
    if write.notices or write.notices_withdrawn:
        new = {(notice.player, notice.kind): notice for notice in write.notices}
        replaced = sa.tuple_(notices.c.player, notices.c.kind).in_(list(new))
        old = replaced | notices.c.player.in_(write.notices_withdrawn)
        connection.execute(notices.delete().where(notices.c.table_id == write.log_id, old))
        _insert(connection, notices, [(write.log_id, *_NOTICE_ROW(one)) for one in new.values()])


def _store_group_result(connection: sa.Connection, result: GroupResult) -> None:
    key, own = (result.group, result.season, result.source), group_results.c
    same = sa.tuple_(own.group_id, own.season, own.source) == key
    connection.execute(group_results.delete().where(same))
    rows = [(*key, *astuple(one), result.game, result.ended) for one in result.members]
    _insert(connection, group_results, rows)


def _store_children(connection: sa.Connection, write: Write, now: int) -> None:
    statement = "INSERT INTO tables (id, parent, updated, summary) VALUES {}"
    _run(connection, statement, [(child, write.log_id, now, "") for child in write.children])


def _insert(connection: sa.Connection, table: sa.Table, rows: Sequence[_Row]) -> None:
    if rows:
        names = ", ".join(table.columns.keys())
        _run(connection, f"INSERT INTO {table.name} ({names}) VALUES {{}}", rows)  # noqa: S608


def _run(connection: sa.Connection, statement: str, rows: Sequence[_Row]) -> int:
    """Fills a statement's `{}` with rows of parameters. Returns how many rows it changed."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    changed = 0
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        batch = rows[first : first + _ROWS_AT_ONCE]
        marks = ", ".join([f"({', '.join([mark] * len(batch[0]))})"] * len(batch))
        values = tuple(value for row in batch for value in row)
        changed += connection.exec_driver_sql(statement.format(marks), values).rowcount
    return changed
