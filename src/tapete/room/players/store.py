"""What a player's belongings need from their store. `tapete.room.store` provides it on SQL."""

from collections.abc import Sequence
from typing import Literal, Protocol, TypeVar

from pydantic import TypeAdapter

from tapete.room.players import Player
from tapete.room.players.wire import ListedPad

T = TypeVar("T")
KeptKind = Literal["rules", "lesson", "pad", "begun", "played", "challenge", "puzzle"]


class BelongingStore(Protocol):
    async def name_of(self, players: Sequence[Player]) -> str: ...

    async def rename(self, players: Sequence[Player], name: str) -> None: ...

    async def count_games(self, players: Sequence[Player]) -> int: ...

    async def has_anything(self, players: Sequence[Player]) -> bool:
        """Whether they have a result or keep anything."""

    async def kept_by(
        self, players: Sequence[Player], kind: KeptKind, shape: TypeAdapter[T]
    ) -> dict[str, T]:
        """Values by name, the oldest first. One that is damaged is left out."""

    async def history_of(
        self, players: Sequence[Player], kind: KeptKind, shape: TypeAdapter[T]
    ) -> dict[str, T]:
        """The same, for a kind that grows with play."""

    async def kept_under(
        self, players: Sequence[Player], kind: KeptKind, name: str, shape: TypeAdapter[T]
    ) -> dict[Player, T]:
        """What each of these players keeps under one name, the oldest first."""

    async def kept_by_all(
        self, kind: KeptKind, name: str, shape: TypeAdapter[T], most: int
    ) -> dict[Player, T]:
        """The same for everyone, up to so many."""

    async def pads_of(self, players: Sequence[Player]) -> list[ListedPad]:
        """The latest first."""

    async def keep(
        self, player: Player, kind: KeptKind, name: str, value: str, now: float
    ) -> None: ...

    async def discard(self, players: Sequence[Player], kind: KeptKind, name: str) -> None: ...
