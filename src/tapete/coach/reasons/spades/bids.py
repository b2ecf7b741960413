"""Why a bid of Spades."""

from tapete.bots.spades.bidding import considered_bid, if_all_make
from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.core.cards import Card, height, of_suit
from tapete.games.spades.rules import NIL, TRUMPS
from tapete.games.spades.view import SpadesView

RULES: Rulebook[SpadesView, int] = Rulebook(lambda move: int(move.args[0]))

# The highest card that is low enough to duck with.
_LOW = 7


def counted_instead(view: SpadesView, bid: int) -> int | None:
    """A club player's count, if it is a trick away. A nil or a wider gap is left to the search."""
    count = considered_bid(view)
    return count if NIL not in (count, bid) and abs(count - bid) == 1 else None


@RULES.rule("bidding")
def _to_the_score(view: SpadesView, bid: int, other: int) -> Phrase | None:
    totals, one_less = if_all_make(view, bid), bid > 1 and if_all_make(view, bid - 1)
    if totals and one_less and totals[0] > totals[1] >= one_less[0]:
        return because("spades-to-the-score", bid=bid, ours=totals[0], theirs=totals[1])
    return None


@RULES.rule("bidding")
def _nil(view: SpadesView, bid: int, other: int) -> Phrase | None:
    assert view.seat is not None
    if bid != NIL:
        return None
    if view.bids[(view.seat + 2) % 4] == NIL:
        return because("spades-both-nil")
    low = sum(height(card) <= _LOW for card in view.hand)
    return because("spades-nil", low=low, spades=len(of_suit(view.hand, TRUMPS)))


@RULES.rule("bidding")
def _count(view: SpadesView, bid: int, other: int) -> Phrase | None:
    if bid == NIL or counted_instead(view, bid):
        return None
    likely = [card for card in view.hand if _is_likely(card, of_suit(view.hand, card[1]))]
    if not likely:
        return because("spades-bid-little", bid=bid)
    count = "more" if bid > len(likely) else "fewer" if bid < len(likely) else "same"
    cards = ", ".join(LABELS[card] for card in likely)
    return because("spades-bid", cards=cards, count=count, bid=bid)


def _is_likely(card: Card, suit: list[Card]) -> bool:
    """An ace, a guarded king, or in spades any honour with a guard for each higher card."""
    missing = 14 - height(card) - suit.index(card)
    is_guarded = len(suit) - suit.index(card) > missing
    return is_guarded and height(card) >= (11 if card[1] == TRUMPS else 13)
