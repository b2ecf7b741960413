"""What the app keeps of reviews."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.app.store.storage import Storage, decoded
from tapete.room import replies
from tapete.room.players import Player
from tapete.room.results.result import ResultStore
from tapete.room.reviews.store import StoredReview
from tapete.room.reviews.wire import SeatDeal


class BrowserReviewStore:
    """A `ReviewStore`. Mistakes are also kept by player, game and time, as progress reads them."""

    def __init__(self, storage: Storage, results: ResultStore) -> None:
        self._storage, self._results = storage, results

    async def review(self, name: SeatDeal) -> StoredReview | None:
        text = await self._storage.get(review_key(name))
        return decoded(StoredReview, text, "review", name.table)

    async def verdicts(self, name: SeatDeal, edition: str) -> str | None:
        review = await self.review(name)
        return review.verdicts if review and review.edition == edition else None

    async def save(self, name: SeatDeal, review: StoredReview) -> None:
        if review.mistakes is None and (earlier := await self.review(name)):
            review = replace(earlier, edition=review.edition, verdicts=review.verdicts)
        changes: dict[str, str | None] = {review_key(name): replies.encode(review)}
        for result in await self._results.of_table(name.table, name.deal):
            if result.seat == name.seat and result.player and not result.known_cards:
                order = f"{result.ended:012}/{name.deal:06}/{name.table}/{name.seat}"
                changes[f"mistakes/{result.player}/{result.game}/{order}"] = review.mistakes
        await self._storage.write(changes)

    async def accuracies(self, names: Sequence[SeatDeal]) -> dict[SeatDeal, float]:
        found = {name: await self.review(name) for name in names}
        return {
            name: one.accuracy for name, one in found.items() if one and one.accuracy is not None
        }

    async def mistakes_of(
        self, players: Sequence[Player], game: str, most: int
    ) -> dict[SeatDeal, str]:
        stored, found = await self._storage.under(f"mistakes/{players[0]}/{game}/"), {}
        for key in list(stored)[::-1][:most]:
            _, deal, table, seat = key.split("/")
            found[SeatDeal(table, int(deal), int(seat))] = stored[key]
        return found


def review_key(name: SeatDeal) -> str:
    return f"review/{name.table}/{name.deal}/{name.seat}"
