"""The reasons of Hearts, by the kind of decision."""

from collections.abc import Callable, Sequence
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
    natural,
    passing,
    score,
    taught,
)
from tapete.coach.reasons.hearts.position import HeartsPosition
from tapete.coach.reasons.rulebook import Rule, because
from tapete.coach.reasons.stakes import Stake
from tapete.core.cards import Card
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
        # With most of the points already taken, even a slim chance is the one to play for.
        taken = seen.view.seats[self._at.seat].points
        self._is_committed = 2 * taken > scoring.whole_penalty(rules)
        self._taught: dict[Move, list[Move]] = {}

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        """A moon at stake, or in the offing, leaves no room for the everyday reasons."""
        at, move, about = self._at, best.move, stake.name if stake else None
        found: list[Rule] = []
        # A slim chance does not make a hand one to pass for the moon.
        is_for_moon = about == "moon" and (move.verb == "play" or best.moon >= _MAY_SHOOT)
        if shoots := at.may_shoot and (is_for_moon or self._shoots(best)):
            found = (moon.PASSING if move.verb == "pass" else moon.SHOOTING).applied(at, move)
        if shoots and (is_for_moon or best.moon >= _SHOOTS or self._is_committed):
            return found
        if move.verb == "pass":
            return [] if about == "rival-moon" else found + passing.RULES.applied(at, move)
        is_real = at.feared is not None or at.is_moon_lead or about == "rival-moon"
        if is_real and not at.is_stopped:
            found += moon.STOPPING.applied(at, move)
        if about == "rival-moon" or best.stakes.get("rival-moon", 0.0) >= _SHOOTS:
            return found
        found += score.RULES.applied(at, move)
        if about == "bonus":
            return found
        usual = following.RULES if at.follows else discarding.RULES if at.trick else leading.RULES
        return found + usual.applied(at, move)

    def taught(self, best: Estimate, /) -> list[Move]:
        move = best.move
        if self._shoots(best):
            return []
        if move not in self._taught:
            self._taught[move] = self._moves(move, taught.cards, taught.passes)
        return self._taught[move]

    def natural(self, move: Move, /) -> list[Move]:
        return self._moves(move, natural.cards, natural.passes)

    def exception(self, usual: Move, /) -> Phrase:
        return Phrase("coach-hearts-exception", {"verb": usual.verb, "usual": figures.label(usual)})

    def warning(self, best: Estimate, said: Phrase, /) -> Phrase | None:
        """The counting aid warns of a moon, so no hint is silent about it."""
        at = self._at
        if at.feared is None or any("hearts-stop-" in one.code for one in said.sentences):
            return None
        return figures.moon_warning(at, best, said)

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

    def _shoots(self, best: Estimate) -> bool:
        if not best.stakes:
            return self._at.may_shoot and self._is_committed
        return self._at.may_shoot and best.moon >= (_SLIM if self._is_committed else _MAY_SHOOT)

    def _moves(
        self,
        move: Move,
        cards: Callable[[HeartsPosition, Card], list[Card]],
        passes: Callable[[HeartsPosition, tuple[Card, ...]], list[tuple[Card, ...]]],
    ) -> list[Move]:
        if move.verb == "pass":
            return [Move("pass", given) for given in passes(self._at, move.args)]
        return [Move("play", (card,)) for card in cards(self._at, move.args[0])]
