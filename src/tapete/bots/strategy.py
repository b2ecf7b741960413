"""What a game's bots provide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from tapete.core.moves import Move
from tapete.core.options import Rules
from tapete.core.snapshot import Seen

Level = Literal["beginner", "club", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

# A pure function of what a seat has seen and the bot's seed. The seat has at least one offer.
Strategy = Callable[[Seen[Any], int], Move | None]


def rotating(rules: Rules, deal: int) -> dict[str, object]:
    return {"first": rules.first_in(deal)}


@dataclass(frozen=True, kw_only=True)
class Roster:
    """A game's players, and how the arena compares them."""

    levels: Mapping[str, Strategy]
    # Fixed opponents that only the arena seats.
    yardsticks: Mapping[str, Strategy] = field(default_factory=dict)
    lowest_wins: bool
    # The options that make a match of one deal play like this deal of a longer one.
    deal_options: Callable[[Any, int], Mapping[str, object]] = rotating
