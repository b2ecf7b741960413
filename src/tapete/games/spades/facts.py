"""What seats are told in Spades, beyond what all trick-taking games tell."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tapete.core.events import Fact
from tapete.core.tricks import Dealt, Played, TrickWon
from tapete.games.spades.scoring import DealScore


@dataclass(frozen=True, slots=True)
class Bid(Fact):
    seat: int
    tricks: int
    kind: Literal["bid"] = "bid"
    rest: ClassVar[float] = 0.4


@dataclass(frozen=True, slots=True)
class DealEnded(Fact):
    score: DealScore
    kind: Literal["deal-ended"] = "deal-ended"


FACT_TYPES = (Dealt, Bid, Played, TrickWon, DealEnded)
