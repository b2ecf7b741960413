"""What each reason of Spades states."""

from tapete.games.spades.scoring import score_deal, standing
from tests.coach.truth.partnerships import Partners, labelled
from tests.coach.truth.whole_deal import above, below, rank


class Spades(Partners):
    def on_nil(self, seat):
        return self.deal.bids[seat] == 0 == self.deal.tricks[seat]

    def needed(self, seat):
        side = [each for each in (seat, (seat + 2) % 4) if self.deal.bids[each]]
        return sum(self.deal.bids[each] - self.deal.tricks[each] for each in side)

    def totals_if_made(self, bid):
        """The side's and its rivals', by the rules' own scoring, if the match would end on them."""
        bids = tuple(bid if made is None else made for made in self.deal.bids)
        sheet = (*self.state.sheet, score_deal(self.rules, self.state.sheet, bids, bids))
        ended = standing(self.rules, sheet)
        return ended.winners and (ended.scores[self.seat], ended.scores[self.opponents[0]])

    def bids(self, bid):
        return self.move.args == (str(bid),)

    def is_highest_loser(self, card):
        losers = [higher for higher in above(self.hand, card) if not self.beats(higher, self.top)]
        return not self.beats(card, self.top) and self.passes_nothing(card, losers)

    def has_tricks_to_spare(self, extra):
        if extra == "nil":
            return self.deal.bids[self.seat] == 0 < self.deal.tricks[self.seat]
        needed = self.needed(self.seat)
        if extra == "soon":
            return needed > 0 and self.rules.overtricks == "bags"
        return extra == self.rules.overtricks and (needed <= 0 if extra == "bags" else needed == 0)

    def is_nil_to_come(self, seat):
        return self.on_nil(seat) and seat in self.later


def _has_source(t, source):
    is_long, is_short = len(t.mine("S")) >= 4, any(len(t.mine(suit)) <= 2 for suit in "HDC")
    return {
        "both": is_long and is_short,
        "long": is_long,
        "short": is_short and t.mine("S"),
        "cover": t.deal.bids[t.partner] == 0,
        "lesser": not is_long,
    }[source]


def _bid(t, cards, count, bid, source):
    named = labelled(cards)
    aces = {card for card in t.hand if card[0] == "A"}
    compared = {"more": bid > len(named), "fewer": bid < len(named), "same": bid == len(named)}
    return (
        t.bids(bid) and aces <= {*named} <= {*t.hand} and compared[count] and _has_source(t, source)
    )


CHECKS = {
    "bid": _bid,
    "bid-safe": lambda t, bid: t.bids(bid) and t.rules.overtricks == "bags",
    "bid-little": lambda t, bid, source: (
        t.bids(bid)
        and _has_source(t, source)
        and not any(c[0] == "A" or (c[0] == "K" and below(t.hand, c)) for c in t.hand)
    ),
    "nil": lambda t, low, spades: (
        t.bids(0) and (low, spades) == (sum(rank(c) <= 7 for c in t.hand), len(t.mine("S")))
    ),
    "both-nil": lambda t: t.deal.bids[t.partner] == 0 and t.bids(0),
    "to-the-score": lambda t, bid, ours, theirs: (
        t.bids(bid) and t.totals_if_made(bid) == (ours, theirs) and ours > theirs
    ),
    "nil-duck": lambda t, card: t.on_nil(t.seat) and card[1] == t.led and t.is_highest_loser(card),
    "nil-throw": lambda t, card: t.on_nil(t.seat) and card[1] != t.led and t.is_highest_loser(card),
    "nil-guarded": lambda t, card, other, guards: (
        t.on_nil(t.seat) and len(t.mine(card[1])) <= 2 and guards == len(below(t.hand, other))
    ),
    "nil-low": lambda t, card: t.on_nil(t.seat) and t.later and t.is_lowest(card),
    "overtake": lambda t, card, top: (
        t.on_nil(t.partner) and t.winner == t.partner and t.beats(card, top)
    ),
    "cover": lambda t, card: t.is_nil_to_come(t.partner) and t.is_highest(card),
    "cover-ruff": lambda t, card: (
        t.is_nil_to_come(t.partner) and t.can_ruff(t.seat, t.led) and t.beats(card, t.top)
    ),
    "lead-void": lambda t, suit: (
        t.on_nil(t.partner) and t.card[1] == suit and all(c[1] != suit for c in t.opposite)
    ),
    "keep-cover": lambda t, card, other: (
        t.on_nil(t.partner)
        and t.winner != t.partner
        and not (t.partner in t.later and above(t.opposite, t.top))
    ),
    "leave": lambda t, name, top, how: (
        (how == "discard") == t.throws(t.card)
        and t.on_nil(name)
        and (t.winner, t.top) == (name, top)
        and not t.beats(t.card, top)
    ),
    "keep-low": lambda t, name, top, other, how: (
        (how == "discard") == t.throws(t.card)
        and name in t.opponents
        and t.is_nil_to_come(name)
        and t.beats(other, top) > t.beats(t.card, top)
    ),
    "under": lambda t, name, card: (
        name in t.opponents and t.is_nil_to_come(name) and t.is_lowest(card)
    ),
    "ducked": lambda t, name: t.on_nil(name) and name not in (*t.later, t.winner),
    "bags-discard": lambda t, extra: (
        t.has_tricks_to_spare(extra) and t.throws(t.card) and t.mine("S")
    ),
    "bags": lambda t, card, extra, high: (
        t.has_tricks_to_spare(extra)
        and t.is_highest_loser(card)
        and (not high or all(t.beats(higher, t.top) for higher in above(t.hand, card)))
    ),
    "bags-anyway": lambda t, card, extra: (
        t.has_tricks_to_spare(extra) and not t.later and all(t.beats(c, t.top) for c in t.legal)
    ),
    "bags-low": lambda t, card, extra: (
        t.has_tricks_to_spare(extra) and t.later and t.is_lowest(card)
    ),
    "set": lambda t, needed, left: 0 < t.needed(t.opponents[0]) == needed <= left == len(t.hand),
}
CHECKS = {f"why-spades-{code}": check for code, check in CHECKS.items()}
