"""The reasons of bridge: what a call says, and why a card."""

from collections.abc import Sequence

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook, winning
from tapete.coach.reasons.bridge import calls, cards
from tapete.coach.reasons.rulebook import Rule
from tapete.coach.reasons.stakes import Stake
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView


class Teacher(rulebook.Teacher):
    def __init__(self, seen: Seen[BridgeView]) -> None:
        self._view, self._at = seen.view, cards.BridgePosition(seen) if seen.view.contract else None
        # Less than an overtrick in the play. A call is valued more roughly.
        self.mistake_threshold = 25.0 if self._at else 60.0

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        move = best.move
        if (at := self._at) is None:
            return calls.RULES.applied(self._view, move)
        if not at.trick:
            own = cards.DECLARING if at.declaring else cards.DEFENDING
            return own.applied(at, move) + winning.LEADING.applied(at, move)
        return cards.FOLLOWING.applied(at, move) + winning.FOLLOWING.applied(at, move)

    def all_alike(self, moves: Sequence[Move]) -> Phrase | None:
        return self._at.all_alike(moves) if self._at else None
