"""The daily deals. Every later release must deal the same, so nothing here may change."""

from collections.abc import Callable

from tapete import games
from tapete.core.cards import Card
from tapete.core.days import Day
from tapete.core.errors import unknown
from tapete.core.shuffling import fixed_order
from tapete.core.snapshot import Snapshot

_PASSES = ("left", "right", "across", "hold")
# By game: the preset, and the options that go round with the day's number.
RULES: dict[str, tuple[str, Callable[[int], dict[str, object]]]] = {
    "hearts": ("classic", lambda day: {"passing": [_PASSES[day % 4]]}),
    "cuadrado": ("classic", lambda day: {"first": day % 4}),
    "bridge": ("duplicate", lambda day: {"board": day % 16 + 1}),
    "spades": ("classic", lambda day: {"first": day % 4}),
}


def deal_of(game: object, day: Day) -> tuple[Snapshot, tuple[Card, ...]]:
    """A match of one deal, before its shuffle, and the pack for it."""
    if not isinstance(game, str) or game not in RULES:
        raise unknown("game", game, RULES)
    preset, options = RULES[game]
    opening = Snapshot.open(games.find(game), preset, {**options(day.toordinal()), "deals": 1})
    assert opening.pending.shuffle
    return opening, fixed_order(opening.pending.shuffle.cards, f"tapete/{game}/{day.isoformat()}")
