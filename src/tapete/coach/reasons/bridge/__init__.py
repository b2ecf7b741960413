"""The reasons of bridge: what a call says, and why a card."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.bots.bridge.play import thumb
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook, winning
from tapete.coach.reasons.bridge import calls, declaring, defending, figures, following, signals
from tapete.coach.reasons.bridge.auction import Auction
from tapete.coach.reasons.bridge.position import BridgePosition
from tapete.coach.reasons.rulebook import Rule, card_of
from tapete.coach.reasons.stakes import Stake
from tapete.coach.reasons.trumps import HONOUR, play
from tapete.core.cards import height
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.bridge.auction import PASS
from tapete.games.bridge.view import BridgeView

_FOLLOWING = (winning.FOLLOWING, winning.MAXIMS, winning.DISCARDING, following.LAST)
# By whether the hand is declarer's or dummy, and whether it is on lead.
_RULEBOOKS = {
    (True, True): (declaring.RULES, winning.LEADING, winning.AVOIDING),
    (False, True): (defending.FIRST, winning.LEADING, defending.LATER, winning.AVOIDING),
    (True, False): (following.DECLARING, *_FOLLOWING),
    (False, False): (following.DEFENDING, signals.RULES, *_FOLLOWING),
}


def teacher(seen: Seen[BridgeView]) -> rulebook.Teacher:
    return _Cards(seen) if seen.view.contract else _Calls(seen.view)


class _Calls(rulebook.Teacher):
    # A call is valued more roughly than a card.
    mistake_threshold = 60.0

    def __init__(self, view: BridgeView) -> None:
        self._at = Auction(view)

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        """Only the system's call is explained: another would not mean what the hand holds."""
        return [] if self.taught(best) else calls.RULES.applied(self._at, best.move)

    def taught(self, best: Estimate, /) -> list[Move]:
        usual = Move("call", (self._at.usual.call,))
        return [] if usual == best.move else [usual]

    def exception(self, taught: Move, /) -> Phrase:
        return Phrase("coach-bridge-off-system", calls.named(taught.args[0]))

    def natural(self, move: Move, /) -> list[Move]:
        others = self._at.tempting() if move.args[0] == PASS else [PASS]
        return [Move("call", (call,)) for call in others]

    def stake(self, best: Estimate, other: Estimate, /) -> Stake | None:
        return figures.of_calls(best, other)


class _Cards(rulebook.Teacher):
    # Less than an overtrick.
    mistake_threshold = 25.0

    def __init__(self, seen: Seen[BridgeView]) -> None:
        self._at = BridgePosition(seen)
        # The solver sees all four hands, so a signal or a sound habit often ties with a poor card.
        self.explains_any_tie = not self._at.is_ending

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        at = self._at
        books = _RULEBOOKS[at.declaring, not at.trick]
        return [rule for book in books for rule in book.applied(at, best.move)]

    def all_alike(self, moves: Sequence[Move], /) -> Phrase | None:
        return self._at.all_alike(moves)

    def taught(self, best: Estimate, /) -> list[Move]:
        """The lessons draw trumps, and otherwise choose only the card within a suit."""
        at, card = self._at, card_of(best.move)
        if card[1] != at.trumps and (trump := declaring.to_draw_trumps(at)):
            return [play(trump)]
        standard = at.conventional(card[1])
        # The shorter hand may have to win first, so that the suit does not block.
        opposite = at.opposite(card[1])
        may_block = at.winners(opposite) and len(at.legal) < len(opposite)
        if at.follows and at.should_wait(card) and not may_block:
            low = at.holding(card[1])[-1]
            standard = standard or (low if height(low) < HONOUR else None)
        # How high to play in a trick that is still open is a matter for the search too.
        is_settled = at.trick and (at.takes(card) or not at.goes_ahead(card))
        cards = [standard] if standard else at.cheaper(card)[:1] if is_settled else []
        found = self.unopposed(best.move, map(play, cards))
        return [move for move in found if at.trick or self.has_rule(move, best.move)]

    def exception(self, taught: Move, /) -> Phrase:
        if card_of(taught) == declaring.to_draw_trumps(self._at):
            return Phrase("coach-bridge-trumps-wait")
        return Phrase("coach-usual-card", {"usual": card_of(taught)})

    def natural(self, move: Move, /) -> list[Move]:
        return self._at.natural(thumb.choose(self._at.context, list(self._at.legal)))

    def stake(self, best: Estimate, other: Estimate, /) -> Stake | None:
        found = figures.of_cards(self._at.declaring, best, other)
        # Figures alone teach no habit, but they are reason enough to leave the standard card.
        is_exception = found and other.move in self.taught(best)
        return replace(found, habit="habit-judgement") if found and is_exception else found
