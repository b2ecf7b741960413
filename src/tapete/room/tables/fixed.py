"""A fixed deal is a daily deal or a challenge: given cards, which each player has one attempt at.

Its table notes that attempt among what the player keeps, in the same transaction as its entries.
"""

from dataclasses import dataclass

from tapete.core.days import Day
from tapete.room import replies
from tapete.room.logs.store import Kept
from tapete.room.players import FORMER, is_guest
from tapete.room.tables.state import TableState


@dataclass(frozen=True, slots=True)
class Played:
    """A player's result, kept under the deal's key. It is stored, so new fields need defaults."""

    game: str
    # For one that was played as a daily deal.
    day: Day | None
    table: str
    deal: int
    seat: int
    score: int
    # When it was finished or, for a deal of another match, first sent. In seconds since 1970.
    at: int
    imported: bool
    # A deal that was sent from another match may have had hints, take-backs or a stand-in.
    helped: bool = False
    # What the expert scored in the same seat, once that is known.
    expert: int | None = None


def kept_since(before: TableState | None, after: TableState, table_id: str, now: int) -> list[Kept]:
    """The table at which the deal was begun and, once it is over, the result."""
    if (fixed := after.fixed) is None:
        return []
    kept = []
    for number, seat in enumerate(after.seats):
        if not seat.player or seat.player == FORMER or is_guest(seat.player):
            continue
        if before is None:
            kept.append(Kept(seat.player, "begun", fixed.key, replies.encode(table_id), now))
        if after.phase == "over" and (before is None or before.phase != "over"):
            game, score = after.snapshot.game.name, after.snapshot.standing.scores[number]
            imported = after.from_export is not None
            played = Played(game, fixed.day, table_id, 1, number, score, now, imported)
            kept.append(Kept(seat.player, "played", fixed.key, replies.encode(played), now))
    return kept
