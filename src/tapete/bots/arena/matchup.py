"""Playing one deal of a contest, from every side."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Self

from tapete.bots.arena.bidding.contracts import ContractSolver
from tapete.bots.arena.contest import ENGINE, SIDES, Contest
from tapete.bots.arena.engine import DECLINE, Engine, EngineFault
from tapete.bots.arena.outcome import DealResult, SideTimes, Times
from tapete.bots.strategy import WORK, Strategy
from tapete.core.errors import details_of
from tapete.core.game import Act, Input, Timeout
from tapete.core.moves import Move
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot

# Where a miss may be retried, a player that never declines would keep a race open for ever.
_TRIES_IN_A_RACE = 20

Player = Strategy | Engine


class Matchup:
    """A contest's two players. An engine's process lasts until the matchup is closed."""

    def __init__(self, contest: Contest) -> None:
        self._contest, self._solver = contest, ContractSolver()
        self._players: list[Player] = []
        try:
            for name in contest.players:
                self._players.append(
                    Engine(name.removeprefix(ENGINE), contest.move_time)
                    if name.startswith(ENGINE)
                    else contest.strategy(name)
                )
        except EngineFault:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for player in self._players:
            if isinstance(player, Engine):
                player.close()

    def play(self, deal: int) -> DealResult:
        work = WORK.set(self._contest.work)
        try:
            return self._play(deal)
        finally:
            WORK.reset(work)

    def _play(self, deal: int) -> DealResult:
        contest, opening = self._contest, self._contest.opening(deal)
        lineups = contest.lineups(opening.rules.seats)
        times: SideTimes = ({}, {})
        playings = [
            _Playing(f"{contest.seed}/{deal}", deal, self._players, sides, times).steps(opening)
            for sides in lineups
        ]
        if contest.bidding_only:
            board = self._solver.board(playings)
            won = 0.5 if board.swing == 0 else float(board.swing > 0)
            return DealResult(deal, board.swing, won, times, board)
        sign = 1 if opening.game.lowest_wins else -1
        margins, wins = [], []
        for sides, (*_, end) in zip(lineups, playings, strict=True):
            scores = list(zip(end.standing.scores, sides, strict=True))
            a, b = (fmean(score for score, side in scores if side == n) for n in (0, 1))
            margins.append(sign * (b - a))
            wins.append(fmean(sides[seat] == 0 for seat in end.standing.winners))
        return DealResult(deal, contest.roster.margin(fmean(margins)), fmean(wins), times)


class _Playing:
    def __init__(
        self, key: str, deal: int, players: Sequence[Player], sides: Sequence[int], times: SideTimes
    ) -> None:
        self._deal, self._players, self._sides, self._times = deal, players, sides, times
        # Three separate streams: a bot's seed must say nothing of the shuffle.
        self._dealer = Dealer(Random(f"packs/{key}").getrandbits(64))
        self._bot_seed = Random(f"bots/{key}").getrandbits(53)
        self._lot = Random(f"lot/{key}")
        self._tries: Counter[tuple[str, int]] = Counter()

    def steps(self, snapshot: Snapshot) -> Iterator[Snapshot]:
        while not snapshot.pending.over:
            snapshot, _ = snapshot.apply(self._next_input(snapshot))
            yield snapshot

    def _next_input(self, snapshot: Snapshot) -> Input:
        pending = snapshot.pending
        if pending.shuffle:
            return self._dealer.shuffle(pending.shuffle)
        if race := pending.race:
            for seat in self._lot.sample(race.seats, len(race.seats)):
                spent = self._tries[race.name, seat] >= _TRIES_IN_A_RACE
                if not spent and (move := self._ask(snapshot, seat, racing=True)):
                    self._tries[race.name, seat] += 1
                    return Act(seat, move)
        if not pending.must:
            return Timeout()
        move = self._ask(snapshot, pending.must[0], racing=False)
        assert move is not None
        return Act(pending.must[0], move)

    def _ask(self, snapshot: Snapshot, seat: int, racing: bool) -> Move | None:
        seen, side = snapshot.seen_by(seat), self._sides[seat]
        seen = replace(seen, offers=tuple(o for o in seen.offers if (o.race == "enters") == racing))
        player, seed = self._players[side], self._bot_seed + seat
        began, cpu_began = time.perf_counter(), time.process_time()
        try:
            move = (
                player.choose(seen, seed, may_decline=racing)
                if isinstance(player, Engine)
                else player(seen, seed)
            )
        except EngineFault as fault:
            where = {"side": SIDES[side], "deal": str(self._deal), "seat": str(seat)}
            raise EngineFault(fault.code, **details_of(fault), **where) from None
        cpu_spent, spent = time.process_time() - cpu_began, time.perf_counter() - began
        times = self._times[side].setdefault(move.verb if move else DECLINE, Times())
        times.ms.append(round(1000 * spent, 3))
        if not isinstance(player, Engine):
            times.cpu_ms.append(round(1000 * cpu_spent, 3))
        return move
