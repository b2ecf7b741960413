"""Playing one deal or match of a contest, from every side."""

import sys
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random
from statistics import fmean
from typing import Self

from tapete.bots.arena import outside
from tapete.bots.arena.bidding.contracts import ContractSolver
from tapete.bots.arena.contest import SIDES, Contest
from tapete.bots.arena.engine import DECLINE, Engine, EngineFault
from tapete.bots.arena.outcome import DealResult, SideTimes, Times
from tapete.bots.arena.records import as_record
from tapete.bots.strategy import WORK, Strategy
from tapete.core.errors import TapeteError, details_of
from tapete.core.game import Act, Input, Timeout
from tapete.core.moves import Move
from tapete.core.seats import best
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot

# Where a miss may be retried, a player that never declines would keep a race open for ever.
_TRIES_IN_A_RACE = 20

# Players who pass every board out, or who never stand, would play for ever.
_DEALS_IN_A_MATCH = 200
_TURNS_IN_A_DEAL = 1000

Player = Strategy | Engine

# Tells a Python player's process that a playing is new, and nothing of its cards.
_PLAYINGS = count()


class Matchup:
    """A contest's two players. An engine's process lasts until the matchup is closed."""

    def __init__(self, contest: Contest) -> None:
        self._contest, self._solver = contest, ContractSolver()
        self._players: list[Player] = []
        try:
            for side, name in zip(SIDES, contest.players, strict=True):
                # An engine's standard error is shown only after a fault.
                echo = partial(_echo, side) if name.startswith(outside.PYTHON) else None
                self._players.append(
                    outside.start(name, contest.move_time, echo)
                    if outside.is_outside(name)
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
        self._load()
        work = WORK.set(self._contest.work)
        try:
            return self._play(deal)
        finally:
            WORK.reset(work)

    def _load(self) -> None:
        for name, player in zip(self._contest.players, self._players, strict=True):
            if isinstance(player, Engine) and not player.is_loaded:
                try:
                    player.load()
                except EngineFault as fault:
                    cause = details_of(fault)["cause"]
                    raise EngineFault("player-cannot-start", player=name, cause=cause) from None

    def _play(self, deal: int) -> DealResult:
        contest, opening = self._contest, self._contest.opening(deal)
        lineups = contest.lineups(opening.rules.seats)
        times: SideTimes = ({}, {})
        for_matchpoints = contest.margin_unit == "matchpoints"
        playings = [
            _Playing(contest, deal, self._players, sides, times).steps(opening) for sides in lineups
        ]
        if contest.bidding_only:
            board = self._solver.board(playings)
            if for_matchpoints:
                return _by_matchpoints(DealResult(deal, board.difference, 0, times, board))
            won = 0.5 if board.swing == 0 else float(board.swing > 0)
            return DealResult(deal, board.swing, won, times, board)
        ends = [deque(steps, maxlen=1)[0] for steps in playings]
        margin, wins = fmean(map(_margin, lineups, ends)), fmean(map(_share_won, lineups, ends))
        records = None
        if contest.keeps_records:
            records = tuple(map(partial(as_record, contest, deal), lineups, ends))
        if for_matchpoints:
            return _by_matchpoints(DealResult(deal, margin, wins, times, records=records))
        if not contest.matches:
            return DealResult(deal, contest.roster.margin(margin), wins, times, records=records)
        deals = sum(end.standing.deals for end in ends)
        unfinished = sum(not end.pending.over for end in ends)
        return DealResult(deal, margin, wins, times, None, deals, unfinished, records)


def _by_matchpoints(in_points: DealResult) -> DealResult:
    """With two tables, any better score is a top."""
    margin = (in_points.margin > 0) - (in_points.margin < 0)
    return replace(in_points, margin=float(margin), wins=(margin + 1) / 2)


def _margin(sides: Sequence[int], end: Snapshot) -> float:
    scores = list(zip(end.standing.scores, sides, strict=True))
    a, b = (fmean(score for score, side in scores if side == n) for n in (0, 1))
    return b - a if end.game.lowest_wins else a - b


def _share_won(sides: Sequence[int], end: Snapshot) -> float:
    """A match that was cut short goes to whoever leads."""
    winners = end.standing.winners or best(end.standing.scores, end.game.lowest_wins)
    return fmean(sides[seat] == 0 for seat in winners)


def _echo(side: str, line: str) -> None:
    sys.stderr.write(f"[{side}] {line}\n")


class _Playing:
    def __init__(
        self,
        contest: Contest,
        number: int,
        players: Sequence[Player],
        sides: Sequence[int],
        times: SideTimes,
    ) -> None:
        self._players, self._sides, self._times = players, sides, times
        self._number, self._is_match, self._id = number, contest.matches, str(next(_PLAYINGS))
        key = f"{contest.seed}/match/{number}" if contest.matches else f"{contest.seed}/{number}"
        # An outside player need not know how to answer a claim.
        self._claim = None if contest.has_engine else contest.roster.claim
        # Three separate streams: a bot's seed must say nothing of the shuffle.
        self._dealer = Dealer(Random(f"packs/{key}").getrandbits(64))
        self._bot_seed = Random(f"bots/{key}").getrandbits(53)
        self._lot = Random(f"lot/{key}")
        self._tries: Counter[tuple[int, str, int]] = Counter()
        self._turns: Counter[int] = Counter()

    def steps(self, snapshot: Snapshot) -> Iterator[Snapshot]:
        most = snapshot.rules.deals or _DEALS_IN_A_MATCH
        while not snapshot.pending.over and len(snapshot.finished) < most:
            snapshot, _ = snapshot.apply(self._next_input(snapshot))
            yield snapshot

    def _next_input(self, snapshot: Snapshot) -> Input:
        pending, deal = snapshot.pending, len(snapshot.finished)
        if pending.shuffle:
            return self._dealer.shuffle(pending.shuffle)
        if race := pending.race:
            for seat in self._lot.sample(race.seats, len(race.seats)):
                spent = self._tries[deal, race.name, seat] >= _TRIES_IN_A_RACE
                if not spent and (move := self._ask(snapshot, seat, racing=True)):
                    self._tries[deal, race.name, seat] += 1
                    return Act(seat, move)
        if not pending.must:
            return Timeout()
        self._turns[deal] += 1
        if self._turns[deal] > _TURNS_IN_A_DEAL:
            raise TapeteError("endless-deal", moves=str(_TURNS_IN_A_DEAL), **self._where(snapshot))
        move = self._ask(snapshot, pending.must[0], racing=False)
        assert move is not None
        return Act(pending.must[0], move)

    def _where(self, snapshot: Snapshot) -> dict[str, str]:
        if self._is_match:
            return {"match": str(self._number), "deal": str(len(snapshot.finished) + 1)}
        return {"match": "none", "deal": str(self._number)}

    def _ask(self, snapshot: Snapshot, seat: int, racing: bool) -> Move | None:
        seen, side = snapshot.seen_by(seat), self._sides[seat]
        seen = replace(seen, offers=tuple(o for o in seen.offers if (o.race == "enters") == racing))
        player, seed = self._players[side], self._bot_seed + seat
        began, cpu_began = time.perf_counter(), time.process_time()
        try:
            move = (
                player.choose(seen, seed, may_decline=racing, match=self._id)
                if isinstance(player, Engine)
                else (self._claim and self._claim(seen)) or player(seen, seed)
            )
        except EngineFault as fault:
            where = {"side": SIDES[side], "seat": str(seat), **self._where(snapshot)}
            raise EngineFault(fault.code, **details_of(fault), **where) from None
        cpu_spent, spent = time.process_time() - cpu_began, time.perf_counter() - began
        times = self._times[side].setdefault(move.verb if move else DECLINE, Times())
        times.ms.append(round(1000 * spent, 3))
        cpu = player.cpu_seconds if isinstance(player, Engine) else cpu_spent
        if cpu is not None:
            times.cpu_ms.append(round(1000 * cpu, 3))
        return move
