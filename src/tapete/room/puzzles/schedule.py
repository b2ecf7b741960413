"""When a puzzle comes back. A day is the player's own, counted from 1970."""

from typing import Annotated

from pydantic import Field

from tapete.room.errors import Refusal
from tapete.room.tables.log import Frozen

# The days until a mistake comes back, by the right answers in a row. One more, and it is learnt.
_WAITS = (1, 3, 7)
_DAY_MINUTES, _FURTHEST_ZONE_MINUTES = 1440, 840

_Day = Annotated[int, Field(ge=0, le=10**6)]


class Practice(Frozen):
    """A player's answers to one puzzle. It is stored and exported, and outlives the release."""

    # The days of the first and the latest answers that counted.
    first: _Day
    last: _Day
    # The right answers since the last wrong one.
    streak: Annotated[int, Field(ge=0, le=100)]
    # None once it need not come back.
    due: _Day | None = None

    def is_due(self, today: int) -> bool:
        return self.due is not None and self.due <= today


def after(before: Practice | None, right: bool, today: int, is_mistake: bool) -> Practice:
    """Only an answer to a puzzle that is new or due counts, so one sent twice counts once.

    `is_mistake` is for one that the player first got wrong at a table.
    """
    if before and not before.is_due(today):
        return before
    streak = 1 + (before.streak if before else 0) if right else 0
    is_learnt = streak >= len(_WAITS) or (right and not before and not is_mistake)
    due = None if is_learnt else today + _WAITS[streak]
    return Practice(first=before.first if before else today, last=today, streak=streak, due=due)


def dropped(before: Practice | None, today: int) -> Practice:
    first, streak = (before.first, before.streak) if before else (0, 0)
    return Practice(first=first, last=today, streak=streak)


def day_at(wall: float, utc_offset: str) -> int:
    """`utc_offset` comes from a page: the minutes by which the player's clock is ahead of UTC."""
    digits = utc_offset.removeprefix("-")
    if not (digits.isdecimal() and len(digits) < 4 and int(digits) <= _FURTHEST_ZONE_MINUTES):
        raise Refusal("bad-message", field="utc_offset", problem="int_parsing")
    return int(wall / 60 + int(utc_offset)) // _DAY_MINUTES
