"""One seat's side of a table's finished deal."""

from dataclasses import dataclass

from msgspec.structs import replace

from tapete.coach.review.deal import PlayedDeal, finished_deal
from tapete.coach.review.frames import Frame, frames
from tapete.room.players import Player
from tapete.room.reviews.wire import SeatDeal
from tapete.room.tables.state import TableState


@dataclass(frozen=True, slots=True)
class Study:
    name: SeatDeal
    table: TableState
    deal: PlayedDeal
    # By position, the decisions of whoever has the seat's result. Those of a bot partner's hand
    # that they played are among them, and those of a stand-in or the turn clock are not.
    decisions: list[int]
    # The player who reads it, whose turn its work takes.
    reader: Player

    @staticmethod
    def of(table: TableState, name: SeatDeal, reader: Player) -> "Study":
        """Replays the deal, so it is kept off the event loop."""
        deal = finished_deal(table.snapshot, name.deal)
        table.snapshot.check_seat(name.seat)
        own = table.finished[name.deal - 1].own_moves(name.seat)
        decisions = [n for n in deal.decisions() if len(deal.positions[n].snapshot.inputs) in own]
        return Study(name, table, deal, decisions, reader)

    @property
    def game(self) -> str:
        return self.table.snapshot.game.name

    def frames(self) -> list[Frame]:
        ended = self.table.finished[self.name.deal - 1]
        table = replace(self.table, seats=ended.seats, settings=ended.settings)
        return frames(self.deal, lambda then: replace(table, snapshot=then).sees_as(self.name.seat))
