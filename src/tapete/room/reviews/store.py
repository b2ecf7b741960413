"""What reviews need from their store. `tapete.room.store` provides it on SQL."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tapete.room.players import Player
from tapete.room.reviews.wire import SeatDeal


@dataclass(frozen=True, slots=True)
class StoredReview:
    """One seat's review of one deal, as far as it has been judged. The lists are JSON."""

    edition: str
    verdicts: str
    # None until every decision has been judged.
    mistakes: str | None
    # So are these. An earlier release stored neither, and a seat with no decision has no accuracy.
    accuracy: float | None = None
    variant: str | None = None


# No edition of the coach has an empty name, so such a deal is judged when its review is opened.
UNJUDGED = StoredReview(edition="", verdicts="[]", mistakes=None)


@dataclass(frozen=True, slots=True)
class ReviewedDeal:
    """As much of a whole review and its result as a trend needs."""

    # In seconds since 1970.
    ended: int
    variant: str
    accuracy: float
    # By a hint, the blunder check or a take-back.
    helped: bool


class ReviewStore(Protocol):
    async def verdicts(self, name: SeatDeal, edition: str) -> str | None: ...

    async def save(self, name: SeatDeal, review: StoredReview) -> None:
        """One that is not whole leaves any earlier mistakes, accuracy and variant as they are."""

    async def accuracies(self, names: Sequence[SeatDeal]) -> Mapping[SeatDeal, float]:
        """For those that have one."""

    async def mistakes_of(
        self, players: Sequence[Player], game: str, most: int
    ) -> Mapping[SeatDeal, str]:
        """From the whole reviews of the players' latest deals, leaving out known cards."""

    async def reviewed_deals(
        self, players: Sequence[Player], game: str, most: int
    ) -> Sequence[ReviewedDeal]:
        """The players' latest that have an accuracy, the latest first, leaving out known cards."""

    async def reserve(
        self, games: Sequence[str], backlog: int, now: float, until: float
    ) -> SeatDeal | None:
        """Of people's latest `backlog` deals, the latest that is neither reviewed nor reserved.

        Known cards are left out. A review with no variant is an earlier release's, and is redone.
        """

    async def postpone(self, name: SeatDeal, until: float) -> None:
        """Prolong a reservation."""
