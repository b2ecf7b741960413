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


class ReviewStore(Protocol):
    async def verdicts(self, name: SeatDeal, edition: str) -> str | None: ...

    async def save(self, name: SeatDeal, review: StoredReview) -> None: ...

    async def mistakes_of(
        self, players: Sequence[Player], game: str, most: int
    ) -> Mapping[SeatDeal, str]:
        """From the whole reviews of the players' latest deals, leaving out known cards."""
