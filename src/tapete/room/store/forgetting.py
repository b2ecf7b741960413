"""Deleting what is no longer wanted: old games, and players who ask for it.

What to delete is found by one long read, and is deleted in short transactions, between moves.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from tapete.room.players import FORMER, GUEST, Player
from tapete.room.store import schema
from tapete.room.store.database import Database
from tapete.room.store.schema import devices, group_results, jobs, kept, members, results, tables

# Few enough that no move waits long behind them.
_LOGS_AT_ONCE, _ENTRIES_AT_ONCE = 25, 1000

_PARTS = (schema.entries, members, schema.hidden, results, schema.reviews, jobs, schema.notices)
_OF_NOTICES = (schema.notices, schema.subscriptions)


async def forget_before(database: Database, moment: int) -> int:
    """Delete the games and pads last used before a time, and say how many that was."""
    unused = (tables.c.updated < moment) & (tables.c.visited < moment)
    # A slow table that waits for someone is in use, as are a night to come and a group of anyone.
    unused &= ~sa.exists().where(jobs.c.table_id == tables.c.id, jobs.c.name.in_(("wake", "close")))
    unused &= (tables.c.kind != "group") | ~sa.exists().where(members.c.table_id == tables.c.id)
    # The tables of a tournament, a class or a night go after it, and never before. Without it
    # nobody can reach them.
    parents = tables.alias("parents")
    has_parent = sa.exists().where(parents.c.id == tables.c.parent)
    goes_alone = tables.c.parent.is_(None) | has_parent.where(parents.c.kind == "group")
    count = await _delete_logs(database, unused & goes_alone, unused)
    await _delete_logs(database, tables.c.parent.is_not(None) & ~has_parent, sa.true())
    await _unlist_deleted_pads(database)
    return count


async def forget_players(database: Database, players: Sequence[Player], now: float) -> None:
    """Delete all that is theirs alone. Each log that they shared gets a job to drop their name."""
    theirs = sa.union(
        *(sa.select(t.c.table_id).where(t.c.player.in_(players)) for t in (members, results))
    )
    others = (
        sa.exists().where(t.c.table_id == tables.c.id, t.c.player.not_in([*players, FORMER, GUEST]))
        for t in (members, results)
    )
    alone = ~sa.or_(*others, tables.c.parent.is_not(None), tables.c.kind != "table")
    await _delete_logs(database, tables.c.id.in_(theirs) & alone, alone)
    parents = tables.alias("parents")
    has_boards = parents.c.kind.in_(("tournament", "class"))
    events = sa.select(parents.c.id).where(parents.c.id.in_(theirs), has_boards)
    shared = (tables.c.id.in_(theirs) | tables.c.parent.in_(events)) & (tables.c.seq > 0)
    statements: list[sa.Executable] = []
    for player in players:
        erased = {"id": player, "name": "", "deleted": True}
        first_device = {"token": player, "player": player, "id": "", "label": "", "seen": 0}
        job = sa.select(tables.c.id, *map(sa.literal, ("forget", player, now))).where(shared)
        is_new = ~sa.exists().where(jobs.c.table_id == tables.c.id, jobs.c.subject == player)
        statements += [
            database.upsert(schema.players, erased, "name", "deleted"),
            database.upsert(devices, first_device),
            jobs.insert().from_select(list(jobs.columns), job.where(is_new)),
        ]
    for table in (kept, schema.hidden, schema.private_links, members, *_OF_NOTICES):
        statements.append(table.delete().where(table.c.player.in_(players)))
    await database.write(
        *statements,
        devices.update().where(devices.c.player.in_(players)).values(label="", signed_out=int(now)),
        results.update().where(results.c.player.in_(players)).values(player=FORMER, name=""),
    )


async def _delete_logs(
    database: Database, wanted: sa.ColumnElement[bool], still: sa.ColumnElement[bool]
) -> int:
    """The logs that are `wanted` now, and that `still` holds for when their turn comes."""
    query = sa.select(tables.c.id, sa.cast(tables.c.seq, sa.Integer)).where(wanted)
    batches = await database.read_long(lambda connection: list(_batches(connection.execute(query))))
    return sum([await database.transact(partial(_delete, batch, still)) for batch in batches])


def _batches(logs: Iterable[Any]) -> Iterator[list[str]]:
    batch: list[str] = []
    entries = 0
    # In the order of their keys, neighbours share pages.
    for log_id, length in sorted(logs, key=lambda log: str(log[0])):
        if batch and (len(batch) == _LOGS_AT_ONCE or entries + length > _ENTRIES_AT_ONCE):
            yield batch
            batch, entries = [], 0
        batch.append(log_id)
        entries += length
    if batch:
        yield batch


def _delete(log_ids: list[str], still: sa.ColumnElement[bool], connection: sa.Connection) -> int:
    wanted = sa.select(tables.c.id).where(tables.c.id.in_(log_ids), still)
    gone = connection.scalars(wanted.with_for_update()).all()
    connection.execute(tables.delete().where(tables.c.id.in_(gone)))
    for part in _PARTS:
        connection.execute(part.delete().where(part.c.table_id.in_(gone)))
    connection.execute(group_results.delete().where(group_results.c.group_id.in_(gone)))
    return len(gone)


async def _unlist_deleted_pads(database: Database) -> None:
    stale = (kept.c.kind == "pad") & ~sa.exists().where(tables.c.id == kept.c.name)
    query = sa.select(kept.c.player).where(stale).distinct()
    found = await database.read_long(lambda connection: connection.scalars(query).all())
    for first in range(0, len(found), _LOGS_AT_ONCE):
        theirs = kept.c.player.in_(found[first : first + _LOGS_AT_ONCE])
        await database.write(kept.delete().where(theirs, stale))
