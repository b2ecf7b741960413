"""The reasons of Spades: the bid, nil from all three sides, and bags."""

from collections.abc import Sequence

from tapete.bots.spades.play import Turn
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase, joined
from tapete.coach.reasons import rulebook, winning
from tapete.coach.reasons.rulebook import Rule, because, card_of
from tapete.coach.reasons.spades import bids, cards, figures
from tapete.coach.reasons.stakes import Stake
from tapete.coach.reasons.trumps import play
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.spades.view import SpadesView

# A contract that fails less often than this is taken to be safe.
_SAFE = 0.15
_LEADING = (winning.LEADING, winning.AVOIDING)
_FOLLOWING = (winning.FOLLOWING, winning.MAXIMS, winning.DISCARDING)


def teacher(seen: Seen[SpadesView]) -> rulebook.Teacher:
    return _Bids(seen.view) if seen.view.phase == "bid" else _Cards(seen)


class _Spades(rulebook.Teacher):
    mistake_threshold = 8.0

    def __init__(self, view: SpadesView) -> None:
        self._view = view

    def stake(self, best: Estimate, other: Estimate, /) -> Stake | None:
        return figures.stake(self._view, best, other)


class _Bids(_Spades):
    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        books = [bids.RULES, *([bids.CAUTION] if stake and stake.name == "set" else [])]
        return [rule for book in books for rule in book.applied(self._view, best.move)]

    def taught(self, best: Estimate, /) -> list[Move]:
        count = bids.counted_instead(self._view, int(best.move.args[0]))
        return [Move("bid", (str(count),))] if count else []

    def exception(self, taught: Move, /) -> Phrase:
        return Phrase("coach-spades-usual-bid", {"usual": int(taught.args[0])})

    def natural(self, move: Move, /) -> list[Move]:
        bid = int(move.args[0])
        return [Move("bid", (str(other),)) for other in (bid + 1, bid - 1)]


class _Cards(_Spades):
    def __init__(self, seen: Seen[SpadesView]) -> None:
        super().__init__(seen.view)
        self._at = cards.SpadesPosition(seen)
        club = Turn(seen.view, seen.facts, self._at.legal, minds_bags=True).card()
        self._usual = self._at.usual(club)

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        at, move, at_stake = self._at, best.move, stake.name if stake else None
        if at.nils:
            return self._with_a_nil(move)
        if at.wants_tricks:
            if at_stake != "bags":
                return self._to_win(move)
            return cards.BAGS.applied(at, move) if best.stakes["set"] < _SAFE else []
        found = [] if at_stake == "rivals-set" else cards.BAGS.applied(at, move)
        needed, left = at.view.needed(at.seat + 1), len(at.hand)
        # Unless the playouts show it, a set is worth playing for only if it looks likely.
        if 0 < needed <= left and (at_stake == "rivals-set" or (not stake and 2 * needed >= left)):
            aim = because("spades-set", needed=needed, left=left)
            found += (_after(aim, rule) for rule in self._to_win(move))
        return found

    def _with_a_nil(self, move: Move) -> list[Rule]:
        """Only reasons about the nil. To win a trick is one, if that trick cannot cost a nil."""
        at = self._at
        if at.seat in at.nils:
            return cards.OWN_NIL.applied(at, move)
        found = cards.OTHERS_NIL.applied(at, move)
        if at.wants_tricks and at.goes_ahead(card_of(move)) and self._nils_have_ducked():
            ducked = because("spades-ducked", at.nils[0])
            found += (_after(ducked, rule) for rule in winning.FOLLOWING.applied(at, move))
        return found

    def _nils_have_ducked(self) -> bool:
        return not any(map(self._at.is_at_risk, self._at.nils))

    def _to_win(self, move: Move) -> list[Rule]:
        books = _FOLLOWING if self._at.trick else _LEADING
        return [rule for book in books for rule in book.applied(self._at, move)]

    def stake(self, best: Estimate, other: Estimate, /) -> Stake | None:
        """While a nil is alive, only the side's own contract may be a reason to neglect it."""
        found = super().stake(best, other)
        if not found or not self._at.nils or "nil" in found.name:
            return found
        may_neglect = self._nils_have_ducked() or other.move in self.taught(best)
        return found if found.name == "set" and may_neglect else None

    def all_alike(self, moves: Sequence[Move], /) -> Phrase | None:
        return self._at.all_alike(moves)

    def among_equals(self, move: Move, /) -> Move:
        """The highest where the aim is to shed a high card, and the lowest where it is low."""
        at, card = self._at, card_of(move)
        equals = [held for held in at.holding(card[1]) if held == card or at.are_equal(card, held)]
        losers = [held for held in at.holding(card[1]) if not at.goes_ahead(held)]
        if not at.wants_tricks and at.nils[:1] != [at.partner] and losers[:1] == equals[:1]:
            return play(equals[0])
        is_low = at.is_lowest(card) and (at.trick or not at.is_highest(card))
        return play(equals[-1]) if is_low else move

    def taught(self, best: Estimate, /) -> list[Move]:
        at, card = self._at, card_of(best.move)
        losers = [held for held in at.holding(card[1]) if not at.goes_ahead(held)]
        in_suit = [*at.cheaper(card)[:1], *losers[:1]] if at.trick else []
        found = self.unopposed(best.move, map(play, dict.fromkeys([self._usual, *in_suit])))
        # Whatever departs from the usual care for a nil is an exception, with or without a rule.
        for_a_nil = [] if self._nils_have_ducked() else [play(self._usual)]
        return [move for move in found if move in for_a_nil or self.has_rule(move, best.move)]

    def exception(self, taught: Move, /) -> Phrase:
        at, usual = self._at, card_of(taught)
        if not at.nils:
            return Phrase("coach-usual-card", {"usual": usual})
        whose = {at.seat: "own", at.partner: "partner"}.get(at.nils[0], "rival")
        return Phrase("coach-spades-usual-with-nil", {"usual": usual, "whose": whose})

    def natural(self, move: Move, /) -> list[Move]:
        """While a nil is alive: the usual card, and then those that would be worse for it."""
        at = self._at
        usual = at.natural(self._usual)
        if not at.nils or at.seat in at.nils:
            return usual
        rules = cards.OTHERS_NIL.applied(at, move)
        others = dict.fromkeys([*usual, *map(play, at.legal)])
        worse = [other for other in others if any(rule.against(other) for rule in rules)]
        return [play(self._usual), *worse, *usual]


def _after(aim: Phrase, rule: Rule) -> Rule:
    """The same rule, opening with why the trick is worth playing for."""

    def against(other: Move) -> Phrase | None:
        return joined(aim, said) if (said := rule.against(other)) else None

    return Rule(rule.habit, against)
