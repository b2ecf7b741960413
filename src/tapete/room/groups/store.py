"""What groups read beside their logs. `tapete.room.store.groups` provides it on SQL."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tapete.room.groups.nights.summary import NightSummary
from tapete.room.groups.standings import Tally
from tapete.room.players import Player
from tapete.room.replies import Summary


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: str
    updated: int
    summary: Summary
    # By seat.
    players: Mapping[int, Player]
    # The seats that it waits for.
    turn: Sequence[int]


@dataclass(frozen=True, slots=True)
class GameTally(Tally):
    game: str


@dataclass(frozen=True, slots=True)
class Meetings:
    """Someone's games at a table with this member, and how that someone did."""

    game: str
    member: int
    partners: bool
    played: int
    ahead: int
    behind: int
    won: int


@dataclass(frozen=True, slots=True)
class ResultRow:
    source: str
    game: str
    ended: int
    member: int
    score: float
    won: bool


class GroupStore(Protocol):
    async def groups_of(self, players: Sequence[Player]) -> Sequence[str]:
        """The latest to change first."""

    async def open_tables(self, group: str, since: int) -> Sequence[OpenTable]:
        """The unfinished ones that have changed since then, the latest first."""

    async def tables_with(self, group: str, player: Player) -> Sequence[str]:
        """The unfinished ones where this player has a seat."""

    async def open_nights(self, group: str) -> Mapping[str, NightSummary]: ...

    async def open_classes(self, group: str) -> Mapping[str, Summary]: ...

    async def past_nights(self, group: str, season: int) -> Mapping[str, NightSummary]: ...

    async def versions(self, pads: Sequence[str]) -> Mapping[str, int]:
        """A pad that has been deleted is left out."""

    async def tallies(self, group: str, season: int) -> Sequence[GameTally]: ...

    async def meetings(self, group: str, season: int, numbers: Sequence[int]) -> Sequence[Meetings]:
        """Of the member who has had these numbers."""

    async def results(self, group: str, season: int) -> Sequence[ResultRow]:
        """In the order in which they were played."""
