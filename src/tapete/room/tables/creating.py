"""Storing a new table."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from tapete.room import ids
from tapete.room.logs.services import Services
from tapete.room.logs.store import Job, Write
from tapete.room.tables.fold import Change
from tapete.room.tables.notices import page_of
from tapete.room.tables.writes import write_for


async def create_table(services: Services, change: Change, secret: str | None = None) -> str:
    """Returns its id. A group's table is opened only once for the same `secret`."""
    # A table that is made from a record has thousands of entries.
    writing = partial(first_write, change, services.clock.wall())
    write, grouped = await services.clock.offload(writing, change.state.host), change.state.grouped
    if grouped is None:
        return await store_table(services, write)
    chosen = ids.child_id(grouped.group, secret)
    return await services.store.create("table", partial(_named, write), chosen, grouped.group)


async def begin_board(services: Services, table_id: str, change: Change) -> None:
    """Store the start of a table whose empty log an event or a class has made."""
    wall = services.clock.wall()
    await services.store.append(write_for(table_id, None, change.state, change.entries, wall))


def first_write(change: Change, wall: float) -> Write:
    """It names no table, until `store_table` gives it one."""
    wake = [Job("", "wake", due=wall)] if change.state.is_slow else []
    return write_for("", None, change.state, change.entries, wall, jobs=wake)


async def store_table(services: Services, write: Write) -> str:
    return await services.store.create("table", partial(_named, write))


def _named(write: Write, table_id: str) -> Write:
    return structs.replace(
        write,
        log_id=table_id,
        results=[replace(result, table_id=table_id) for result in write.results],
        jobs=[replace(job, log_id=table_id) for job in write.jobs],
        notices=[replace(notice, path=page_of(table_id)) for notice in write.notices],
    )
