"""What seats are told in bridge, beyond what all trick-taking games tell."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tapete.core.cards import Card
from tapete.core.events import Fact
from tapete.core.tricks import Dealt, Played, TrickWon
from tapete.games.bridge.auction import Call
from tapete.games.bridge.scoring import Result


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int
    # The claiming side's total for the deal.
    tricks: int
    waiting: tuple[int, ...]
    # The partner of a defender who claims, while they may still object (Law 68B2).
    partner: int | None = None


@dataclass(frozen=True, slots=True)
class Called(Fact):
    seat: int
    call: Call
    kind: Literal["called"] = "called"
    rest: ClassVar[float] = 0.3


@dataclass(frozen=True, slots=True)
class Shown(Fact):
    """Dummy, or a claimer's hand, goes face up."""

    seat: int
    cards: tuple[Card, ...]
    kind: Literal["shown"] = "shown"
    rest: ClassVar[float] = 1.5


@dataclass(frozen=True, slots=True)
class Claimed(Fact):
    seat: int
    tricks: int
    kind: Literal["claimed"] = "claimed"


@dataclass(frozen=True, slots=True)
class Answered(Fact):
    seat: int
    accepts: bool
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class DealEnded(Fact):
    result: Result
    kind: Literal["deal-ended"] = "deal-ended"


FACT_TYPES = (Dealt, Called, Played, Shown, TrickWon, Claimed, Answered, DealEnded)
