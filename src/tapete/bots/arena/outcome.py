"""What a deal comes to. These are also the lines of a results file."""

from dataclasses import dataclass, field

from tapete.bots.arena.bidding.board import Board


@dataclass(slots=True)
class Times:
    """The milliseconds of each of a side's answers with one verb. An engine's CPU is not known."""

    ms: list[float] = field(default_factory=list)
    cpu_ms: list[float] = field(default_factory=list)


# By verb, for A and for B.
SideTimes = tuple[dict[str, Times], dict[str, Times]]


@dataclass(frozen=True, slots=True)
class DealResult:
    """From A's side. A shared win counts as its share."""

    deal: int
    margin: float
    wins: float
    times: SideTimes
    # Only in a bidding contest.
    board: Board | None = None
