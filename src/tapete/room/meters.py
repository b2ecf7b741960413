"""Running counts for the operator. They are plain numbers, as every move adds to them."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field

# The upper ends of the buckets, in seconds.
BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, float("inf"))


@dataclass(slots=True)
class Durations:
    buckets: list[int] = field(default_factory=lambda: [0] * len(BOUNDS))
    total: float = 0.0

    def add(self, seconds: float) -> None:
        self.buckets[bisect_left(BOUNDS, seconds)] += 1
        self.total += seconds


@dataclass(slots=True)
class Meters:
    sockets: int = 0
    moves: Counter[str] = field(default_factory=Counter)
    refusals: Counter[str] = field(default_factory=Counter)
    # From a person's move arriving until it is told, or until it waits for a race.
    answers: Durations = field(default_factory=Durations)
