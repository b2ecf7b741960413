"""What each reason that Spades and bridge share states."""

from tests.coach.truth.whole_deal import WholeDeal, above, below, rank, suited


class Partners(WholeDeal):
    def __init__(self, snapshot, seat, move):
        super().__init__(snapshot, seat, move)
        contract = getattr(self.deal, "contract", None)
        self.trumps = contract.trumps if contract else "S"
        self.declaring = bool(contract) and contract.declarer == seat
        self.partner = (self.seat + 2) % 4
        self.opponents = [(self.seat + 1) % 4, (self.seat + 3) % 4]
        self.theirs, self.opposite = self.held_by(self.opponents), self.hands[self.partner]
        self.top = max(self.trick, key=self.power, default=None)
        self.winner = next((p.seat for p in self.deal.trick if p.card == self.top), None)
        self.card = move.args[0]
        self.behind = self.held_by({*self.later} - {self.partner})

    def power(self, card):
        return rank(card) * (100 if card[1] == self.trumps else card[1] == self.led)

    def beats(self, card, top):
        return top == self.top and self.power(card) > self.power(top)

    def can_ruff(self, seat, suit):
        return self.trumps not in (None, suit) and not suited(self.hands[seat], suit)

    def mine(self, suit):
        return suited(self.hand, suit)

    def both(self, suit):
        """Declarer counts two hands, and anyone else their own."""
        return suited(self.hand + self.opposite if self.declaring else self.hand, suit)

    def passes_nothing(self, card, others):
        """Whether no card of another hand, or of the trick, lies between it and these."""
        live = self.held_by(self.rivals) + self.trick
        return all(above(live, card) == above(live, other) for other in others)

    def is_lowest(self, card):
        return self.passes_nothing(card, below(self.hand, card))

    def is_highest(self, card):
        return self.passes_nothing(card, above(self.hand, card))

    def throws(self, card):
        return self.trick and card[1] not in (self.led, self.trumps)


def labelled(cards):
    suits = dict(zip("♠♥♦♣", "SHDC", strict=True))
    return [label[:-1].replace("10", "T") + suits[label[-1]] for label in cards.split(", ")]


CHECKS = {
    "equals": WholeDeal.are_equals,
    "avoid-ruff": lambda t, card, name, suit: name in t.opponents and t.can_ruff(name, suit),
    "give-ruff": lambda t, suit: t.can_ruff(t.partner, suit) and t.card[1] == suit,
    "cash": lambda t, card, suit: card[1] == suit and not above(t.theirs, card),
    "singleton": lambda t, card, suit: (
        t.mine(suit) == [card] and suit != t.trumps and t.mine(t.trumps)
    ),
    "sequence": lambda t, card, below: (
        below in t.hand and above([card], below) and t.passes_nothing(card, [below])
    ),
    "wait": lambda t, card, honours, count: (
        count == len(labelled(honours))
        and all(c in t.hand and c[1] != card[1] and rank(c) >= 12 for c in labelled(honours))
    ),
    "partner-wins": lambda t, top, other: (
        (t.winner, t.top) == (t.partner, top) and not above(t.behind, top) and t.is_lowest(t.card)
    ),
    "as-good": lambda t, top, other: (
        (t.winner, t.top) == (t.partner, top)
        and above(t.theirs, top) == above(t.theirs, other)
        and t.is_lowest(t.card)
    ),
    "ruff": lambda t, card, suit: (
        suit == t.led and t.can_ruff(t.seat, suit) and t.beats(card, t.top)
    ),
    "overruff": lambda t, card, top: (
        t.led != top[1] == t.trumps and t.winner in t.opponents and t.beats(card, top)
    ),
    "ruff-high": lambda t, name, card, other, suit: (
        name in t.later and t.can_ruff(t.seat, suit) and above([card], other)
    ),
    "take": lambda t, card, top, later: (
        t.beats(card, top) and later == len(t.later) and not above(t.behind, card)
    ),
    "make-sure": lambda t, card, top: (
        t.winner == t.partner and t.later and t.beats(card, top) and not above(t.behind, card)
    ),
    "enough": lambda t, card, top, other: t.beats(card, top) and above([other], card),
    "third-high": lambda t, card: len(t.trick) == 2 and t.beats(card, t.top) and t.is_highest(card),
    "cannot-win": lambda t, top, other: (
        top == t.top and not any(t.beats(card, top) for card in t.legal) and t.is_lowest(t.card)
    ),
    "partner-ahead": lambda t, top, other: (
        (t.winner, t.top) == (t.partner, top)
        and not any(t.beats(card, top) for card in t.legal)
        and t.is_lowest(t.card)
    ),
    "second-low": lambda t, other: (
        len(t.trick) == 1 and above([other], t.card) and t.is_lowest(t.card)
    ),
    "cannot-overruff": lambda t, card, top: (
        t.throws(card) and t.mine(top[1]) and top == t.top and not above(t.hand, top)
    ),
    "leave-to-partner": lambda t, card, top: (
        t.throws(card) and t.trick == [top] and t.mine(t.trumps)
    ),
    "keep-winner": lambda t, card, other, suit: (
        t.throws(card) and other[1] == suit and not above(t.theirs, other) and t.is_lowest(card)
    ),
    "keep-guard": lambda t, card, honour, suit, guards: (
        honour == max(t.both(suit), key=rank)
        and guards == len(below(t.hand, honour))
        and card[1] != suit
    ),
    "discard-last": lambda t, card, suit: (
        t.throws(card) and t.mine(suit) == [card] and t.mine(t.trumps)
    ),
    "discard-idle": lambda t, card, suit, honour, master: (
        t.throws(card)
        and max(map(rank, t.both(suit))) < 10 < rank(honour)
        and honour in t.hand
        and not (master and above(t.theirs, honour))
    ),
    "discard-low": lambda t, card, other: (
        t.throws(card) and t.is_lowest(card) and above([other], card)
    ),
}
CHECKS = {f"why-{code}": check for code, check in CHECKS.items()}
