"""What seats are told in Cuadrado. A card is null or absent for those who may not see it."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tapete.core.cards import Card
from tapete.core.events import Fact


@dataclass(frozen=True, slots=True)
class Glimpse:
    """A card shown where it lies, for as long as the slot keeps this stamp."""

    seat: int
    slot: int
    stamp: int
    card: Card


@dataclass(frozen=True, slots=True)
class Dealt(Fact):
    deal: int
    shown: tuple[Glimpse, ...] = ()
    kind: Literal["dealt"] = "dealt"
    rest: ClassVar[float] = 1.5
    look: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Readied(Fact):
    seat: int
    kind: Literal["ready"] = "ready"


@dataclass(frozen=True, slots=True)
class Drew(Fact):
    seat: int
    card: Card | None = None
    kind: Literal["drew"] = "drew"
    rest: ClassVar[float] = 0.6


@dataclass(frozen=True, slots=True)
class Discarded(Fact):
    """`slot` is where the drawn card was kept, if `card` is the one that it pushed out."""

    seat: int
    card: Card
    slot: int | None = None
    kind: Literal["discarded"] = "discarded"
    rest: ClassVar[float] = 1.4


@dataclass(frozen=True, slots=True)
class Peeked(Fact):
    seat: int
    slot: int
    shown: tuple[Glimpse, ...] = ()
    kind: Literal["peeked"] = "peeked"
    rest: ClassVar[float] = 1.8
    look: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Swapped(Fact):
    seat: int
    slot: int
    rival: int
    rival_slot: int
    shown: tuple[Glimpse, ...] = ()
    kind: Literal["swapped"] = "swapped"
    rest: ClassVar[float] = 2.8
    look: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Skipped(Fact):
    """A power that was declined, or that lost its last target."""

    seat: int
    kind: Literal["skipped"] = "skipped"


@dataclass(frozen=True, slots=True)
class Snapped(Fact):
    seat: int
    owner: int
    slot: int
    card: Card
    kind: Literal["snapped"] = "snapped"
    rest: ClassVar[float] = 1.2


@dataclass(frozen=True, slots=True)
class Missed(Fact):
    seat: int
    shown: tuple[Glimpse, ...]
    kind: Literal["missed"] = "missed"
    rest: ClassVar[float] = 2.6


@dataclass(frozen=True, slots=True)
class Gave(Fact):
    seat: int
    slot: int
    rival: int
    rival_slot: int
    kind: Literal["gave"] = "gave"
    rest: ClassVar[float] = 1.4


@dataclass(frozen=True, slots=True)
class Took(Fact):
    """A card that nobody has seen arrives in a slot."""

    seat: int
    slot: int
    source: Literal["stock", "discards"]
    reason: Literal["penalty", "gift"]
    kind: Literal["took"] = "took"


@dataclass(frozen=True, slots=True)
class Stood(Fact):
    seat: int
    kind: Literal["stood"] = "stood"
    rest: ClassVar[float] = 1.6


@dataclass(frozen=True, slots=True)
class TurnedOver(Fact):
    shown: tuple[Glimpse, ...]
    points: tuple[int, ...]
    kind: Literal["turned-over"] = "turned-over"


FACT_TYPES = (
    *(Dealt, Readied, Drew, Discarded, Peeked, Swapped, Skipped),
    *(Snapped, Missed, Gave, Took, Stood, TurnedOver),
)
