"""The jobs that have fallen due, and the time that the room was down."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from tapete.room.logs.store import Job, Kind
from tapete.room.store.database import Database
from tapete.room.store.schema import jobs, tables, uptime

_JOBS_AT_ONCE = 100


@dataclass(frozen=True, slots=True)
class DueJob:
    job: Job
    kind: Kind


class JobStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: float) -> Sequence[DueJob]:
        query = sa.select(jobs, tables.c.kind).join(tables, tables.c.id == jobs.c.table_id)
        query = query.where(jobs.c.due <= now).order_by(jobs.c.due).limit(_JOBS_AT_ONCE)
        return [DueJob(Job(*row[:-1]), row.kind) for row in await self._database.read(query)]

    async def postpone(self, job: Job, until: float) -> None:
        """Does nothing to a job that has been done, or stored anew, since it was read."""
        same = (jobs.c.table_id == job.log_id) & (jobs.c.name == job.name)
        same &= (jobs.c.subject == job.subject) & (jobs.c.due == job.due)
        await self._database.write(jobs.update().where(same).values(due=until))

    async def note_alive(self, now: float, shortest_outage: float) -> None:
        """If no process has done this for so long, every deadline moves on by the time lost."""

        def note(connection: sa.Connection) -> None:
            # The update locks the row, so that two processes cannot both make up for one outage.
            connection.execute(uptime.update().values(alive=uptime.c.alive))
            lost = now - connection.execute(sa.select(uptime.c.alive)).scalar_one()
            if lost > 0:
                connection.execute(uptime.update().values(alive=now))
            if lost > shortest_outage:
                clocks = jobs.update().where(jobs.c.name == "wake")
                connection.execute(clocks.values(due=jobs.c.due + lost))
                timed = tables.update().where(tables.c.deadline.is_not(None))
                connection.execute(timed.values(deadline=tables.c.deadline + lost))

        await self._database.transact(note)
