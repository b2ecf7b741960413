"""One seat's side of a table's finished deal."""

from dataclasses import dataclass, replace

from tapete.coach.review.deal import PlayedDeal, finished_deal
from tapete.coach.review.frames import Frame, frames
from tapete.core.snapshot import Snapshot
from tapete.room.review.wire import SeatDeal
from tapete.room.table.state import TableState


@dataclass(frozen=True, slots=True)
class Study:
    name: SeatDeal
    table: TableState
    deal: PlayedDeal
    # By position. A person who played a bot partner's hand answers for it, but not for a stand-in.
    decisions: list[int]

    @staticmethod
    def of(table: TableState, name: SeatDeal) -> "Study":
        """Replays the match, so it is kept off the event loop."""
        deal = finished_deal(table.snapshot, name.deal)
        table.snapshot.check_seat(name.seat)
        decisions = [
            position
            for position, act in deal.decisions().items()
            if not table.was_covered(then := deal.positions[position].snapshot)
            and _as_at(table, then).mover_for(act.seat) == name.seat
        ]
        return Study(name, table, deal, decisions)

    @property
    def game(self) -> str:
        return self.table.snapshot.game.name

    def frames(self) -> list[Frame]:
        return frames(self.deal, lambda then: _as_at(self.table, then).sees_as(self.name.seat))


def _as_at(table: TableState, then: Snapshot) -> TableState:
    return replace(table, snapshot=then)
