"""A tournament in memory. Each board at each table is an ordinary table, with its own log."""

from collections.abc import Callable, Sequence
from functools import partial

from tapete.core import record
from tapete.core.snapshot import Snapshot
from tapete.room.clock import Alarm
from tapete.room.ids import board_table_id
from tapete.room.logs.actor import Watcher
from tapete.room.logs.published import Published
from tapete.room.logs.registry import Registry
from tapete.room.logs.services import Services
from tapete.room.logs.store import Header, Job, Write
from tapete.room.players import Player
from tapete.room.results.result import MATCH, ResultStore, SeatResult
from tapete.room.tables import seating
from tapete.room.tables.creating import begin_board
from tapete.room.tables.policy import TOURNAMENT
from tapete.room.tables.state import TableState
from tapete.room.tables.table import Table
from tapete.room.tournaments import actions, admission, fold, log, pace
from tapete.room.tournaments.attendance import Attendance
from tapete.room.tournaments.log import BoardAssignment
from tapete.room.tournaments.news import news
from tapete.room.tournaments.requests import PlaceBot
from tapete.room.tournaments.state import TournamentState
from tapete.room.tournaments.writes import write_for

# The tournament as some players may see it, from its id, code, state and absent slots.
Describe = Callable[[str, str | None, TournamentState, Sequence[Player], Sequence[int]], object]

_ROLL_CALL_SECONDS = 3.0


class Tournament(Published[TournamentState]):
    def __init__(
        self,
        header: Header,
        state: TournamentState,
        services: Services,
        tables: Registry[Table, TableState],
        results: ResultStore,
        describe: Describe,
        on_change: Callable[["Tournament"], None],
    ) -> None:
        super().__init__(header, state, services)
        self._tables, self._results, self._describe = tables, results, describe
        self._on_change, self._attendance = on_change, Attendance()
        self._roll_call: Alarm | None = None

    def describing(self, players: Sequence[Player]) -> Callable[[], object]:
        absent = self._absent(players) if self.state.director in players else ()
        return partial(self._describe, self.id, self.code, self.state, players, absent)

    def news(self, shown: object, before: object | None) -> str | None:
        return news(shown, before)

    def has_place(self, players: Sequence[Player]) -> bool:
        return not self.state.insiders.isdisjoint(players)

    def table_id(self, assignment: BoardAssignment) -> str:
        return board_table_id(self.id, assignment.table, assignment.board)

    async def join(self, watcher: Watcher) -> None:
        await super().join(watcher)
        if self._roll_call is None:
            self._plan_roll_call()

    def close(self) -> None:
        super().close()
        if self._roll_call:
            self._roll_call.cancel()

    async def act(self, players: Sequence[Player], action: actions.Action) -> None:
        limits = self._services.config.limits
        if isinstance(action, PlaceBot):
            self._services.config.require_outside_bot(action.outside)
        await self.in_turn(
            lambda: self._commit(actions.entries(self.state, players, action, limits))
        )

    async def seat(self, table_id: str, watcher: Watcher) -> Table:
        """Let a watcher in to a table. In turn, so that no change of place can come between."""
        return await self.in_turn(partial(self._seat, table_id, watcher))

    async def enter_bots_board(self, assignment: BoardAssignment, end: Snapshot) -> None:
        async def enter() -> None:
            if assignment in pace.due_for_bots(self.state):
                await self._commit([self._played(assignment, end, [None] * end.rules.seats)])

        await self.in_turn(enter)

    async def run_job(self, job: Job) -> None:
        await self.in_turn(partial(self._run_job, job))

    def _absent(self, reader: Sequence[Player] = ()) -> Sequence[int]:
        tables = (self._tables.find(self.table_id(one)) for one in self.state.assignments)
        pages = [one for actor in (self, *tables) if actor for one in actor.watchers.values()]
        here = [*reader, *(player for page in pages for player in page.players)]
        return self._attendance.absent(self.state, here, self._services.clock.now())

    def _plan_roll_call(self) -> None:
        clock, wanted = self._services.clock, self.watchers and self.state.phase != "over"
        due = clock.now() + _ROLL_CALL_SECONDS
        self._roll_call = clock.at(due, self._call_roll) if wanted else None

    async def _call_roll(self) -> None:
        """Coming and going changes no log, so the director is told of it from here."""
        self._plan_roll_call()
        for page in [one for one in self.watchers.values() if self.state.director in one.players]:
            await self._tell(page)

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
        self, assignment: BoardAssignment, end: Snapshot, results: Sequence[SeatResult | None]
    ) -> log.Played:
        return log.Played(
            table=assignment.table,
            board=assignment.board,
            result=self.state.movement.result_of(end),
            record=record.write(end),
            names=tuple(one.name if one and one.player else None for one in results),
            players=tuple(one.player if one else None for one in results),
            at=int(self._services.clock.wall()),
        )

    async def _commit(self, entries: Sequence[log.Entry], job: Job | None = None) -> None:
        if not (entries or job):
            return
        entries = actions.with_latest_scoring(self.state, entries)
        before, done = self.state, [job] if job else []

        def work_out() -> tuple[TournamentState, Write]:
            after = fold.after(before, entries)
            return after, write_for(self.id, before, after, entries, self.epoch, done)

        after, write = await self._services.clock.offload(work_out, self.id)
        await self._adopt(after, write)
        for assignment in before.unplayed:
            table = self._tables.find(self.table_id(assignment))
            if table is None or table.state.phase == "over":
                continue
            reseated = after.seats_at(assignment) != before.seats_at(assignment)
            if reseated or assignment not in after.unplayed:
                # Its watchers reconnect, and so are admitted afresh.
                table.close()
        self._on_change(self)

    async def _seat(self, table_id: str, watcher: Watcher) -> Table:
        state = self.state
        assignment = admission.assignment_at(state, self.id, table_id)
        seated = admission.admit(state, assignment, watcher.players)
        in_play, header = (
            admission.is_in_play(state, assignment),
            await self._tables.header(table_id),
        )
        if not header.seq:
            if not (seated and in_play and pace.is_ready(state, assignment)):
                raise admission.refusal("board-not-in-play", state, assignment, watcher.players)
            await self._deal(assignment, header)
        table = await self._tables.claim(table_id)
        if table.state.phase != "over":
            if not in_play:
                raise admission.refusal("board-not-in-play", state, assignment, watcher.players)
            await table.reseat(state.seats_at(assignment))
        await table.join(watcher)
        return table

    async def _deal(self, assignment: BoardAssignment, header: Header) -> None:
        opened, seats = self.state.opened, self.state.seats_at(assignment)
        rules, pack = self.state.opening(assignment)
        host = next(seat.player for seat in seats if seat.player)
        policy = TOURNAMENT.model_copy(update={"known_cards": opened.known_cards})
        change = seating.open_table(rules, opened.settings, host, seats, policy, self.id).play(pack)
        await begin_board(self._services, header.id, change)
