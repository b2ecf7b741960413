"""A deal as the pictures that a reader steps through, one for each position."""

from collections.abc import Callable
from dataclasses import dataclass

from tapete.coach.review.deal import PlayedDeal
from tapete.coach.review.diagrams import SKETCHES
from tapete.coach.review.diagrams.parts import Diagram
from tapete.core.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Frame:
    seat: int | None
    move: str | None
    diagram: Diagram


def frames(deal: PlayedDeal, reader: Callable[[Snapshot], int]) -> list[Frame]:
    """`reader` names the seat whose eyes are used, which can change in mid-deal."""
    sketch = SKETCHES[deal.start.game.name]
    return [
        *(
            Frame(
                at.act.seat if at.act else None,
                str(at.act.move) if at.act else None,
                sketch.position(at, reader(at.snapshot)),
            )
            for at in deal.positions[:-1]
        ),
        Frame(None, None, sketch.ending(deal)),
    ]


def worth(deal: PlayedDeal, seat: int) -> float:
    return SKETCHES[deal.start.game.name].worth(deal, seat)
