"""What exports and imports need from their store, beside the logs' entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from tapete.room.logs.store import Write
from tapete.room.players import Player
from tapete.room.results.result import SeatResult
from tapete.room.reviews.store import StoredReview
from tapete.room.reviews.wire import SeatDeal

LogKind = Literal["table", "pad"]


@dataclass(frozen=True, slots=True)
class OwnLog:
    id: str
    kind: LogKind
    # Which of a browser's players it belongs to.
    player: Player
    # In seconds since 1970.
    updated: int
    # Whether it is on that player's list.
    listed: bool


@dataclass(frozen=True, slots=True)
class ImportedWrite:
    kind: LogKind
    # It starts its log if its entries are the first. Its epoch means nothing.
    write: Write
    # When it was played, in seconds since 1970.
    updated: int
    # Whose list it stays off.
    hidden_from: Player | None = None


class TransferStore(Protocol):
    async def logs_of(self, players: Sequence[Player]) -> Sequence[OwnLog]:
        """Their pads, and the tables where they have a seat or a result, the oldest first.

        The tables of a tournament are left out until it is over.
        """

    async def existing(self, log_ids: Sequence[str]) -> set[str]:
        """Those that are stored, of the ids that copies take in turn."""

    async def is_kept_by_others(self, pad_id: str, players: Sequence[Player]) -> bool: ...

    async def results_of(self, table_id: str) -> Sequence[SeatResult]:
        """Those of every deal and seat. One that is damaged is left out."""

    async def reviews_at(self, table_id: str) -> Mapping[SeatDeal, StoredReview]:
        """Those that have been whole. Their verdicts need not be read."""

    async def add_reviews(self, added: Mapping[SeatDeal, StoredReview]) -> None:
        """Their mistakes, accuracy and variant. Any verdicts stay as they are."""

    async def write(self, imported: ImportedWrite) -> None:
        """Raises `Conflict` if the log is not where the write follows on. It needs no claim."""
