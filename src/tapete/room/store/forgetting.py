"""Deleting what is no longer wanted: old games, and players who ask for it."""

from collections.abc import Sequence

import sqlalchemy as sa

from tapete.room.players import FORMER, Player
from tapete.room.store import schema
from tapete.room.store.database import Database
from tapete.room.store.schema import devices, jobs, members, results, tables

# Few enough that no move waits long behind them.
_FORGOTTEN_AT_ONCE = 20


async def forget_before(database: Database, moment: int) -> int:
    """Delete the games and pads last used before a time, and say how many that was."""
    unused = (tables.c.updated < moment) & (tables.c.visited < moment)
    # A slow table that waits for someone is in use.
    unused &= ~sa.exists().where(jobs.c.table_id == tables.c.id, jobs.c.name == "wake")
    # A tournament's tables go with it, and never before it.
    old = sa.select(tables.c.id).where(unused, tables.c.parent.is_(None))
    found = [row.id for row in await database.read(old)]
    for first in range(0, len(found), _FORGOTTEN_AT_ONCE):
        batch = old.where(tables.c.id.in_(found[first : first + _FORGOTTEN_AT_ONCE]))
        await database.write(*_deleting([row.id for row in await database.read(batch)]))
    return len(found)


async def forget_players(database: Database, players: Sequence[Player], now: float) -> None:
    """Delete all that is theirs alone. Each log that they shared gets a job to drop their name."""
    shared, alone = await _logs_of(database, players)
    statements = _deleting(alone)
    for player in players:
        erased = {"id": player, "name": "", "deleted": True}
        first_device = {"token": player, "player": player, "id": "", "label": "", "seen": 0}
        statements += [
            database.upsert(schema.players, erased, "name", "deleted"),
            database.upsert(devices, first_device),
        ]
        for log_id in shared:
            job = {"table_id": log_id, "name": "forget", "subject": player, "due": now}
            statements.append(database.upsert(jobs, job))
    for table in (schema.kept, schema.hidden, schema.private_links, members):
        statements.append(table.delete().where(table.c.player.in_(players)))
    await database.write(
        *statements,
        devices.update().where(devices.c.player.in_(players)).values(label="", signed_out=int(now)),
        results.update().where(results.c.player.in_(players)).values(player=FORMER, name=""),
    )


async def _logs_of(database: Database, players: Sequence[Player]) -> tuple[list[str], list[str]]:
    """The logs that have these players in them: those with other people, and those without."""
    theirs = sa.union(
        *(sa.select(t.c.table_id).where(t.c.player.in_(players)) for t in (members, results))
    )
    others = sa.or_(
        *(
            sa.exists().where(t.c.table_id == tables.c.id, t.c.player.not_in([*players, FORMER]))
            for t in (members, results)
        )
    )
    is_shared = (others | tables.c.parent.is_not(None) | (tables.c.kind != "table")).label("shared")
    in_them = tables.c.id.in_(theirs) | tables.c.parent.in_(theirs)
    rows = await database.read(sa.select(tables.c.id, is_shared).where(in_them, tables.c.seq > 0))
    return [row.id for row in rows if row.shared], [row.id for row in rows if not row.shared]


def _deleting(log_ids: Sequence[str]) -> list[sa.Executable]:
    family = tables.c.id.in_(log_ids) | tables.c.parent.in_(log_ids)
    parts = (schema.entries, members, schema.hidden, results, schema.reviews, jobs)
    ids, kept = sa.select(tables.c.id).where(family), schema.kept
    return [
        *(part.delete().where(part.c.table_id.in_(ids)) for part in parts),
        kept.delete().where(kept.c.kind == "pad", kept.c.name.in_(log_ids)),
        tables.delete().where(family),
    ]
