"""What differs most between two moves' sampled deals, and how to say it in figures."""

from collections.abc import Mapping
from dataclasses import dataclass

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase

# No figure is given from fewer sampled deals than this.
FEWEST_SAMPLES = 16
# Two shares are told apart once they differ by this much, and in this many of the deals.
_LEAST_SHARE, _LEAST_DEALS = 0.1, 4


@dataclass(frozen=True, slots=True)
class Stake:
    # Its name in `Estimate.stakes`, and a message `stake-<game>-…` that gives both moves' figures.
    name: str
    phrase: Phrase
    # The habit that guards it, as `habit-…`. A bare difference in points has none.
    habit: str | None = None


def largest(worth: Mapping[str, float], best: Estimate, other: Estimate) -> str | None:
    """Of the shares that clearly favour the best move, the name of the one that is worth most.

    `worth` is what each is worth to the seat when it happens, and is negative for a loss.
    """
    samples, gains = min(best.samples, other.samples), {}
    if samples < FEWEST_SAMPLES:
        return None
    for name, points in worth.items():
        ours, theirs = best.stakes.get(name, 0.0), other.stakes.get(name, 0.0)
        is_clear = abs(ours - theirs) >= max(_LEAST_SHARE, _LEAST_DEALS / samples)
        if is_clear and round(10 * ours) != round(10 * theirs) and points * (ours - theirs) > 0:
            gains[name] = points * (ours - theirs)
    return max(gains, key=gains.__getitem__, default=None)


def times(share: float) -> str:
    """A share as a message's argument, for `TEXT("times", …)`: "7 times in 10"."""
    return {0.0: "never", 1.0: "always"}.get(share) or str(round(10 * share))


def counted(mean: float) -> dict[str, str | int]:
    """A mean as a message's arguments: a whole `count`, in a `span` of one deal or of ten."""
    if mean >= 0.85:
        return {"count": round(mean), "span": "one"}
    return {"count": round(10 * mean), "span": "ten"}
