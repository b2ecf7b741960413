"""A finished deal, position by position. A deal that is still in play is refused."""

from dataclasses import dataclass

from tapete.coach.profiles import profile, require_coach
from tapete.core.errors import IllegalMove
from tapete.core.game import Act
from tapete.core.snapshot import Snapshot

# Far above a real deal. Cuadrado allows misses without end, and a review's cost is their square.
_MOST_INPUTS = 600


@dataclass(frozen=True, slots=True)
class ReviewPosition:
    """A moment of the deal, and the move that was then made. The first and the last have none."""

    snapshot: Snapshot
    act: Act | None = None

    @property
    def is_decision(self) -> bool:
        """Whether the seat had a choice, and one that could still matter."""
        act, unjudged = self.act, profile(self.snapshot.game.name).unjudged
        if act is None or act.move.verb in unjudged or act.seat in self.snapshot.pending.settled:
            return False
        offers = (o for o in self.snapshot.offers(act.seat) if o.verb not in unjudged)
        # Entering a race is a choice even when there is one way to do it.
        return any(o.race == "enters" or set(o.moves()) != {act.move} for o in offers)


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    positions: tuple[ReviewPosition, ...]

    @property
    def start(self) -> Snapshot:
        return self.positions[0].snapshot

    @property
    def end(self) -> Snapshot:
        return self.positions[-1].snapshot

    @property
    def points(self) -> tuple[int, ...]:
        """What the deal added to each seat's total."""
        totals = zip(self.start.standing.scores, self.end.standing.scores, strict=True)
        return tuple(after - before for before, after in totals)

    def decisions(self) -> dict[int, Act]:
        """Every seat's decisions, by the number of their position."""
        return {n: at.act for n, at in enumerate(self.positions) if at.act and at.is_decision}


def finished_deal(match: Snapshot, number: int) -> PlayedDeal:
    """Replays one deal of a match, counting from 1."""
    require_coach(match.game.name)
    if not 1 <= number <= len(match.finished):
        raise IllegalMove("deal-not-finished", deal=str(number), finished=len(match.finished))
    inputs = match.finished[number - 1].inputs
    if len(inputs) > _MOST_INPUTS:
        raise IllegalMove("deal-too-long", most=_MOST_INPUTS)
    snapshot, _ = match.before_deal(number).apply(inputs[0])
    positions = [ReviewPosition(snapshot)]
    for step in inputs[1:]:
        if isinstance(step, Act) and step.move.verb not in profile(match.game.name).unshown:
            positions.append(ReviewPosition(snapshot, step))
        snapshot, _ = snapshot.apply(step)
    return PlayedDeal((*positions, ReviewPosition(snapshot)))
