"""A player's puzzles. The room and the app both serve them through this."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from tapete.bots.strategy import WAIT
from tapete.coach import covers
from tapete.coach.phrases import Phrase
from tapete.coach.puzzles import solving
from tapete.coach.puzzles.stock import StockPuzzle
from tapete.core.errors import TapeteError, unknown
from tapete.games import GAMES
from tapete.room import searches
from tapete.room.errors import Refusal
from tapete.room.logs.services import Services
from tapete.room.players import Player
from tapete.room.players.belongings import Belongings
from tapete.room.puzzles import choosing, schedule, wire
from tapete.room.puzzles.names import OwnMistake, in_stock, own_mistake
from tapete.room.puzzles.position import PuzzlePosition
from tapete.room.reviews.reviews import Reviews
from tapete.room.tables.state import TableState

T = TypeVar("T")

# The refusals that say that a player will not see a deal again, or that there never was one.
_GONE = (
    *("no-such-table", "table-unreadable", "not-a-member", "no-such-group"),
    *("deal-not-finished", "no-such-seat"),
)


class Coach(Protocol):
    async def is_compiling(self, game: str) -> bool: ...

    async def judge(self, work: Callable[[], T], asker: str) -> T: ...

    async def promptly(self, game: str, work: Callable[..., T], asker: str) -> T: ...


@dataclass(frozen=True, slots=True)
class Solver:
    """Whoever asks, and what day it is for them."""

    players: Sequence[Player]
    today: int


@dataclass(frozen=True, slots=True)
class Puzzles:
    belongings: Belongings
    reviews: Reviews
    coach: Coach
    read_table: Callable[[str, Sequence[Player]], Awaitable[TableState]]
    services: Services

    def solver(self, players: Sequence[Player], query: Mapping[str, str]) -> Solver:
        wall = self.services.clock.wall()
        return Solver(players, schedule.day_at(wall, query.get("utc_offset", "0")))

    async def due(self, solver: Solver) -> wire.Due:
        practised = await self.belongings.puzzles(solver.players)
        mistakes = [await self._mistakes(solver, game) for game in _games()]
        return choosing.due(practised, mistakes, solver.today)

    async def overview(self, solver: Solver) -> wire.Overview:
        practised = await self.belongings.puzzles(solver.players)
        kinds = [kind for game in _games() for kind in choosing.kinds(game, practised)]
        return wire.Overview(await self.due(solver), kinds)

    async def next(self, solver: Solver, query: Mapping[str, str]) -> wire.Next:
        """Of a game's stock or, with no `game`, of what is due."""
        game, after = query.get("game"), query.get("after")
        if game is None:
            due = choosing.following((await self.due(solver)).today, after)
            return wire.Next(due[0] if due else None)
        if game not in _games():
            raise unknown("game", game, _games())
        practised = await self.belongings.puzzles(solver.players)
        return wire.Next(choosing.untried(game, query, practised, after))

    async def show(self, solver: Solver, puzzle_id: str) -> wire.Puzzle:
        at = await self._position(solver, puzzle_id)
        self.services.clock.start(partial(self._warm_up, solver, at))
        return await self._offload(partial(at.shown, self.services.config), solver)

    async def answer(self, solver: Solver, puzzle_id: str, line: str | None) -> wire.Outcome:
        at = await self._position(solver, puzzle_id)
        tried, source = at.move(line), at.source
        if isinstance(source, StockPuzzle):
            solution = source.solution(str(tried))
        elif await self.coach.is_compiling(at.game):
            raise Refusal("coach-preparing")
        else:
            assert at.played
            work = partial(solving.by_search, at.seen, tried, at.played)
            solution = await self.coach.judge(work, solver.players[0])
            # The player may have erased everything during the search.
            await self._require_own(solver, source)
        before = await self.belongings.puzzle(solver.players, puzzle_id)
        now = schedule.after(before, solution.right, solver.today, at.played is not None)
        if now != before:
            await self.belongings.keep_puzzle(solver.players, puzzle_id, now)
        return wire.Outcome(solution, None if now.due is None else now.due - solver.today)

    async def why(self, solver: Solver, puzzle_id: str, asked: wire.Question) -> Phrase:
        at = await self._position(solver, puzzle_id)
        better, worse = at.move(asked.better) or WAIT, at.move(asked.worse) or WAIT
        if better == worse:
            return Phrase("coach-level")
        work = partial(solving.explain, at.seen, better, worse)
        reason, _ = await self.coach.promptly(at.game, work, solver.players[0])
        return reason

    async def drop(self, solver: Solver, puzzle_id: str) -> None:
        """It does not come back."""
        if mistake := own_mistake(puzzle_id):
            await self._require_own(solver, mistake)
        elif not in_stock(puzzle_id):
            raise Refusal("no-such-puzzle")
        before = await self.belongings.puzzle(solver.players, puzzle_id)
        dropped = schedule.dropped(before, solver.today)
        await self.belongings.keep_puzzle(solver.players, puzzle_id, dropped)

    async def _warm_up(self, solver: Solver, at: PuzzlePosition) -> None:
        """A worker takes seconds to start and to load a search. It does so as the player thinks."""
        with suppress(Refusal):
            await self.coach.promptly(at.game, partial(searches.glance, at.seen), solver.players[0])

    async def _position(self, solver: Solver, puzzle_id: str) -> PuzzlePosition:
        if puzzle := in_stock(puzzle_id):
            return await self._offload(partial(PuzzlePosition.of_stock, puzzle), solver)
        if not (mistake := own_mistake(puzzle_id)):
            raise Refusal("no-such-puzzle")
        await self._require_own(solver, mistake)
        if at := await self._where_made(solver, mistake):
            return at
        # Or it would stay first among those that are due, for ever.
        await self.drop(solver, puzzle_id)
        raise Refusal("no-such-puzzle")

    async def _where_made(self, solver: Solver, mistake: OwnMistake) -> PuzzlePosition | None:
        """None if its table has gone, or if an imported file has named no decision of theirs."""
        name, players = mistake.deal, solver.players
        try:
            table = await self.read_table(name.table, players)
            study = await self.reviews.study(name.table, table, name.deal, name.seat, players)
        except TapeteError as error:
            if error.code in _GONE:
                return None
            raise
        if mistake.position not in study.decisions:
            return None
        made = study.deal.positions[mistake.position]
        assert made.act
        return PuzzlePosition(mistake, made.snapshot, made.act.seat, made.act.move)

    async def _require_own(self, solver: Solver, mistake: OwnMistake) -> None:
        if await self.belongings.puzzle(solver.players, mistake.id):
            return
        if mistake.id not in await self._mistakes(solver, mistake.game):
            raise Refusal("no-such-puzzle")

    async def _mistakes(self, solver: Solver, game: str) -> list[str]:
        """Those of the latest reviewed deals, the costliest first."""
        reviewed = await self.reviews.mistakes(solver.players, game)
        costs = {
            OwnMistake(game, deal, mistake.position).id: mistake.cost
            for deal, mistakes in reviewed.items()
            for mistake in mistakes
        }
        return sorted(costs, key=lambda puzzle: -costs[puzzle])

    async def _offload(self, work: Callable[[], T], solver: Solver) -> T:
        return await self.services.clock.offload(work, solver.players[0])


def _games() -> list[str]:
    return list(filter(covers, GAMES))
