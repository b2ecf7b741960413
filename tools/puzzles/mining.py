"""Finds at most one puzzle in each deal: a glance at many positions, and a search of a few."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any

from tapete.coach.puzzles.stock import StockPuzzle
from tapete.coach.reasons import mistake_threshold
from tapete.core.cards import PACK
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tools.puzzles import checking, deals, sorting
from tools.puzzles.valuing import Cost, costs, expert_move

# The seeds of the searches. The coach and the check use others.
_GLANCE_SEED, _SEEDS, _PRUNING_SEED = 100, (101, 102), 103
_GLANCE = 0.1
# Far from the seeds on which bots are trained and measured.
_FIRST_DEAL = 7_000_000
_MOST_RIGHT = 3
# In mistake thresholds: the most that a right move may cost, and the least that a wrong one must
# cost after `_ERRORS` standard errors have been taken off.
_NEGLIGIBLE, _SURELY, _ERRORS = 0.25, 0.5, 3
# The largest share of a stock that one difficulty, one habit or one reason may have.
_SHARES = {"easy": 0.35, "medium": 0.45, "hard": 0.4}
_HABIT_SHARE, _REASON_SHARE = 0.45, 0.15
# A bridge deal with more cards left than this takes too long to solve a thousand times.
_MOST_BRIDGE_CARDS = 9


class Miner:
    def __init__(self, game: str, size: int, stock: Iterable[StockPuzzle]) -> None:
        self._game, self._size, self._stock = game, size, list(stock)
        self._taken: Counter[str] = Counter()
        for puzzle in self._stock:
            difficulty, _, reason, habit = sorting.of_puzzle(puzzle)
            self._taken.update((difficulty, reason, habit))

    def more(self) -> Iterator[StockPuzzle]:
        """Until the stock has its size."""
        for seed in count(1 + max((one.seed for one in self._stock), default=_FIRST_DEAL)):
            if len(self._stock) >= self._size:
                return
            turns = list(deals.turns(self._game, seed))
            Random(seed).shuffle(turns)
            if puzzle := next(filter(None, (self._puzzle(turn, seed) for turn in turns)), None):
                self._stock.append(puzzle)
                yield puzzle

    def _puzzle(self, turn: deals.Turn, seed: int) -> StockPuzzle | None:
        seen = turn.snapshot.seen_by(turn.seat)
        if len(moves := _moves(turn, seen)) < 2:
            return None
        if self._is_full("easy", _SHARES["easy"]) and not sorting.slip(
            seen, "beginner", [turn.played]
        ):
            return None
        threshold, found = mistake_threshold(seen), costs(seen, moves, _GLANCE_SEED, _GLANCE)
        right = [one.move for one in found if one.points < threshold]
        if not (_is_one_idea(right, moves) and self._label(seen, found, right)):
            return None
        # The second search gives the costs, since luck may have had a part in passing the first.
        for search_seed in _SEEDS:
            found = costs(seen, [one.move for one in found], search_seed, 1)
            if not _is_one_idea(right := clearly_right(found, threshold), moves):
                return None
        label = self._label(seen, found, right)
        if label is None or expert_move(seen, _SEEDS[0], 1) not in right:
            return None
        difficulty, tempting, reason, habit = label
        self._taken.update((difficulty, reason, habit))
        options, (pack, script) = deals.options_for(self._game, seed), deals.written(turn.snapshot)
        return StockPuzzle(
            id=name(self._game, options, pack, script),
            habit=habit,
            difficulty=difficulty,
            seed=seed,
            seat=turn.seat,
            options=options,
            pack=pack,
            moves=script,
            costs={
                str(one.move): 0 if one.move in right else round(one.points, 1) for one in found
            },
            tempting=str(tempting),
        )

    def _label(
        self, seen: Seen[Any], found: Sequence[Cost], right: Sequence[Move]
    ) -> sorting.Label | None:
        """None for a kind of which the stock has enough."""
        label = sorting.label(seen, [one.move for one in found], right)
        # A choice between two is a puzzle only if someone gets it wrong.
        is_trivial = label.difficulty == "easy" and len(found) == 2
        is_full = (
            self._is_full(label.difficulty, _SHARES[label.difficulty])
            or self._is_full(label.habit, _HABIT_SHARE)
            or self._is_full(label.reason, _REASON_SHARE)
        )
        return None if is_trivial or is_full else label

    def _is_full(self, kind: str, share: float) -> bool:
        return self._taken[kind] >= share * self._size


def still_holds(puzzle: StockPuzzle) -> bool:
    return not any(checking.faults(puzzle, _PRUNING_SEED, work=1))


def name(game: str, options: dict[str, Any], pack: str, moves: str) -> str:
    position = json.dumps([options, pack, moves], sort_keys=True)
    return f"{game}-{sha256(position.encode()).hexdigest()[:8]}"


def clearly_right(found: Sequence[Cost], threshold: float) -> list[Move]:
    """The moves as good as the best, or none unless every other is surely a mistake."""
    right = [one.move for one in found if one.points <= _NEGLIGIBLE * threshold]
    is_clear = all(
        one.points >= threshold and one.points - _ERRORS * one.error >= _SURELY * threshold
        for one in found[len(right) :]
    )
    return right if is_clear else []


def _is_one_idea(right: Sequence[Move], moves: Sequence[Move]) -> bool:
    """Several moves may be right if they are alike, as cards of one suit are."""
    kinds = {(verb, *(arg[1] for arg in args if arg in PACK)) for verb, args in right}
    return len(kinds) == 1 and len(right) <= min(_MOST_RIGHT, len(moves) // 2)


def _moves(turn: deals.Turn, seen: Seen[Any]) -> list[Move]:
    """Those to value, the bot's first. No pass of three cards, and no call, is clearly best."""
    if turn.played.verb in ("pass", "call", "snap") or turn.seat in turn.snapshot.pending.settled:
        return []
    if seen.game == "bridge" and len(seen.view.hand) > _MOST_BRIDGE_CARDS:
        return []
    offers = (offer for offer in seen.offers if offer.verb not in ("claim", "snap"))
    return list(dict.fromkeys([turn.played, *(move for o in offers for move in o.moves())]))
