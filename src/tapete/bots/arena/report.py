"""What a contest's results come to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from tapete.bots.arena.bidding.board import Board
from tapete.bots.arena.contest import SIDES
from tapete.bots.arena.engine import DECLINE
from tapete.bots.arena.outcome import DealResult
from tapete.core.intervals import interval


@dataclass(frozen=True, slots=True)
class VerbTimes:
    moves: int
    ms: float | None
    p95_ms: float | None
    cpu_ms: float | None
    cpu_p95_ms: float | None


@dataclass(frozen=True, slots=True)
class Report:
    deals: int
    margin: float
    # Null with a single deal, which has no spread.
    ci95: tuple[float, float] | None
    wins: float
    wins_ci95: tuple[float, float] | None
    ms_per_move: dict[str, float]
    # Null for an outside engine.
    cpu_ms_per_move: dict[str, float | None]
    by_verb: dict[str, dict[str, VerbTimes]]


class _Durations:
    """Counted to three figures, so that a long run takes no more memory than a short one."""

    def __init__(self) -> None:
        self.count, self.total = 0, 0.0
        self._counts: Counter[float] = Counter()

    def add(self, values: Sequence[float]) -> None:
        self.count += len(values)
        self.total += sum(values)
        self._counts.update(float(f"{value:.3g}") for value in values)

    def mean_and_p95(self) -> tuple[float | None, float | None]:
        values = sorted(self._counts)
        reached = accumulate(self._counts[value] for value in values)
        for value, count in zip(values, reached, strict=True):
            if count * 100 >= self.count * 95:
                return self.total / self.count, value
        return None, None


class Tally:
    """The deals so far. A deal counts once, however often it is added."""

    def __init__(self, results: Iterable[DealResult] = ()) -> None:
        self.margins: dict[int, float] = {}
        self.boards: dict[int, Board] = {}
        self._wins: list[float] = []
        self._deals_played = self._unfinished = 0
        # By side, then by verb.
        self._wall = {side: defaultdict[str, _Durations](_Durations) for side in SIDES}
        self._cpu = {side: defaultdict[str, _Durations](_Durations) for side in SIDES}
        for result in results:
            self.add(result)

    def add(self, result: DealResult) -> None:
        if result.deal in self.margins:
            return
        self.margins[result.deal] = result.margin
        if result.board:
            self.boards[result.deal] = result.board
        self._wins.append(result.wins)
        self._deals_played += result.deals_played or 0
        self._unfinished += result.unfinished or 0
        for side, by_verb in zip(SIDES, result.times, strict=True):
            for verb, times in by_verb.items():
                self._wall[side][verb].add(times.ms)
                self._cpu[side][verb].add(times.cpu_ms)

    def report(self) -> Report:
        margins, spread = list(self.margins.values()), interval(self._wins)
        return Report(
            deals=len(margins),
            margin=fmean(margins),
            ci95=interval(margins),
            wins=fmean(self._wins),
            wins_ci95=spread and (max(0.0, spread[0]), min(1.0, spread[1])),
            ms_per_move={side: _per_move(self._wall[side]) or 0.0 for side in SIDES},
            cpu_ms_per_move={side: _per_move(self._cpu[side]) for side in SIDES},
            by_verb={side: self._by_verb(side) for side in SIDES},
        )

    def of_matches(self) -> dict[str, object]:
        """What the report of whole matches has beside, or in place of, the keys of `report`."""
        count, more = len(self._wins), {}
        # A clean sweep has no spread, so its interval is the exact binomial one.
        if count > 1 and set(self._wins) in ({0}, {1}):
            least = 0.025 ** (1 / count)
            more["wins_ci95"] = (least, 1.0) if self._wins[0] else (0.0, 1 - least)
        played = {"matches": count, "deals": self._deals_played, "unfinished": self._unfinished}
        return {**played, **more}

    def _by_verb(self, side: str) -> dict[str, VerbTimes]:
        return {
            verb: VerbTimes(wall.count, *wall.mean_and_p95(), *self._cpu[side][verb].mean_and_p95())
            for verb, wall in sorted(self._wall[side].items())
        }


def _per_move(by_verb: Mapping[str, _Durations]) -> float | None:
    """Declining takes time, and is no move."""
    moves = sum(times.count for verb, times in by_verb.items() if verb != DECLINE)
    return sum(times.total for times in by_verb.values()) / moves if moves else None
