"""What the app keeps of reviews."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest

from tapete.app.store.storage import Storage, decoded
from tapete.room import replies
from tapete.room.players import FORMER, GUEST, Player
from tapete.room.results.result import MATCH, ResultStore, SeatResult
from tapete.room.reviews.store import ReviewedDeal, StoredReview
from tapete.room.reviews.wire import SeatDeal


class BrowserReviewStore:
    """A `ReviewStore`. What progress reads of a review is also kept by player, game and time."""

    def __init__(self, storage: Storage, results: ResultStore) -> None:
        self._storage, self._results = storage, results
        # One tab runs the app, so a reservation need not be stored.
        self._reserved_until: dict[SeatDeal, float] = {}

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
                if review.variant and review.accuracy is not None:
                    helped = result.hinted or result.took_back
                    deal = ReviewedDeal(result.ended, review.variant, review.accuracy, helped)
                    changes[f"accuracy/{result.player}/{result.game}/{order}"] = replies.encode(
                        deal
                    )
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

    async def reviewed_deals(
        self, players: Sequence[Player], game: str, most: int
    ) -> list[ReviewedDeal]:
        stored = await self._storage.under(f"accuracy/{players[0]}/{game}/")
        latest = list(stored)[::-1][:most]
        return [one for key in latest if (one := decoded(ReviewedDeal, stored[key], "review", key))]

    async def reserve(
        self, games: Sequence[str], backlog: int, now: float, until: float
    ) -> SeatDeal | None:
        own = [
            result
            for key, text in (await self._storage.under("result/")).items()
            for result in decoded(list[SeatResult], text, "result", key) or ()
            if result.player not in (None, FORMER, GUEST)
            if result.deal != MATCH and not result.known_cards
        ]
        for result in nlargest(backlog, own, lambda one: (one.ended, one.deal)):
            name = SeatDeal(result.table_id, result.deal, result.seat)
            if result.game in games and self._reserved_until.get(name, 0) <= now:
                review = await self.review(name)
                if review is None or review.variant is None:
                    self._reserved_until[name] = until
                    return name
        return None

    async def postpone(self, name: SeatDeal, until: float) -> None:
        self._reserved_until[name] = until


def review_key(name: SeatDeal) -> str:
    return f"review/{name.table}/{name.deal}/{name.seat}"
