"""What seats are told in Hearts. A `cards` field is empty for those who may not see them."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tapete.core.cards import Card
from tapete.core.events import Fact
from tapete.core.tricks import Dealt, Played, Trick
from tapete.games.hearts.scoring import DealScore


@dataclass(frozen=True, slots=True)
class Passed(Fact):
    seat: int
    cards: tuple[Card, ...] = ()
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class Received(Fact):
    cards: tuple[Card, ...] = ()
    kind: Literal["received"] = "received"
    rest: ClassVar[float] = 1.4


@dataclass(frozen=True, slots=True)
class HeartsBroken(Fact):
    kind: Literal["hearts-broken"] = "hearts-broken"


@dataclass(frozen=True, slots=True)
class TrickEnded(Fact):
    """With no `winner`, the trick waits for the next one's."""

    trick: Trick
    winner: int | None
    points: int
    cancelled: tuple[Card, ...]
    kind: Literal["trick-ended"] = "trick-ended"
    rest: ClassVar[float] = 1.5
    recallable: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class KittyTaken(Fact):
    seat: int
    cards: tuple[Card, ...] = ()
    kind: Literal["kitty-taken"] = "kitty-taken"


@dataclass(frozen=True, slots=True)
class DealEnded(Fact):
    score: DealScore
    kind: Literal["deal-ended"] = "deal-ended"


FACT_TYPES = (Dealt, Passed, Received, Played, HeartsBroken, TrickEnded, KittyTaken, DealEnded)
