"""Works out the results and the lists of logs that were stored before the room kept results.

It goes in short transactions, so a room that is stopped half-way carries on at its next start.
"""

import logging
from typing import Any

import sqlalchemy as sa
from msgspec.structs import replace

from tapete.room.logs.store import Write
from tapete.room.players import Player
from tapete.room.store.commits import store_writes
from tapete.room.store.logs import entries_of
from tapete.room.store.schema import players, tables, unindexed
from tapete.room.tables import fold as table_fold
from tapete.room.tables import writes as table_writes
from tapete.room.tournaments import fold as tournament_fold
from tapete.room.tournaments import writes as tournament_writes
from tapete.room.tournaments.bridge.movements import MOVEMENT

_log = logging.getLogger(__name__)

_LOGS_AT_ONCE = 50


def index_some_logs(connection: sa.Connection) -> bool:
    """Returns whether there were any."""
    waiting = sa.select(tables).join(unindexed, unindexed.c.table_id == tables.c.id)
    # The latest first, as a player keeps the first name that is found for them.
    rows = connection.execute(waiting.order_by(tables.c.updated.desc()).limit(_LOGS_AT_ONCE)).all()
    for row in rows:
        lines = list(connection.execute(entries_of(row.id)).scalars())
        try:
            write, names = _table(row, lines) if row.kind == "table" else _tournament(row, lines)
        except Exception:
            # However a log is damaged, it must not keep the room from opening.
            _log.warning("a saved match cannot be read, and has no results")
            continue
        stored = sa.select(tables.c.id).where(tables.c.parent == row.id)
        children = set(write.children).difference(connection.execute(stored).scalars())
        # A tournament that has ended, and so has no code, has no result left to collect.
        open_parent = sa.exists().where(tables.c.id == row.parent, tables.c.code.is_not(None))
        jobs = write.jobs if write.jobs and connection.scalar(sa.select(open_parent)) else ()
        write = replace(write, epoch=row.epoch, seq=row.seq, jobs=jobs, children=sorted(children))
        store_writes(connection, [write], row.updated)
        _name_players(connection, names)
    if rows:
        done = unindexed.c.table_id.in_([row.id for row in rows])
        connection.execute(unindexed.delete().where(done))
        _log.info("stored the results of %d older matches", len(rows), extra={"event": "upgraded"})
    return bool(rows)


def _table(row: Any, lines: list[str]) -> tuple[Write, dict[Player, str]]:
    state = table_fold.replay(lines)
    write = table_writes.write_for(row.id, None, state, (), row.updated)
    return write, {seat.player: seat.name for seat in state.seats if seat.player}


def _tournament(row: Any, lines: list[str]) -> tuple[Write, dict[Player, str]]:
    # Bridge was the only game with tournaments.
    state = tournament_fold.replay({"bridge": MOVEMENT}, lines)
    return tournament_writes.write_for(row.id, None, state, ()), dict(state.names)


def _name_players(connection: sa.Connection, names: dict[Player, str]) -> None:
    known = set(
        connection.execute(sa.select(players.c.id).where(players.c.id.in_(names))).scalars()
    )
    for player, name in names.items():
        if name and player not in known:
            connection.execute(players.insert(), {"id": player, "name": name, "deleted": False})
