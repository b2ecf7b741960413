"""What each reason of Hearts states."""

from tests.coach.truth.whole_deal import WholeDeal, above, below, rank, suited


class Hearts(WholeDeal):
    def __init__(self, snapshot, seat, move):
        super().__init__(snapshot, seat, move)
        deal = self.deal
        passed = [c for s in self.rivals for c in deal.passed[s]] if deal.turn is None else []
        kitty = deal.kitty if deal.kitty_taker != seat else ()
        self.out = [*self.held_by(self.rivals), *passed, *kitty, *deal.dead_hand]
        self.kept = list(self.hand)
        for card in move.args:
            self.kept.remove(card)
        self.guards = len(below(self.hand, "QS"))
        self.stake = self.points([*self.trick, *deal.carried])
        self.last, self.first = not self.later, not deal.tricks_played
        self.scorers = {s for s, cards in enumerate(deal.taken) if self.penalty(cards)}

    def points(self, cards):
        costs = {"classic": {"QS": 13}, "maria": {"QS": 13, "KS": 10, "AS": 7}, "spot": {"QS": 25}}
        costs, spot = (
            costs[self.rules.scoring] | {self.rules.bonus: -10},
            self.rules.scoring == "spot",
        )
        return sum((rank(c) if spot else 1) if c[1] == "H" else costs.get(c, 0) for c in cards)

    def penalty(self, cards):
        return self.points(card for card in cards if card != self.rules.bonus)

    def ahead(self, card):
        """Who is winning the trick once the card is down."""
        cards, first = [*self.trick, card], self.seat - len(self.trick)
        alive = [c for c in suited(cards, cards[0][1]) if cards.count(c) == 1]
        return (first + cards.index(max(alive, key=rank))) % self.rules.seats if alive else None

    def leads(self, card):
        return self.ahead(card) == self.seat

    def wins(self, card):
        behind = suited(self.held_by(self.later), card[1])
        return self.leads(card) and all(rank(other) < rank(card) for other in behind)

    def loses_to(self, card, top):
        stands = self.trick.count(top) == 1 and top not in self.held_by(self.later)
        return stands and top[1] == self.led and top in above(self.trick, card)

    def discards(self):
        return self.led is not None and not suited(self.hand, self.led)

    def beats(self, card, lower, out, beats="some"):
        if (beats == "all") != (lower == out):
            return False
        return (lower, out) == (len(below(self.out, card)), len(suited(self.out, card[1])))

    def share(self, card):
        out = suited(self.out, card[1])
        return len(below(out, card)) / len(out) if out else 1

    def may_be_beaten(self, card, other):
        """Whether a card still out tells the two apart, with someone still to play."""
        between = len(below(self.out, card)) < len(below(self.out, other)) + (other in self.out)
        return self.later and self.leads(card) and between

    def is_void(self, name, suit, other):
        may_discard = not self.first or self.rules.first_trick_points
        void = name in self.later and self.has_shown_out(name, suit)
        return void and may_discard and other[1] == suit and self.leads(other)

    def could_have_queen(self, seat):
        given = "QS" in self.deal.passed[self.seat] and self.rules.packs == 1
        astray = given and "QS" not in self.hands[seat]
        return "QS" in self.out and not self.has_shown_out(seat, "S") and not astray

    def may_shoot(self, seat):
        bonus_gone = any(self.rules.bonus in t for s, t in enumerate(self.deal.taken) if s != seat)
        blocked = self.rules.moon == "off" or (self.rules.moon_needs_bonus and bonus_gone)
        return self.scorers <= {seat} and not blocked

    def threatens(self, name):
        return self.scorers == {name} and self.may_shoot(name)

    def would_end(self, name, other, target):
        lines = zip(self.state.standing.scores, self.deal.taken, strict=True)
        totals = [score + self.points(taken) for score, taken in lines]
        reaches = totals[name] + self.stake + self.points([other]) >= target == self.rules.target
        return reaches and self.ahead(other) == name and totals[self.seat] > min(totals)

    def is_last_of(self, card, suit):
        return suited(self.hand, suit) == [card]


