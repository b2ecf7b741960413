"""What exports read and imports write, beside the logs' entries."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tapete.app.store.logs import BrowserLogStore, Head
from tapete.app.store.reviews import BrowserReviewStore
from tapete.app.store.storage import Storage, decoded
from tapete.room.logs.store import Conflict
from tapete.room.players import Player
from tapete.room.results.result import SeatResult
from tapete.room.reviews.store import StoredReview
from tapete.room.reviews.wire import SeatDeal
from tapete.room.transfer.store import ImportedWrite, OwnLog


class BrowserTransferStore:
    """A `TransferStore`. Every table in the app is its one player's."""

    def __init__(
        self, storage: Storage, logs: BrowserLogStore, reviews: BrowserReviewStore
    ) -> None:
        self._storage, self._logs, self._reviews = storage, logs, reviews

    async def logs_of(self, players: Sequence[Player]) -> list[OwnLog]:
        hidden, pads = await self._storage.under("hidden/"), await self._storage.under("kept/pad/")
        player, found = players[0], []
        for log_id, head in (await self._logs.heads()).items():
            if head.kind == "table":
                listed = player in head.members and log_id not in hidden
                found.append(OwnLog(log_id, "table", player, head.updated, listed))
            elif log_id in pads:
                found.append(OwnLog(log_id, "pad", player, head.updated, True))
        return sorted(found, key=lambda own: own.updated)

    async def existing(self, log_ids: Sequence[str]) -> set[str]:
        # Copies take their ids in turn, and the app deletes no log, so the first gap is the end.
        found = set()
        for log_id in log_ids:
            if await self._storage.get(f"log/{log_id}") is None:
                break
            found.add(log_id)
        return found

    async def is_kept_by_others(self, pad_id: str, players: Sequence[Player]) -> bool:
        return False

    async def results_of(self, table_id: str) -> list[SeatResult]:
        texts = (await self._storage.under(f"result/{table_id}/")).values()
        deals = (decoded(list[SeatResult], text, "result", table_id) or () for text in texts)
        return sorted((one for deal in deals for one in deal), key=lambda one: one.deal)

    async def reviews_at(self, table_id: str) -> dict[SeatDeal, StoredReview]:
        found = {}
        for key, text in (await self._storage.under(f"review/{table_id}/")).items():
            review = decoded(StoredReview, text, "review", table_id)
            if review and review.mistakes is not None:
                found[SeatDeal(table_id, *map(int, key.split("/")))] = review
        return found

    async def add_reviews(self, added: Mapping[SeatDeal, StoredReview]) -> None:
        for name, review in added.items():
            own = await self._reviews.review(name) or review
            await self._reviews.save(
                name, replace(review, edition=own.edition, verdicts=own.verdicts)
            )

    async def write(self, imported: ImportedWrite) -> None:
        write = imported.write
        head = await self._logs.head(write.log_id) or Head(imported.kind)
        if head.seq != write.seq - len(write.entries):
            raise Conflict("table-changed")
        hiding = {f"hidden/{write.log_id}": ""} if imported.hidden_from else {}
        await self._logs.store(head, write, imported.updated, hiding)
