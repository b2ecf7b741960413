"""Who made each move of a deal, and so whose result the deal is."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tapete.room.players import FORMER, Player
from tapete.room.tables import log


class MoveMade(Struct, frozen=True, gc=False):
    """A table keeps one for every move. None is in a cycle, so the collector skips them."""

    # Its place among the deal's inputs.
    place: int
    # The seat that answers for it. That is the person's own, when they play a bot partner's hand.
    seat: int
    occupant: log.Seat
    # `room` is a forced card, one that could change nothing, or a fixed call. `bot` includes
    # stand-ins and the turn clock.
    by: Literal["person", "room", "bot"]
    # The place, among the deal's facts, of the one that tells of it.
    fact: int


class DealNotes(Struct, frozen=True):
    """What the rules do not know of a deal."""

    moves: tuple[MoveMade, ...] = ()
    # The ids that people gave their moves, including those that were taken back.
    move_ids: frozenset[str] = frozenset()
    hinted: frozenset[int] = frozenset()
    took_back: frozenset[int] = frozenset()

    def without(self, player: Player) -> "DealNotes":
        moves = (replace(one, occupant=anonymous(one.occupant, player)) for one in self.moves)
        return replace(self, moves=tuple(moves))


class FinishedDeal(Struct, frozen=True):
    notes: DealNotes
    # As they were at its last move.
    seats: tuple[log.Seat, ...]
    settings: log.Settings
    points: tuple[int, ...]
    imported: bool

    def author(self, seat: int) -> log.Seat:
        """Whoever held the seat for most of its moves. Of two who held it as long, the later."""
        held = [made.occupant for made in self.notes.moves if made.seat == seat]
        moves = Counter(occupant.player for occupant in held)
        return max([self.seats[seat], *reversed(held)], key=lambda one: moves[one.player])

    def had_stand_in(self, seat: int) -> bool:
        player = self.author(seat).player
        if player is None:
            return any(m.occupant.outside_failed for m in self.notes.moves if m.seat == seat)
        return any(
            made.by == "bot" or made.occupant.player != player
            for made in self.notes.moves
            if made.seat == seat
        )

    def own_moves(self, seat: int) -> set[int]:
        """The places of the moves that the seat's author chose."""
        player = self.author(seat).player
        return {
            made.place
            for made in self.notes.moves
            if (made.seat, made.occupant.player) == (seat, player)
            and (made.by == "person" if player else not made.occupant.outside_failed)
        }

    def without(self, player: Player) -> "FinishedDeal":
        seats = tuple(anonymous(seat, player) for seat in self.seats)
        return replace(self, notes=self.notes.without(player), seats=seats)


def anonymous(seat: log.Seat, player: Player) -> log.Seat:
    """The seat, as a former player's if it is this player's."""
    return log.Seat(player=FORMER) if seat.player == player else seat
