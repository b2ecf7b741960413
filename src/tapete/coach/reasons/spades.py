"""The reasons of Spades: the bid, nil from all three sides, and bags."""

from collections.abc import Sequence

from tapete.bots.spades.bidding import if_all_make
from tapete.bots.strategy import Estimate
from tapete.coach.phrases import Phrase
from tapete.coach.reasons import rulebook, winning
from tapete.coach.reasons.rulebook import Rule, Rulebook, because, card_of
from tapete.coach.reasons.sight import is_above
from tapete.coach.reasons.stakes import Stake
from tapete.coach.reasons.trumps import Partnership
from tapete.core.cards import Card, height, of_suit
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.spades.rules import NIL, TRUMPS
from tapete.games.spades.view import SpadesView


class SpadesPosition(Partnership):
    def __init__(self, seen: Seen[SpadesView]) -> None:
        view = self.view = seen.view
        assert view.seat is not None
        super().__init__(seen, view.seat, {view.seat: view.hand}, TRUMPS)

    def loses_better(self, card: Card, other: Card) -> bool:
        """Whether it does more to lose tricks: this one if it can, and otherwise later ones."""
        if self.goes_ahead(card):
            return self.goes_ahead(other) and (
                self.share_beaten(card) < self.share_beaten(other) and bool(self.later)
            )
        return self.goes_ahead(other) or self.share_beaten(card) > self.share_beaten(other)


_BIDDING: Rulebook[SpadesView, int] = Rulebook(lambda move: int(move.args[0]))
_PLAYING: Rulebook[SpadesPosition, Card] = Rulebook(card_of)


class Teacher(rulebook.Teacher):
    mistake_threshold = 8.0

    def __init__(self, seen: Seen[SpadesView]) -> None:
        self._at = SpadesPosition(seen)

    def rules(self, best: Estimate, stake: Stake | None, /) -> list[Rule]:
        move = best.move
        at = self._at
        if move.verb == "bid":
            return _BIDDING.applied(at.view, move)
        usual = (winning.FOLLOWING if at.trick else winning.LEADING).applied(at, move)
        return _PLAYING.applied(at, move) + ([] if at.view.on_nil(at.seat) else usual)

    def all_alike(self, moves: Sequence[Move]) -> Phrase | None:
        return self._at.all_alike(moves) if moves[0].verb == "play" else None


@_BIDDING.rule("bidding")
def _bid(view: SpadesView, bid: int, other: int) -> Phrase:
    assert view.seat is not None
    totals, one_less = if_all_make(view, bid), bid > 1 and if_all_make(view, bid - 1)
    if totals and one_less and totals[0] > totals[1] >= one_less[0]:
        return because("spades-to-the-score", bid=bid, ours=totals[0], theirs=totals[1])
    if bid == NIL == view.bids[(view.seat + 2) % 4]:
        return because("spades-both-nil")
    spades = of_suit(view.hand, TRUMPS)
    tops = sum(height(card) >= 13 for card in view.hand)
    code = "spades-nil" if bid == NIL else "spades-bid"
    return because(code, tops=tops, spades=len(spades), **({"bid": bid} if bid else {}))


@_PLAYING.rule("nil")
def _own_nil(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if at.view.on_nil(at.seat) and at.loses_better(card, other):
        return because("spades-nil-low" if at.goes_ahead(card) else "spades-nil-duck", card=card)
    return None


@_PLAYING.rule("nil")
def _cover(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    if at.view.on_nil(at.seat) or not at.view.on_nil(at.partner) or not at.goes_ahead(card):
        return None
    if at.best and at.best.seat == at.partner and not at.goes_ahead(other):
        return because("spades-overtake", card=card, top=at.best.card)
    higher = not at.goes_ahead(other) or at.share_beaten(card) > at.share_beaten(other)
    return because("spades-cover", card=card) if at.partner in at.later and higher else None


@_PLAYING.rule("nil")
def _attack(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    for seat in filter(at.view.on_nil, at.opponents):
        if at.best and at.best.seat == seat and at.goes_ahead(other) and not at.goes_ahead(card):
            return because("spades-leave", seat, top=at.best.card)
        lower = is_above(other, card) or not at.trick
        if seat in at.later and lower and at.goes_ahead(other) and at.loses_better(card, other):
            return because("spades-under", seat, card=card)
    return None


@_PLAYING.rule("bags")
def _bags(at: SpadesPosition, card: Card, other: Card) -> Phrase | None:
    extra, on_contract = at.view.rules.overtricks, at.view.bids[at.seat] != NIL
    needed = at.view.needed(at.seat)
    made = needed <= 0 if extra == "bags" else needed == 0 and on_contract
    if made and not at.view.on_nil(at.seat) and at.loses_better(card, other):
        return because("spades-bags", card=card, extra=extra)
    return None
