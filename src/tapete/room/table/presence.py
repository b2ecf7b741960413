"""Who is connected to a table. None of this is stored."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from statistics import median

from tapete.room.identity import Player
from tapete.room.table.changes import Shown
from tapete.room.table.state import TableState


@dataclass(eq=False, slots=True)
class Visitor:
    """One socket. A browser may hold several tokens, so it may be several players."""

    players: tuple[Player, ...]
    send: Callable[[str], None]
    close: Callable[[], None]
    handle: int = 0
    # Set once a spectator has asked for a seat.
    name: str = ""
    # Whether they want the counting aid.
    counting: bool = False
    shown: Shown | None = None
    round_trips: deque[float] = field(default_factory=lambda: deque(maxlen=8))

    @property
    def round_trip(self) -> float:
        return median(self.round_trips) if self.round_trips else 0.0


class Presence:
    def __init__(self, now: Callable[[], float], away_seconds: float) -> None:
        self.visitors: list[Visitor] = []
        self._now, self._away_seconds = now, away_seconds
        self._handles = count(1)
        self._here: set[Player] = set()
        self._opened_at = now()
        self._left_at: dict[Player, float] = {}

    def arrive(self, visitor: Visitor) -> None:
        if not self.visitors:
            # Nobody has been kept waiting by an absence from an empty table.
            self._opened_at, self._left_at = self._now(), {}
        visitor.handle = next(self._handles)
        self.visitors.append(visitor)
        self._here.update(visitor.players)

    def depart(self, visitor: Visitor, state: TableState) -> None:
        self.visitors.remove(visitor)
        self._here = {player for other in self.visitors for player in other.players}
        known = {state.host, *(seat.player for seat in state.seats)}
        self._left_at |= {player: self._now() for player in visitor.players if player in known}

    def here(self, player: Player | None) -> bool:
        return player in self._here

    def any_seated(self, state: TableState) -> bool:
        return any(seat.player in self._here for seat in state.seats)

    def away_at(self, player: Player) -> float:
        """When a player who is not here starts to count as away."""
        return self._left_at.get(player, self._opened_at) + self._away_seconds

    def host(self, state: TableState) -> Player:
        """Who runs the table: its host or, until they are back, the first person still seated."""
        if self.here(state.host) or self._now() < self.away_at(state.host):
            return state.host
        seated = (seat.player for seat in state.seats if seat.player and self.here(seat.player))
        return next(seated, state.host)

    def spectators(self, state: TableState) -> list[Visitor]:
        return [visitor for visitor in self.visitors if state.seat_of(visitor.players) is None]
