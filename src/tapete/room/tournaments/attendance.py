"""Who has a tournament, or one of its tables, open. None of this is stored."""

from collections.abc import Iterable
from math import inf

from tapete.room.players import Player
from tapete.room.tournaments.state import TournamentState

# Going from one board to the next, or a reload, is no absence.
_GRACE_SECONDS = 10.0


class Attendance:
    def __init__(self) -> None:
        self._seen_at: dict[Player, float] = {}

    def absent(self, state: TournamentState, here: Iterable[Player], now: float) -> tuple[int, ...]:
        """The slots of the people who have boards still to play, and are not here."""
        placed = {slot.player for slot in state.slots}
        self._seen_at |= {player: now for player in here if player in placed}
        return tuple(
            number
            for number, slot in enumerate(state.slots)
            if slot.player
            and now - self._seen_at.get(slot.player, -inf) > _GRACE_SECONDS
            and (state.phase == "gathering" or state.next_for(state.movement.entrant_of(number)))
        )
