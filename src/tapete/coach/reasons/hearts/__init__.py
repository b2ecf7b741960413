"""The reasons of Hearts, by the kind of decision."""

from collections.abc import Sequence
from itertools import chain

from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook
from tapete.coach.reasons.hearts import (
    discarding,
    figures,
    following,
    leading,
    moon,
    passing,
    score,
)
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.coach.reasons.rulebook import Rule, because
from tapete.coach.reasons.stakes import Stake
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.hearts import scoring
from tapete.games.hearts.view import HeartsView

# From the first chance of a moon, its reasons are tried first; from the second, no others are.
_MAY_SHOOT, _SHOOTS = 0.25, 0.5
_SLIM = 0.05


class Teacher(rulebook.Teacher):
    def __init__(self, seen: Seen[HeartsView]) -> None:
        self._at, rules = HeartsPosition(seen), seen.view.rules
        # Three quarters of a point in the classic game.
        self.mistake_threshold = 0.75 * scoring.whole_penalty(rules) / rules.packs / 26

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        move = best.move
        at, found = self._at, []
        # With most of the points already taken, even a slim chance is the one to play for.
        committed = 2 * at.view.seats[at.seat].points > scoring.whole_penalty(at.rules)
        if at.may_shoot and best.moon >= (_SLIM if committed else _MAY_SHOOT):
            found = (moon.PASSING if move.verb == "pass" else moon.SHOOTING).applied(at, move)
            if best.moon >= _SHOOTS:
                return found
        if move.verb == "pass":
            return found + passing.RULES.applied(at, move)
        usual = following if at.follows else discarding if at.trick else leading
        books = (moon.STOPPING, score.RULES, usual.RULES)
        return found + [rule for book in books for rule in book.applied(at, move)]

    def stake(self, best: Estimate, other: Estimate, /) -> Stake | None:
        return figures.stake(self._at, best, other)

    def all_alike(self, moves: Sequence[Move]) -> Phrase | None:
        at, view = self._at, self._at.view
        if view.phase == "pass":
            return None
        to_come = chain(*at.out.values(), at.hand)
        if at.is_clean and not view.kitty_size and not any(map(at.cost, to_come)):
            return because("hearts-all-taken")
        if not at.trick and all(map(at.must_win, at.hand)):
            return because("hearts-rest-yours")
        if at.is_out_of_it():
            return because("hearts-no-more-tricks")
        return at.all_alike(moves)
