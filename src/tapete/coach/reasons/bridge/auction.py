"""An auction as the caller sees it, with their hand."""

from tapete.bots.bridge import explain
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import ANY_STRENGTH, Meaning, Range, either
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import DOUBLE, PASS, RANK, Call
from tapete.games.bridge.view import BridgeView

_TAKE_OUT = ("takeout-double", "reopening-double", "competitive-double")
# Like a double, these may come from a hand far outside the range that the system gives them.
_VAGUE = ("undefined", "compete", "balancing")


class Auction:
    def __init__(self, view: BridgeView) -> None:
        self.options, self.hand = explain.reading(view), Hand(view.hand)
        at = self.position = self.options.position
        self.usual = self.options.reason(self.hand)
        self.has_bid = any(call != PASS for call in view.calls[-4::-4])
        self.partner_has_bid = any(call != PASS for call in view.calls[-2::-4])
        partners = at.meanings[-2::-4]
        self.partner_bid = {meaning.call[1:] for meaning in partners if meaning.call in RANK}
        self.is_asked_to_bid = bool(partners) and partners[0].name in _TAKE_OUT
        self.knows_partner = not any(m.call == DOUBLE or m.name in _VAGUE for m in partners)
        # Longest first.
        self.own_suits = sorted(
            (suit for suit in SUITS if suit not in at.their_suits),
            key=lambda suit: -self.hand.lengths[suit],
        )
        self.longest = max((self.hand.lengths[suit] for suit in self.own_suits), default=0)
        fits = [s for s in SUITS if 3 <= at.partner.least(s) >= 8 - self.hand.lengths[s]]
        self.fit = fits[0] if fits else None
        self.points: int = self.hand[f"support:{self.fit}" if self.fit else "points"]

    def held(self, measure: str | None = None) -> dict[str, str | int]:
        """The hand's strength for `coach-bridge-held`, which says how a count exceeds its HCP."""
        measure = measure or (f"support:{self.fit}" if self.fit else "points")
        points, hcp = self.hand[measure], self.hand.hcp
        extra = "none" if points == hcp else "length" if measure == "points" else "shortness"
        return {"points": points, "hcp": hcp, "extra": extra}

    def meaning(self, call: Call) -> Meaning:
        """A call with several meanings is explained by the one that this hand has."""
        meanings = [meaning for meaning in self.options.meanings if meaning.call == call]
        own = self.usual if call == self.usual.call else next(filter(self.may_make, meanings), None)
        # Several rules may share a name, and partner cannot tell which of them was used.
        alike = [meaning for meaning in meanings if own and meaning.name == own.name]
        return either(alike) if alike else self.options.meaning_of(call)

    def shown(self, meaning: Meaning) -> Range:
        """A call's strength, within what the hand's earlier bids have shown."""
        (least, most), (low, high) = meaning.strength, self.position.own.strength
        # A fit can make a hand worth more than it has shown.
        high = max(high, self.hand[meaning.measure])
        narrowed = max(least, low), min(most, high)
        return narrowed if self.has_bid and narrowed[0] <= narrowed[1] else meaning.strength

    def may_make(self, meaning: Meaning) -> bool:
        return meaning.stretched().fits(self.hand)

    def tempting(self) -> list[Call]:
        """What a learner would weigh against a pass: a raise, their long suit, or a double."""
        long = self.own_suits[:1] if self.longest >= 5 or self.partner_has_bid else []
        suits = [self.fit] if self.fit else long
        calls = [*(f"{self.position.cheapest(suit)}{suit}" for suit in suits), DOUBLE]
        return [call for call in calls if call in self.position.legal]


def span(limits: Range) -> str:
    least, most = limits
    if most >= ANY_STRENGTH[1] - 3:
        return f"{least}+"
    return str(least) if least == most else f"{least}–{most}"
