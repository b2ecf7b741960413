"""Tapete: card games, their bots, and a room to play them in.

The names in `__all__` are the public API, with those of `tapete.batch` and `tapete.pettingzoo`.
All else is private.
"""

from collections.abc import Iterable as _Iterable
from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from tapete import games as _games
from tapete.core import record as _record
from tapete.core.errors import BadFile, BadNotation, BadRules, IllegalMove, TapeteError
from tapete.core.match import Match
from tapete.core.snapshot import Snapshot as _Snapshot

if _TYPE_CHECKING:
    import datetime
    from typing import Any

    from tapete.bots import Bot
    from tapete.coach.advice import Advice
    from tapete.core.snapshot import Seen
else:

    def __getattr__(name: str) -> object:
        """These two load NumPy, so they are imported only when they are asked for."""
        if name in ("batch", "pettingzoo"):
            return _import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "BadFile",
    "BadNotation",
    "BadRules",
    "IllegalMove",
    "Match",
    "TapeteError",
    "advise",
    "bot",
    "daily",
    "load",
    "new",
    "sample",
]


def new(
    game: str,
    preset: str | None = None,
    *,
    seed: int | None = None,
    decks: _Iterable[_Iterable[str]] = (),
    **options: object,
) -> Match:
    """Start a match. Options override the preset; `decks` stacks the first deals."""
    return Match(_Snapshot.open(_games.find(game), preset, options), seed, decks)


def load(text: str, *, seed: int | None = None, decks: _Iterable[_Iterable[str]] = ()) -> Match:
    """Replay a record, finished or not. Later shuffles come from `decks`, then `seed`."""
    return Match(_record.read(text, _games.find), seed, decks)


def daily(game: str, date: "datetime.date | str") -> Match:
    """That day's deal, the same on every machine and in every release. Days change at 00:00 UTC."""
    from tapete.core.days import read_day
    from tapete.core.game import Shuffled
    from tapete.core.shuffling import Dealer
    from tapete.games.daily import deal_of

    opening, pack = deal_of(game, read_day(date))
    return Match(opening, Dealer.after(Shuffled(pack)), ())


def bot(level: str, seed: int | None = None, *, work: float = 1.0, claims: bool = False) -> "Bot":
    """A `beginner`, `club` or `expert` player of any game. With a seed it repeats exactly.

    `work` scales its search. At 0, an expert with a network plays by that alone. With `claims`, a
    bridge bot claims when the rest is plainly its own, and the other side must answer.
    """
    from tapete.bots import Bot

    return Bot(level, seed, work, claims)


def advise(seen: "Seen[Any]", lang: str = "es", *, why_not: str | None = None) -> "Advice":
    """The coach's move for `match.seen_by(seat)`, a reason in `es` or `en`, and the options.

    With `why_not`, a legal move, the reason says why that one is not advised.
    """
    from tapete.coach import advice

    return advice.advise(seen, lang, why_not)


def sample(
    seen: "Seen[Any]", count: int, *, seed: int | None = None
) -> list[tuple[tuple[str, ...], ...]]:
    """Deals that fit what a seat has seen, each as the cards that every seat holds now.

    A deal that explains the others' moves well comes up more often. With a seed they repeat.
    """
    from tapete import bots

    return bots.sample(seen, count, seed)
