"""The words of a rule that speak of the auction or of the card, and not of the hand."""

from collections.abc import Callable
from functools import cache, partial

from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import PASS
from tapete.games.bridge.conventions import SYSTEMS, Conventions

Situation = Callable[[AuctionPosition], bool]


def _seat(position: AuctionPosition) -> int:
    calls = position.calls
    return next((at for at, call in enumerate(calls) if call != PASS), len(calls)) + 1


def _switch(name: str, position: AuctionPosition) -> bool:
    return bool(getattr(position.card, name))


def _plays(system: str, position: AuctionPosition) -> bool:
    return position.card.system == system


_PLAIN: dict[str, Situation] = {
    "nv": lambda at: not at.vulnerable,
    "seat3": lambda at: _seat(at) == 3,
    "seat4": lambda at: _seat(at) == 4,
    "passed": lambda at: _seat(at) > len(at.calls) % 4 + 1 and len(at.calls) > 3,
    "forced": lambda at: at.forced_to_game,
    "plain": lambda at: not any(meaning.artificial for meaning in at.our_meanings),
    "weak-nt": lambda at: at.card.notrump[0] == 12,
    "weak-raises": lambda at: at.card.bergen or at.card.system == "two-over-one",
    **{system: partial(_plays, system) for system in SYSTEMS},
    **{
        name.replace("_", "-"): partial(_switch, name)
        for name, default in Conventions._field_defaults.items()
        if isinstance(default, bool)
    },
}
_NAMING: dict[str, Callable[[list[str], AuctionPosition], bool]] = {
    "after": lambda names, at: len(at.calls) > 1 and at.meanings[-2].name in names,
    "over": lambda names, at: any(meaning.name in names for meaning in at.their_meanings),
    "since": lambda names, at: any(meaning.name in names for meaning in at.our_meanings),
    "defence": lambda names, at: at.card.notrump_defence in names,
}


@cache
def read(word: str) -> Situation | None:
    """None if the word is about the hand."""
    kind, _, names = word.removeprefix("!").partition(":")
    holds = partial(_NAMING[kind], names.split(",")) if kind in _NAMING else _PLAIN.get(kind)
    if holds and word.startswith("!"):
        return lambda position: not holds(position)
    return holds
