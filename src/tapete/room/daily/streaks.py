"""Days in a row on which a player has finished a daily deal, of any game."""

from collections.abc import Iterable
from dataclasses import dataclass

from tapete.core.days import Day


@dataclass(frozen=True, slots=True)
class Streak:
    # It lasts through today, though today's deals are yet to be played.
    days: int
    longest: int


def streak_of(played: Iterable[Day], today: Day) -> Streak:
    last, runs = today.toordinal(), dict[int, int]()
    for day in sorted({day.toordinal() for day in played if day <= today}):
        runs[day] = runs.get(day - 1, 0) + 1
    return Streak(runs.get(last) or runs.get(last - 1, 0), max(runs.values(), default=0))
