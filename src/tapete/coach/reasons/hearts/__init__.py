"""The reasons of Hearts, by the kind of decision."""

from collections.abc import Callable, Sequence
from itertools import chain

from tapete.bots.strategy import Estimate
from tapete.coach import counting
from tapete.coach.phrases import Phrase, joined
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
from tapete.coach.reasons.stakes import FEWEST_SAMPLES, Stake
from tapete.core.cards import Card
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.hearts import scoring
from tapete.games.hearts.view import HeartsView

# From the first chance of a moon it is mentioned; from the second, a move is a try for it.
_POSSIBLE, _TRIES = 0.15, 0.25
_SLIM = 0.05
# From the first chance of a rival's moon it is always mentioned; from the second, nothing else is.
_WORRYING, _LIKELY = 0.2, 0.5
# A seat that has taken every point, in this many cards, has begun a moon, and needs less.
_GOOD_START = 3


class Teacher(rulebook.Teacher):
    def __init__(self, seen: Seen[HeartsView]) -> None:
        self._at, rules = HeartsPosition(seen), seen.view.rules
        # Three quarters of a point in the classic game.
        self.mistake_threshold = 0.75 * scoring.whole_penalty(rules) / rules.packs / 26
        # With most of the points already taken, even a slim chance is the one to play for.
        taken = seen.view.seats[self._at.seat].points
        self._is_committed = 2 * taken > scoring.whole_penalty(rules)
        self._has_begun = len(counting.moon_cards(seen).get(self._at.seat, ())) >= _GOOD_START
        self._taught: dict[Move, list[Move]] = {}

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        """A moon at stake, or in the offing, leaves no room for the everyday reasons."""
        at, move, about = self._at, best.move, stake.name if stake else None
        if self._shoots(best) or (at.may_shoot and about == "moon"):
            return (moon.PASSING if move.verb == "pass" else moon.SHOOTING).applied(at, move)
        if move.verb == "pass":
            is_bold = at.may_shoot and best.moon >= _POSSIBLE
            bold = moon.PASSING.applied(at, move) if is_bold else []
            return [] if about == "rival-moon" else bold + passing.RULES.applied(at, move)
        found: list[Rule] = []
        is_real = at.feared is not None or at.is_moon_lead or about == "rival-moon"
        if is_real and not at.is_stopped:
            found += moon.STOPPING.applied(at, move)
        # A card that might win a trick is no burden while a moon has to be stopped.
        must_stop = at.feared is not None and not at.is_stopped and at.trick and not at.follows
        if must_stop or about == "rival-moon" or best.stakes.get("rival-moon", 0.0) >= _LIKELY:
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
        """No hint is silent about a moon, or about a queen that its own move may draw."""
        at, codes = self._at, " ".join(one.code for one in said.sentences)
        is_worrying = at.threat is not None and best.stakes.get("rival-moon", 0.0) >= _WORRYING
        if at.feared is not None or is_worrying:
            return None if "hearts-stop-" in codes else figures.moon_warning(at, best, said)
        if "hearts-moon" in codes or self.all_alike([Move("play", (c,)) for c in at.legal]):
            return None
        if self._shoots(best):
            return figures.own_moon("try", best)
        found = [one for one in (_queen_risk(at, best.move), self._moon_left(best)) if one]
        return joined(*found) if found else None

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

    def _moon_left(self, best: Estimate) -> Phrase | None:
        """For a move that is no try for the moon, where a learner might think that it was."""
        if not self._at.may_shoot or best.samples < FEWEST_SAMPLES:
            return None
        if best.moon >= _POSSIBLE:
            return figures.own_moon("chance", best)
        return Phrase("warn-hearts-long-shot") if self._has_begun else None

    def _shoots(self, best: Estimate) -> bool:
        if not best.stakes:
            return self._at.may_shoot and self._is_committed
        needed = _SLIM if self._is_committed else _POSSIBLE if self._has_begun else _TRIES
        return self._at.may_shoot and best.moon >= needed

    def _moves(
        self,
        move: Move,
        cards: Callable[[HeartsPosition, Card], list[Card]],
        passes: Callable[[HeartsPosition, tuple[Card, ...]], list[tuple[Card, ...]]],
    ) -> list[Move]:
        if move.verb == "pass":
            return [Move("pass", given) for given in passes(self._at, move.args)]
        return [Move("play", (card,)) for card in cards(self._at, move.args[0])]


def _queen_risk(at: HeartsPosition, move: Move) -> Phrase | None:
    card, by_choice = move.args[0], not at.trick or at.highest_loser
    if move.verb == "pass" or not by_choice or not at.goes_ahead(card) or at.is_exit(card):
        return None
    if (thrower := at.queen_thrower(card[1])) is None:
        return None
    return Phrase("warn-hearts-queen", {"suit": card[1]}, {"name": thrower})
