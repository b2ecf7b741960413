"""What a game's bots provide."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from math import inf
from numbers import Real
from random import Random
from typing import Any, Literal, get_args

from tapete.bots.native import NativeLibrary
from tapete.core.cards import Card
from tapete.core.errors import BadRules, quoted
from tapete.core.moves import Move
from tapete.core.options import Rules
from tapete.core.snapshot import Seen

Level = Literal["beginner", "club", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# A pure function of what a seat has seen and the bot's seed. The seat has at least one offer.
Strategy = Callable[[Seen[Any], int], Move | None]

# Letting an optional move go by. It is never made, but a search gives it a value.
WAIT = Move("wait")

# By seat, the cards that it holds.
Hands = Sequence[Sequence[Card]]

# Only the room sets this. Elsewhere a bot does a fixed amount of work, and so repeats exactly.
DEADLINE: ContextVar[float] = ContextVar("deadline", default=inf)

# Scales a searching bot's fixed amount of work. At 0 it does not search. The room never sets this.
WORK: ContextVar[float] = ContextVar("work", default=1.0)


def check_work(work: object, name: str) -> None:
    if isinstance(work, bool) or not isinstance(work, Real) or not 0 <= float(work) < inf:
        raise BadRules("bad-work", name=name, value=quoted(repr(work)))


def out_of_time() -> bool:
    return time.time() > DEADLINE.get()


@dataclass(frozen=True, slots=True)
class Estimate:
    """What a search thinks of one move."""

    move: Move
    # What the deal is expected to be worth to the seat, in the game's points. Higher is better.
    value: float
    # The standard error of its difference from the best move's value, on the same sampled deals.
    error: float
    # By name, how the sampled deals ended: the share in which a thing happened, or a mean count.
    stakes: Mapping[str, float] = field(default_factory=dict, hash=False)
    # How many sampled deals the stakes rest on.
    samples: int = 0

    @property
    def moon(self) -> float:
        """In Hearts, the share of its playouts in which the seat shoots the moon."""
        return self.stakes.get("moon", 0.0)


@dataclass(frozen=True, slots=True)
class Compiler:
    """For slow levels whose code is compiled on first use, and then kept on disk."""

    is_done: Callable[[], bool]
    run: Callable[[], None]


def rotating(rules: Rules, deal: int) -> dict[str, object]:
    return {"first": rules.first_in(deal)}


@dataclass(frozen=True, kw_only=True)
class Roster:
    """A game's players, and how the arena compares them."""

    levels: Mapping[str, Strategy]
    # Raise this when a level comes to play otherwise. Results name it, and reviews are made again.
    version: int = 1
    # The levels and baselines that still play as they did at an earlier version, with that version.
    unchanged_since: Mapping[str, int] = field(default_factory=dict)
    # Where this is set, the room runs the `slow` levels in workers, and plays this if one is late.
    quick: Strategy | None = None
    slow: tuple[Level, ...] = LEVELS
    # The decisions that the slow levels make with no search, and so with no wait for a worker.
    is_instant: Callable[[Seen[Any]], bool] = lambda _: False
    compiler: Compiler | None = None
    # The moves that the expert weighs, with the one that it makes first. As slow as the expert.
    estimates: Callable[[Seen[Any], int], Sequence[Estimate]] | None = None
    # Values the given moves, in order, on the same deals. Each error is against the first.
    compare: Callable[[Seen[Any], int, Sequence[Move]], Sequence[Estimate]] | None = None
    # Draws a number of possible deals of the cards that a seat cannot see.
    sample: Callable[[Seen[Any], int, Random], Sequence[Hands]] | None = None
    # What the slow levels search with. Without it they play a simpler game.
    library: NativeLibrary | None = None
    # A claim of the rest, where a bot would make one in place of its move. It takes no search.
    # The levels never claim, since whoever asks them may have players that cannot answer.
    claim: Callable[[Seen[Any]], Move | None] = lambda _: None
    # What the moves so far, and those possible, mean. It is given a spectator's view.
    explain: Callable[[Any], object] | None = None
    # The weights and bidding systems that the expert reads, as globs from this folder.
    data_files: tuple[str, ...] = ()
    # Fixed opponents that only the arena seats.
    baselines: Mapping[str, Strategy] = field(default_factory=dict)
    # The options that make a match of one deal play like this deal of a longer one.
    deal_options: Callable[[Any, int], Mapping[str, object]] = rotating
    arena_preset: str | None = None
    # Turns a deal's margin in points into the game's usual unit.
    margin: Callable[[float], float] = float
    margin_unit: Literal["points", "imps"] = "points"
    # Whether, under these rules, a deal is only won, tied or lost, whatever the margin.
    plays_for_matchpoints: Callable[[Any], bool] = lambda _: False

    def version_of(self, level: str) -> int:
        return self.unchanged_since.get(level, self.version)

    def needs_worker(self, level: Level, seen: Seen[Any]) -> bool:
        return self.quick is not None and level in self.slow and not self.is_instant(seen)

    def missing(self) -> str | None:
        """The message that says what the slow levels are known to lack. This loads nothing."""
        return self.library.missing() if self.library else None

    def can_search(self) -> bool:
        """This loads the library, so the room's own process does not ask it."""
        return self.library is None or self.library.loads()

    def warning(self, language: str) -> str | None:
        """Why they cannot search, if they cannot. This loads the library too."""
        return self.library.warning(language) if self.library and not self.can_search() else None
