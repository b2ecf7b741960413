"""Why a bid of Spades."""

from tapete.bots.spades.bidding import considered_bid, if_all_make
from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.reasons.rulebook import Rulebook, because
from tapete.core.cards import SUITS, Card, height, of_suit
from tapete.games.spades.rules import NIL, TRUMPS
from tapete.games.spades.view import SpadesView

RULES: Rulebook[SpadesView, int] = Rulebook(lambda move: int(move.args[0]))
# Where the playouts show that the other bid fails more often.
CAUTION: Rulebook[SpadesView, int] = Rulebook(lambda move: int(move.args[0]))

# The highest card that is low enough to duck with.
_LOW = 7


def counted_instead(view: SpadesView, bid: int) -> int | None:
    """A club player's count, if it is near. A nil or a wider gap is left to the search."""
    count = considered_bid(view)
    return count if NIL not in (count, bid) and 0 < abs(count - bid) <= 2 else None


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
    source = _source(view, likely)
    # A count explains only a bid that is near it, give or take the long spades.
    spare = len(of_suit(view.hand, TRUMPS)) - 2 if source in ("both", "long") else 1
    if not -1 <= bid - len(likely) <= spare:
        return None
    if not likely:
        return because("spades-bid-little", bid=bid, source=source)
    count = "more" if bid > len(likely) else "fewer" if bid < len(likely) else "same"
    cards = ", ".join(LABELS[card] for card in likely)
    return because("spades-bid", cards=cards, count=count, bid=bid, source=source)


@CAUTION.rule("bidding")
def _to_be_safe(view: SpadesView, bid: int, other: int) -> Phrase | None:
    is_cheap = view.rules.overtricks == "bags" and NIL < bid < other
    return because("spades-bid-safe", bid=bid) if is_cheap else None


def _source(view: SpadesView, likely: list[Card]) -> str:
    """Where the hand may find tricks besides its likely ones."""
    assert view.seat is not None
    trumps = of_suit(view.hand, TRUMPS)
    is_short = any(len(of_suit(view.hand, suit)) <= 2 for suit in SUITS if suit != TRUMPS)
    if len(trumps) >= 4:
        return "both" if is_short else "long"
    if is_short and any(card not in likely for card in trumps):
        return "short"
    return "cover" if view.bids[(view.seat + 2) % 4] == NIL else "lesser"


def _is_likely(card: Card, suit: list[Card]) -> bool:
    """An ace, a guarded king, or in spades any honour with a guard for each higher card."""
    missing = 14 - height(card) - suit.index(card)
    is_guarded = len(suit) - suit.index(card) > missing
    return is_guarded and height(card) >= (11 if card[1] == TRUMPS else 13)
