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
# The reasons to go for a trick, which say nothing of a nil.
_TO_WIN = {
    f"why-{code}"
    for code in ("cash", "singleton", "sequence", "take", "make-sure", "enough", "ruff", "overruff")
}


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
        if at.view.on_nil(at.seat):
            return cards.OWN_NIL.applied(at, move)
        found = cards.OTHERS_NIL.applied(at, move)
        if at_stake in ("partner-nil-fails", "rival-nil-fails"):
            return found
        if at.wants_tricks:
            if at_stake != "bags":
                return found + self._to_win(move)
            return found + (cards.BAGS.applied(at, move) if best.stakes["set"] < _SAFE else [])
        if at_stake != "rivals-set":
            found += cards.BAGS.applied(at, move)
        needed, left = at.view.needed(at.seat + 1), len(at.hand)
        # Unless the playouts show it, a set is worth playing for only if it looks likely.
        if 0 < needed <= left and (at_stake == "rivals-set" or (not stake and 2 * needed >= left)):
            found += map(self._to_set, self._to_win(move))
        return found

    def _to_win(self, move: Move) -> list[Rule]:
        at = self._at
        # The usual leads and maxims take no account of a nil bidder who has still to play.
        nils = set(filter(at.view.on_nil, at.later))
        if at.trick:
            books = [winning.FOLLOWING, *([] if nils else [winning.MAXIMS]), winning.DISCARDING]
        else:
            books = [] if at.partner in nils else [winning.LEADING]
            books += [] if nils else [winning.AVOIDING]
        return [rule for book in books for rule in book.applied(at, move)]

    def _to_set(self, rule: Rule) -> Rule:
        """Says why a side that needs no more tricks should play for them."""
        at = self._at
        aim = because("spades-set", needed=at.view.needed(at.seat + 1), left=len(at.hand))

        def against(other: Move) -> Phrase | None:
            return joined(aim, said) if (said := rule.against(other)) else None

        return Rule(rule.habit, against)

    def all_alike(self, moves: Sequence[Move], /) -> Phrase | None:
        return self._at.all_alike(moves)

    def among_equals(self, move: Move, /) -> Move:
        """The highest where the aim is to shed a high card, and the lowest where it is low."""
        at, card = self._at, card_of(move)
        equals = [held for held in at.holding(card[1]) if held == card or at.are_equal(card, held)]
        losers = [held for held in at.holding(card[1]) if not at.goes_ahead(held)]
        if not at.wants_tricks and losers[:1] == equals[:1]:
            return play(equals[0])
        is_low = at.is_lowest(card) and (at.trick or not at.is_highest(card))
        return play(equals[-1]) if is_low else move

    def taught(self, best: Estimate, /) -> list[Move]:
        at, card = self._at, card_of(best.move)
        losers = [held for held in at.holding(card[1]) if not at.goes_ahead(held)]
        in_suit = [*at.cheaper(card)[:1], *losers[:1]] if at.trick else []
        # No lesson says what to lead while a nil is alive.
        usual = [self._usual] if at.trick or not any(map(at.view.on_nil, range(4))) else []
        found = self.unopposed(best.move, map(play, dict.fromkeys(usual + in_suit)))
        return [move for move in found if self.has_rule(move, best.move)]

    def exception(self, taught: Move, /) -> Phrase:
        return Phrase("coach-usual-card", {"usual": card_of(taught)})

    def natural(self, move: Move, /) -> list[Move]:
        """While a nil is alive, the cards that would be worse for it come first."""
        usual = self._at.natural(self._usual)
        others = dict.fromkeys([*usual, *map(play, self._at.legal)])
        return [other for other in others if self._for_a_nil(move, other)] + usual

    def warning(self, best: Estimate, said: Phrase, /) -> Phrase | None:
        """What the card does for a nil, if the reason is about something else."""
        at, card = self._at, card_of(best.move)
        if not any(sentence.code in _TO_WIN for sentence in said.sentences):
            return None
        nils = [seat for seat in at.later if seat != at.partner and at.view.on_nil(seat)]
        if nils and at.goes_ahead(card) and at.share_beaten(card) > 0.5:
            return Phrase("coach-spades-nil-waits", seats={"name": nils[0]})
        return next(filter(None, (self._for_a_nil(best.move, play(c)) for c in at.legal)), None)

    def _for_a_nil(self, move: Move, other: Move) -> Phrase | None:
        at = self._at
        if move == other or at.view.on_nil(at.seat) or at.all_alike([move, other]):
            return None
        rules = cards.OTHERS_NIL.applied(at, move)
        return next(filter(None, (rule.against(other) for rule in rules)), None)
