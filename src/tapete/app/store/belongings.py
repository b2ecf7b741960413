"""The player's name, house rules, lessons and pads. The app has only one player."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import TypeAdapter

from tapete.app.store.logs import BrowserLogStore, KeptValue, kept_key
from tapete.app.store.storage import Storage, decoded
from tapete.room import damage, replies
from tapete.room.pads.summary import PadSummary
from tapete.room.players import Player
from tapete.room.players.store import KeptKind
from tapete.room.players.wire import ListedPad

T = TypeVar("T")

# A constant, so that the app opens without a write, as it must when storage is full.
_FIRST_PLAYER: Player = "player"


async def player_of(storage: Storage) -> Player:
    return await storage.get("player") or _FIRST_PLAYER


class BrowserBelongingStore:
    """A `BelongingStore`."""

    def __init__(self, storage: Storage, logs: BrowserLogStore) -> None:
        self._storage, self._logs = storage, logs

    async def name_of(self, players: Sequence[Player]) -> str:
        return await self._storage.get("name") or ""

    async def rename(self, players: Sequence[Player], name: str) -> None:
        await self._storage.write({"name": name})

    async def count_games(self, players: Sequence[Player]) -> int:
        return sum(players[0] in head.members for head in (await self._logs.heads()).values())

    async def has_anything(self, players: Sequence[Player]) -> bool:
        return bool(await self._storage.under("kept/") or await self._logs.heads())

    async def kept_by(
        self, players: Sequence[Player], kind: KeptKind, shape: TypeAdapter[T]
    ) -> dict[str, T]:
        stored = await self._storage.under(f"kept/{kind}/")
        read = (
            (name, decoded(KeptValue, text, "preference", name)) for name, text in stored.items()
        )
        in_order = sorted((kept.updated, name, kept.value) for name, kept in read if kept)
        return {
            name: value
            for _, name, text in in_order
            if (value := damage.from_json(shape, text, "preference", name))
        }

    history_of = kept_by

    async def kept_under(
        self, players: Sequence[Player], kind: KeptKind, name: str, shape: TypeAdapter[T]
    ) -> dict[Player, T]:
        kept = decoded(KeptValue, await self._storage.get(kept_key(kind, name)), "preference", name)
        value = damage.from_json(shape, kept.value, "preference", name) if kept else None
        return {players[0]: value} if value else {}

    async def kept_by_all(
        self, kind: KeptKind, name: str, shape: TypeAdapter[T], most: int
    ) -> dict[Player, T]:
        return await self.kept_under([await player_of(self._storage)], kind, name, shape)

    async def pads_of(self, players: Sequence[Player]) -> list[ListedPad]:
        pads = []
        for pad_id in await self._storage.under("kept/pad/"):
            head = await self._logs.head(pad_id)
            if head and (pad := decoded(PadSummary, head.summary, "summary", pad_id)):
                pads.append(ListedPad(pad_id, pad.game, list(pad.names), head.updated))
        return sorted(pads, key=lambda pad: -pad.updated)

    async def keep(self, player: Player, kind: KeptKind, name: str, value: str, now: float) -> None:
        await self._storage.write({kept_key(kind, name): replies.encode(KeptValue(value, now))})

    async def discard(self, players: Sequence[Player], kind: KeptKind, name: str) -> None:
        await self._storage.write({kept_key(kind, name): None})
