"""Playing one deal of a contest, from every side."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean

from tapete import games
from tapete.bots import ROSTERS
from tapete.bots.strategy import Strategy
from tapete.core.errors import BadRules, unknown
from tapete.core.game import Act, Input, Timeout
from tapete.core.moves import Move
from tapete.core.shuffling import Dealer
from tapete.core.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    players: tuple[str, str]
    preset: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 0
    # A takes each seat in turn against a table of Bs, in place of alternating with them.
    alone: bool = False

    def opening(self, deal: int) -> Snapshot:
        game = games.find(self.game)
        roster = ROSTERS[self.game]
        preset = self.preset or roster.arena_preset
        rules = Snapshot.open(game, preset, self.options).rules
        if self.alone and game.partnerships:
            raise BadRules("alone-with-partner", game=self.game)
        options = {**self.options, **roster.deal_options(rules, deal), "deals": 1}
        return Snapshot.open(game, preset, options)

    def strategies(self) -> list[Strategy]:
        roster = ROSTERS[games.find(self.game).name]
        known = {**roster.levels, **roster.yardsticks}
        for name in self.players:
            if name not in known:
                raise unknown("level", name, known)
        return [known[name] for name in self.players]


@dataclass(slots=True)
class DealResult:
    """From A's side. A shared win counts as its share."""

    margin: float = 0.0
    wins: float = 0.0
    # For A and for B.
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])
    moves: list[int] = field(default_factory=lambda: [0, 0])


def play_deal(contest: Contest, deal: int) -> DealResult:
    opening, result = contest.opening(deal), DealResult()
    seats = range(opening.rules.seats)
    if contest.alone:
        lineups = [[int(seat != own) for seat in seats] for own in seats]
    else:
        lineups = [[(seat + shift) % 2 for seat in seats] for shift in (0, 1)]
    sign = 1 if ROSTERS[contest.game].lowest_wins else -1
    for sides in lineups:
        standing = _Playing(contest, deal, sides, result).finish(opening).standing
        a, b = (
            fmean(s for s, side in zip(standing.scores, sides, strict=True) if side == n)
            for n in (0, 1)
        )
        result.margin += sign * (b - a) / len(lineups)
        result.wins += fmean(sides[seat] == 0 for seat in standing.winners) / len(lineups)
    result.margin = ROSTERS[contest.game].margin(result.margin)
    return result


class _Playing:
    def __init__(
        self, contest: Contest, deal: int, sides: Sequence[int], result: DealResult
    ) -> None:
        self._strategies, self._sides, self._result = contest.strategies(), sides, result
        # Three separate streams: a bot's seed must say nothing of the shuffle.
        self._dealer = Dealer(Random(f"packs/{contest.seed}/{deal}").getrandbits(64))
        self._bot_seed = Random(f"bots/{contest.seed}/{deal}").getrandbits(53)
        self._lot = Random(f"lot/{contest.seed}/{deal}")

    def finish(self, snapshot: Snapshot) -> Snapshot:
        while not snapshot.pending.over:
            snapshot, _ = snapshot.apply(self._next_input(snapshot))
        return snapshot

    def _next_input(self, snapshot: Snapshot) -> Input:
        pending = snapshot.pending
        if pending.shuffle:
            return self._dealer.shuffle(pending.shuffle)
        racers = pending.race.seats if pending.race else ()
        for seat in self._lot.sample(racers, len(racers)):
            if move := self._ask(snapshot, seat, racing=True):
                return Act(seat, move)
        if not pending.must:
            return Timeout()
        move = self._ask(snapshot, pending.must[0], racing=False)
        assert move is not None
        return Act(pending.must[0], move)

    def _ask(self, snapshot: Snapshot, seat: int, racing: bool) -> Move | None:
        seen, side = snapshot.seen_by(seat), self._sides[seat]
        seen = replace(seen, offers=tuple(o for o in seen.offers if (o.race == "enters") == racing))
        began = time.perf_counter()
        move = self._strategies[side](seen, self._bot_seed + seat)
        self._result.seconds[side] += time.perf_counter() - began
        self._result.moves[side] += move is not None
        return move