CHECKS = {
    "pass-queen": lambda t, guards: "QS" in t.move.args and guards == t.guards < 3,
    "pass-catcher": lambda t, card, guards: card in ("AS", "KS") and guards == t.guards < 3,
    "pass-guarded": lambda t, card, guards: card in ("AS", "KS", "QS") and guards == t.guards > 2,
    "pass-keep-queen": lambda t, guards: "QS" in t.kept and guards == len(below(t.kept, "QS")),
    "pass-keep-catcher": lambda t, other, guards: (
        other in above(t.kept, "QS") and guards == len(below(t.kept, "QS")) > 2
    ),
    "pass-deuce": lambda t, card, other: (
        card == "2C" and other in suited(t.kept, "C") and not t.rules.first_trick_points
    ),
    "pass-keep-bonus": lambda t, bonus: bonus in t.kept,
    "pass-void": lambda t, suit, queen: (
        suited(t.hand, suit) and not suited(t.kept, suit) and (queen == "kept") == ("QS" in t.kept)
    ),
    "pass-keep-spades": lambda t: below(t.kept, "QS") and not below(t.move.args, "QS"),
    "pass-heart": lambda t, card: card[1] == "H" and rank(card) >= 10,
    "pass-high": lambda t, card, suit, small: (
        card[1] == suit and small == len(below(t.hand, f"7{suit}")) <= 1 and rank(card) > 8
    ),
    "pass-keep-low": lambda t, card, other: other in t.kept and rank(other) < 7 <= rank(card),
    "pass-short": lambda t, suit, left: left == len(suited(t.kept, suit)) > 0,
    "moon-pass": lambda t: t.may_shoot(t.seat),
    "moon-take": lambda t, card: t.may_shoot(t.seat) and t.wins(card),
    "moon-try": lambda t, card: (
        t.may_shoot(t.seat) and t.leads(card) and t.later and (above(t.out, card) or card in t.out)
    ),
    "moon-long": lambda t, card, suit, held, out: (
        t.may_shoot(t.seat)
        and not t.penalty([*t.trick, card])
        and held == len(suited(t.kept, suit)) > out == len(suited(t.out, suit))
    ),
    "moon-keep": lambda t, other: t.may_shoot(t.seat) and t.penalty([other]) and not t.leads(other),
    "moon-run": lambda t, card: t.may_shoot(t.seat) and t.wins(card),
    "moon-hearts-last": lambda t, card: (
        t.may_shoot(t.seat) and t.wins(card) and card[1] != "H" and suited(t.hand, "H")
    ),
    "moon-drive": lambda t, card, higher: (
        t.may_shoot(t.seat) and not t.trick and higher == len(above(t.out, card)) > 0
    ),
    "stop-hold": lambda t, name, card: (
        t.threatens(name) and t.discards() and card[1] != "H" and suited(t.kept, "H")
    ),
    "no-more-tricks": lambda t: (
        not any(map(t.leads, t.legal))
        and all(suited(t.out, card[1]) == above(t.out, card) for card in t.hand)
        and len({t.points([card]) for card in t.hand}) == 1
    ),
    "rest-yours": lambda t: not t.trick and all(map(t.wins, t.hand)),
    "moon-loser": lambda t, card, other: t.may_shoot(t.seat) and not t.penalty([*t.trick, card]),
    "stop-take": lambda t, name, card: (
        t.threatens(name) and t.leads(card) and t.penalty([*t.trick, card])
    ),
    "stop-give": lambda t, name, card: (
        t.threatens(name) and name not in (*t.later, t.ahead(card)) and t.penalty([card])
    ),
    "stop-keep": lambda t, card, name, other: t.threatens(name) and below(t.out, other),
    "play-on": lambda t, name, other, target: t.would_end(name, other, target),
    "bonus-cash": lambda t, bonus: t.move.args == (bonus,) and t.wins(bonus),
    "bonus-take": lambda t, card, bonus: bonus in t.trick and t.leads(card),
    "bonus-keep": lambda t, bonus: (
        bonus in t.kept and (not t.leads(bonus) or bonus in t.out or above(t.out, bonus))
    ),
    "bonus-catcher": lambda t, other, bonus: bonus in below(t.out, other),
    "drop-under": lambda t, card, top, points: t.loses_to(card, top) and points == t.points([card]),
    "own-queen": lambda t, card, other, points: t.leads(other) and points == t.points([other]) > 1,
    "duck-points": lambda t, card, top, points: t.loses_to(card, top) and points == t.stake > 0,
    "duck-queen": lambda t, card, top, points: (
        t.loses_to(card, top) and "QS" in t.trick and points == t.stake
    ),
    "low-points": lambda t, card, other, points: t.may_be_beaten(card, other) and points == t.stake,
    "low-queen": lambda t, card, other, points: (
        t.may_be_beaten(card, other) and "QS" in t.trick and points == t.stake
    ),
    "win-likely": lambda t, card, other: (
        all(map(t.leads, t.legal)) and not below(t.legal, other) and below([other], card)
    ),
    "below-queen": lambda t, card, other: "QS" in above(t.out, card) and below([other], card),
    "no-void": lambda t, suit, out: (
        t.move.args[0][1] == suit
        and out == len(suited(t.out, suit))
        and not any(t.has_shown_out(seat, suit) for seat in t.rivals)
    ),
    "spade-waits": lambda t, card, other, guards: (
        t.discards() and other in ("AS", "KS", "QS") and guards == len(below(t.kept, "QS")) > 2
    ),
    "lead-queen": lambda t, card, points: (
        suited(t.out, "S") == above(t.out, card)
        and above(t.held_by(t.rivals), card)
        and points == t.points([card])
    ),
    "lead-lower": lambda t, card, other, suit, lower: (
        card[1] == suit and lower == len(below(t.out, card)) and t.share(card) < t.share(other)
    ),
    "cancel": lambda t, card: card in t.trick and not t.leads(card),
    "under-queen": lambda t, card, other: (
        other in ("AS", "KS") and t.leads(other) and any(map(t.could_have_queen, t.later))
    ),
    "void-queen": lambda t, card, name, suit, other: (
        t.is_void(name, suit, other) and t.could_have_queen(name)
    ),
    "void-hearts": lambda t, card, name, suit, other: (
        t.is_void(name, suit, other) and suited(t.out, "H") and not t.has_shown_out(name, "H")
    ),
    "duck-high": lambda t, card, top, other: t.loses_to(card, top) and below([other], card),
    "shed-catcher": lambda t, card: (
        "QS" in below(t.out, card) and "QS" not in t.held_by(t.later) + t.trick
    ),
    "first-trick": lambda t, card: t.first and not t.rules.first_trick_points,
    "last-clean": lambda t, card, other: (
        t.last and not t.penalty([*t.trick, card]) and not t.stake and below([other], card)
    ),
    "win-anyway": lambda t, card: all(map(t.wins, t.legal)),
    "spend-now": lambda t, card, suit, out: (
        card[1] == suit
        and out == len(suited(t.out, suit)) > 1
        and not any(t.has_shown_out(seat, suit) for seat in t.later)
    ),
    "few-left": lambda t, suit, out, card: (
        out == len(suited(t.out, suit))
        and any(not suited(t.hands[seat], suit) for seat in t.later)
        and not t.leads(card)
    ),
    "duck-safe": lambda t, card, top: t.later and t.loses_to(card, top) and t.penalty(t.out),
    "off-lead": lambda t, card, top: t.loses_to(card, top) and len(t.hand) > 1,
    "play-low": lambda t, card, higher: t.later and higher == len(above(t.out, card)) > 0,
    "keep-low": lambda t, card, other, lower, wins: (
        lower == len(below(t.out, other))
        and set(suited(t.out, other[1])) - {*below(t.out, other)}
        and {"sure": t.wins(card), "maybe": t.leads(card)}.get(
            wins, not t.leads(card) or t.share(card) < 1 / 2
        )
    ),
    "dump-queen": lambda t, card, suit, points: (
        t.discards() and suit == t.led and points == t.points([card])
    ),
    "dump-catcher": lambda t, card, guards: (
        t.discards() and "QS" in below(t.out, card) and guards == t.guards < 3
    ),
    "dump-guarded": lambda t, card: t.discards() and "QS" in below(t.out, card) and t.guards > 2,
    "keep-guards": lambda t, card, spade, guards: (
        spade in t.kept and spade in ("AS", "KS", "QS") and guards == len(below(t.kept, "QS")) > 0
    ),
    "dump-heart": lambda t, card, lower, out, beats: (
        t.discards() and card[1] == "H" and t.beats(card, lower, out, beats) and lower
    ),
    "dump-last": lambda t, card, suit: t.discards() and t.is_last_of(card, suit),
    "dump-high": lambda t, card, suit, lower, out, beats: (
        t.discards() and card[1] == suit and t.beats(card, lower, out, beats) and lower
    ),
    "dead-suit": lambda t, card, suit: (
        suited(t.kept, suit) and not suited(t.out, suit) and below(t.out, card)
    ),
    "dump-unguarded": lambda t, card, own, suit, low: (
        own == min(suited(t.hand, suit), key=rank)
        and card[1] == suit
        and low in t.kept
        and rank(own) > rank(low)
        and t.share(own) > t.share(low)
    ),
    "dump-point": lambda t, card, points: t.discards() and points == t.points([card]) > 0,
    "shorten": lambda t, card, suit, left: card[1] == suit and left == len(suited(t.kept, suit)),
    "dump-higher": lambda t, card, other, suit: (
        t.discards() and card[1] == suit and below([other], card)
    ),
    "lead-dead": lambda t, card, suit, other: other[1] == suit and not suited(t.out, suit),
    "flush": lambda t, card: not t.trick and above(t.out, card).count("QS") == 1,
    "flush-last": lambda t, card: (
        suited(t.out, "S") == ["QS"] == above(t.held_by(t.rivals), card) and not t.trick
    ),
    "flush-passed": lambda t, name, card: (
        "QS" in t.deal.passed[t.seat] and "QS" in above(t.hands[name], card)
    ),
    "exit": lambda t, card, suit: (
        suited(t.out, suit) == above(t.out, card) and above(t.held_by(t.rivals), card)
    ),
    "lead-last": lambda t, card, suit, danger: (
        t.is_last_of(card, suit)
        and danger in t.kept
        and (danger in ("AS", "KS", "QS") or t.share(danger) >= 1 / 2)
    ),
    "lead-low": lambda t, card, suit, lower, out: (
        card[1] == suit and t.beats(card, lower, out) and 2 * lower < out
    ),
    "lead-heart": lambda t, card, other, lower, out, beats: (
        other[1] == "H" and t.beats(other, lower, out, beats)
    ),
    "lead-thin": lambda t, card, suit, out, other: (
        other[1] == suit and out == len(suited(t.out, suit))
    ),
    "lead-loser": lambda t, card, other: t.wins(other) and (above(t.out, card) or card in t.out),
    "all-taken": lambda t: (
        not any(t.points([c]) for c in t.held_by(range(t.rules.seats)) + t.trick)
    ),
}
CHECKS = {f"why-hearts-{code}": check for code, check in CHECKS.items()}
