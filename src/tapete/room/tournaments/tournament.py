"""A tournament in memory. Each board at each table is an ordinary table, with its own log."""

from collections.abc import Callable, Sequence
from functools import partial

from tapete.core import record
from tapete.core.snapshot import Snapshot
from tapete.room.errors import Refusal
from tapete.room.ids import board_table_id
from tapete.room.logs.actor import Watcher
from tapete.room.logs.published import Published
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Job
from tapete.room.players import Player
from tapete.room.results.result import MATCH, Result, ResultStore
from tapete.room.tables import seating, writes
from tapete.room.tables.policy import TOURNAMENT
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table
from tapete.room.tournaments import actions, admission, fold, log
from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.state import TournamentState
from tapete.room.tournaments.writes import write_for

# The tournament as some players may see it, from its id, its code and its state.
Describe = Callable[[str, str | None, TournamentState, Sequence[Player]], object]


class Tournament(Published[TournamentState]):
    def __init__(
        self,
        header: Header,
        state: TournamentState,
        services: Services,
        tables: Registry[Table, TableState],
        results: ResultStore,
        describe: Describe,
    ) -> None:
        limits = services.config.limits
        places = limits.event_tables * state.movement.seats
        # Each player may have the tournament open beside their table.
        super().__init__(header, state, services, 2 * places + limits.spectators)
        self._tables, self._results, self._describe = tables, results, describe

    def info_for(self, players: Sequence[Player]) -> object:
        return self._describe(self.id, self.code, self.state, players)

    def message_for(self, players: Sequence[Player]) -> object:
        return {"type": "event", "event": self.info_for(players)}

    def table_id(self, assignment: BoardAssignment) -> str:
        return board_table_id(self.id, assignment.table, assignment.board)

    async def act(self, players: Sequence[Player], action: actions.Action) -> None:
        limits = self._services.config.limits
        await self.in_turn(
            lambda: self._commit(actions.entries(self.state, players, action, limits))
        )

    async def seat(self, table_id: str, watcher: Watcher) -> Table:
        """Let a watcher in to a table. In turn, so that no change of place can come between."""
        return await self.in_turn(partial(self._seat, table_id, watcher))

    async def enter_bots_board(self, assignment: BoardAssignment, end: Snapshot) -> None:
        async def enter() -> None:
            if assignment in self.state.unplayed and self.state.is_for_bots(assignment):
                await self._commit([self._played(assignment, end, [None] * end.rules.seats)])

        await self.in_turn(enter)

    async def run_job(self, job: Job) -> None:
        await self.in_turn(partial(self._run_job, job))

    async def _run_job(self, job: Job) -> None:
        if job.name == "forget":
            await self._commit(actions.forget(self.state, job.subject), job)
            return
        assignment, entries = admission.assignment_at(self.state, self.id, job.subject), []
        if assignment in self.state.unplayed:
            end = (await self._tables.read(job.subject)).snapshot
            results = await self._results.of_table(job.subject, MATCH)
            entries.append(self._played(assignment, end, results))
        await self._commit(entries, job)

    def _played(
        self, assignment: BoardAssignment, end: Snapshot, results: Sequence[Result | None]
    ) -> log.Played:
        return log.Played(
            table=assignment.table,
            board=assignment.board,
            result=self.state.movement.result_of(end),
            record=record.write(end),
            names=tuple(one.name if one and one.player else None for one in results),
            players=tuple(one.player if one else None for one in results),
        )

    async def _commit(self, entries: Sequence[log.Entry], job: Job | None = None) -> None:
        if not (entries or job):
            return
        before, after = self.state, fold.after(self.state, entries)
        done = [job] if job else []
        await self._adopt(after, write_for(self.id, before, after, entries, self.epoch, done))
        for assignment in before.unplayed:
            table = self._tables.find(self.table_id(assignment))
            if table is None or table.state.phase == "over":
                continue
            reseated = after.seats_at(assignment) != before.seats_at(assignment)
            if reseated or assignment not in after.unplayed:
                # Its watchers reconnect, and so are admitted afresh.
                table.close()

    async def _seat(self, table_id: str, watcher: Watcher) -> Table:
        state = self.state
        assignment = admission.assignment_at(state, self.id, table_id)
        seated = admission.admit(state, assignment, watcher.players)
        in_play, header = (
            admission.is_in_play(state, assignment),
            await self._tables.header(table_id),
        )
        if not header.seq:
            if not (seated and in_play and state.is_ready(assignment)):
                raise Refusal("board-not-in-play")
            await self._deal(assignment, header)
        table = await self._tables.claim(table_id)
        if table.state.phase != "over":
            if not in_play:
                raise Refusal("board-not-in-play")
            await table.reseat(state.seats_at(assignment))
        await table.join(watcher)
        return table

    async def _deal(self, assignment: BoardAssignment, header: Header) -> None:
        opened, seats = self.state.opened, self.state.seats_at(assignment)
        rules, pack = self.state.opening(assignment)
        host = next(seat.player for seat in seats if seat.player)
        policy = TOURNAMENT.model_copy(update={"known_cards": opened.known_cards})
        change = seating.open_table(rules, opened.settings, host, seats, policy, self.id).play(pack)
        wall = self._services.clock.wall()
        write = writes.write_for(header.id, None, change.state, change.entries, wall)
        await self._services.store.append(write)
