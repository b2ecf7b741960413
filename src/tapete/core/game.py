"""The protocol: a game is a few pure functions over frozen values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar

from tapete.core.cards import Card
from tapete.core.errors import IllegalMove
from tapete.core.events import Event, Fact
from tapete.core.moves import Move, Offer
from tapete.core.options import Option, Rules, Value

R = TypeVar("R", bound=Rules)
S = TypeVar("S")
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Act:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Shuffled:
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Timeout:
    pass


@dataclass(frozen=True, slots=True)
class Stop:
    """The host ends the match between deals."""


Input = Act | Shuffled | Timeout | Stop


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Cards to put in random order. `place` is 0 for the pack that opens deal number `deal`."""

    cards: tuple[Card, ...]
    deal: int
    place: int = 0


@dataclass(frozen=True, slots=True)
class Race:
    """An open contest, in which `seats` can still enter. It stays open at least `seconds`."""

    name: str
    seats: tuple[int, ...]
    seconds: float


@dataclass(frozen=True, slots=True)
class Timer:
    """A wait that ends in a `Timeout` input. A new `name` starts it afresh."""

    name: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Pending:
    """All that a game waits for. Several of these can hold together."""

    must: tuple[int, ...] = ()
    may: tuple[int, ...] = ()
    race: Race | None = None
    timer: Timer | None = None
    shuffle: Shuffle | None = None
    over: bool = False
    # Seats that can tell, from what they have seen, that no move of theirs changes the deal.
    settled: tuple[int, ...] = ()
    # Pairs of a seat that has nothing more to decide in this deal, and the seat that plays for it.
    resting: tuple[tuple[int, int], ...] = ()
    stoppable: bool = False
    # Seats among `may` that lose something if `must` moves first. The rules do not wait for
    # them, but a table waits for a person.
    consulted: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Standing:
    """The result of the finished deals."""

    deals: int
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[R, S, V]):
    """One game's functions, over its rules `R`, its state `S` and a seat's view `V`."""

    name: str
    rules_version: int
    # The game as it was under each earlier version of its rules, from 1. Old records play by it.
    earlier: "tuple[AnyGame, ...]" = ()
    options: tuple[Option, ...]
    # The first preset is the default.
    presets: Mapping[str, Mapping[str, Value]]
    # Whether seats 0 and 2 play against 1 and 3.
    partnerships: bool = False
    # Whether points are penalties.
    lowest_wins: bool = False
    # Whether players must remember covered cards, which a take-back or a hint must not reveal.
    tests_memory: bool = False
    # Builds the rules from options that are each valid, and refuses a bad combination.
    rules: Callable[[Mapping[str, Any]], R]
    start: Callable[[R], S]
    pending: Callable[[S], Pending]
    standing: Callable[[S], Standing] = attrgetter("standing")
    # Is only ever given an input that `pending` and `offers` allow.
    apply: Callable[[S, Input], tuple[S, tuple[Event, ...]]]
    view: Callable[[S, int | None], V]
    offers: Callable[[V], tuple[Offer, ...]]
    parse: Callable[[object], Move]
    # Says why a move that is not on offer is forbidden.
    refusal: Callable[[V, Move], IllegalMove]
    # The types that reach a browser, from which the page's TypeScript types are generated.
    view_type: type[V]
    fact_types: tuple[type[Fact], ...]
    # A game with a score pad has both of these. `tally` scores a deal played with real cards,
    # given as a `pad_type`, or refuses its figures.
    tally: Callable[[S, Any], S] | None = None
    pad_type: type | None = None

    def __post_init__(self) -> None:
        kept = [game.rules_version for game in self.earlier]
        assert kept == [*range(1, self.rules_version)], "`earlier` must hold every older version"
        assert (self.tally is None) == (self.pad_type is None), "a pad needs `tally` and `pad_type`"

    def at_version(self, version: int) -> "AnyGame":
        """The game under this version of its rules, or an earlier one."""
        return (*self.earlier, self)[version - 1]


AnyGame = Game[Any, Any, Any]
