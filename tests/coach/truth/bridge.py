"""What each reason of bridge states. What a call promises is held against its explanation."""

import re

from tapete.bots.bridge import explain
from tests.coach.truth.partnerships import Partners
from tests.coach.truth.whole_deal import above, below, rank, suited

GAMES = {"3NT", "4H", "4S", "4NT"}


class Bridge(Partners):
    def __init__(self, snapshot, seat, move):
        super().__init__(snapshot, seat, move)
        self.view, self.calls = snapshot.seen_by(seat).view, self.deal.calls
        self.hcp = sum(max(0, rank(card) - 10) for card in self.hand)
        self.left, self.right = self.opponents
        if contract := self.deal.contract:
            self.declarer, self.dummy = contract.declarer, self.hands[contract.dummy]
            self.dummy_plays_last = contract.dummy == self.right

    def counts(self, points):
        """From a point for each card past the fourth, up to 5, 3 and 1 for each short suit."""
        lengths = [len(self.mine(suit)) for suit in "SHDC"]
        most = max(sum(max(0, n - 4) for n in lengths), sum(max(0, 5 - 2 * n) for n in lengths))
        return self.hcp <= points <= self.hcp + most

    def explained(self, level, strain):
        """By what they measure, the ranges that the table shows for a call."""
        call = f"{level or ''}{strain}"
        (found,) = (each for each in explain.auction(self.view).possible if each.call == call)
        return {span.of: (span.least, span.most) for span in found.spans}

    def has_bid(self, back):
        """Whether the seat so many places to the right has done more than pass."""
        return any(call != "P" for call in self.calls[-back::-4])

    def last_bid(self):
        """The highest bid so far, and whether this side made it."""
        back, bid = next((n, c) for n, c in enumerate(self.calls[::-1], 1) if c[0].isdigit())
        return bid, back % 2 == 0

    def is_game(self, ours):
        bid, is_ours = self.last_bid()
        return is_ours == ours and (bid in GAMES or bid >= "5")

    def has_no_long_suit(self, length):
        """Outside the suits that the opponents may have shown."""
        long = [suit for suit in "SHDC" if len(self.mine(suit)) >= length]
        made = explain.auction(self.view).made[::-1][::2]
        return all(
            any(suit in m.call or suit in {s.of for s in m.spans} for m in made) for suit in long
        )

    def winners(self, cards):
        return [card for card in cards if not above(self.theirs, card)]

    def leads(self, suit):
        return not self.trick and self.card[1] == suit

    def finesses(self, card, missing, name):
        return self.declaring and missing in above(self.theirs, card) and name == self.right

    def is_unbeaten_in_dummy(self, best):
        return best in self.dummy and not above(self.dummy, best)

    def signals(self, card):
        is_first = all((seat, played[1]) != (self.seat, card[1]) for seat, played in self.plays)
        return not self.declaring and is_first and rank(card) < 10 and card[1] != self.trumps

    def best_is(self, honour, least):
        return honour in self.mine(self.card[1]) and rank(honour) >= least


def _limits(span):
    least, *most = map(int, re.findall(r"\d+", span))
    return least, 40 if "+" in span else [least, *most][-1]


def _counted(t, unit, points, hcp, extra):
    is_plain = (extra in ("none", "notrump")) == (points == hcp)
    return hcp == t.hcp and is_plain and (points == hcp if unit == "hcp" else t.counts(points))


def _strength(t, shown, fit, **count):
    (least, most), points = _limits(shown), count["points"]
    fits = {"under": points < least, "within": least <= points <= most, "over": points > most}
    return _counted(t, **count) and fits[fit]


def _lacks_points(t, level, strain, shown, **count):
    least, most = _limits(shown)
    listed = t.explained(level, strain)[count["unit"]]
    return _counted(t, **count) and listed[0] <= least and not least <= count["points"] <= most


def _lacks_length(t, level, strain, suit, limit, bound, held):
    listed = t.explained(level, strain)[suit][bound == "most"]
    is_outside = held < limit if bound == "least" else held > limit
    return held == len(t.mine(suit)) and limit == listed and is_outside


def _lacks_quality(t, level, strain, suit, need):
    ranks = [rank(card) for card in t.mine(suit)]
    if need == "stopper":
        return not any(high >= 11 and len(ranks) > 14 - high for high in ranks)
    return sum(high >= 10 for high in ranks) < 3


def _falls_short(t, needed, partner, **count):
    usual = [33] if t.is_game(ours=True) else [28, 29] if t.last_bid()[0] in ("4C", "4D") else [25]
    is_short = _counted(t, "points", **count) and count["points"] + _limits(partner)[1] < needed
    return needed in usual and is_short and "X" not in t.calls[-2::-4]


def _standard(t, card, kind):
    higher, held = len(above(t.hand, card)), len(t.mine(card[1]))
    kinds = {
        "fourth": higher == 3,
        "low": (higher, held) == (2, 3),
        "two": (higher, held) == (0, 2),
    }
    return t.leads(card[1]) and kinds.get(kind, not higher and rank(card) < 10)


CALLS = {
    "call": lambda t, meaning: meaning != "pass" and t.card != "P",
    "strength": _strength,
    "together": lambda t, needed, partner, **count: (
        t.has_bid(2) and _counted(t, "points", **count) and (needed == 33) == (t.card >= "6")
    ),
    "length": lambda t, suit, least, held, fit: (
        held == len(t.mine(suit)) and (fit == "under") == (held < least)
    ),
    "fit": lambda t, suit, partner, held: (
        held == len(t.mine(suit)) and len(suited(t.opposite, suit)) >= partner - 1
    ),
    "balanced": lambda t: sorted(len(t.mine(suit)) for suit in "SHDC")[:2] >= [2, 3],
    "lacks-points": _lacks_points,
    "lacks-length": _lacks_length,
    "lacks-quality": _lacks_quality,
    "forced": lambda t: t.calls[-2:] == ("X", "P") and t.card != "P",
    "implied": lambda t, suit: (
        t.card[1:] == suit and t.has_bid(2) and all(call[1:] != suit for call in t.calls[-2::-4])
    ),
    "light": lambda t: len(t.calls) >= 2 and {*t.calls} == {"P"},
    "pass-opening": lambda t, long, **count: (
        _counted(t, "points", **count)
        and count["points"] < 12
        and {*t.calls} <= {"P"}
        and long != t.has_no_long_suit(6)
    ),
    "pass-freed": lambda t, hcp: hcp == t.hcp < 6 and t.calls[-2] == "X" and t.calls[-1] != "P",
    "pass-response": lambda t, hcp: hcp == t.hcp < 6 and t.has_bid(2) and not t.has_bid(4),
    "pass-minimum": lambda t, shown, **count: (
        _counted(t, "points", **count)
        and t.has_bid(2)
        and 2 * count["points"] <= sum(_limits(shown))
    ),
    "pass-described": lambda t: t.has_bid(4) and t.last_bid() == (t.calls[-2], True),
    "pass-no-game": lambda t, **count: _falls_short(t, **count) and not t.is_game(ours=True),
    "pass-no-slam": lambda t, **count: _falls_short(t, **count) and t.is_game(ours=True),
    "pass-told": lambda t, least, **count: (
        t.has_bid(4) and _counted(t, "points", **count) and count["points"] >= least
    ),
    "pass-their-game": lambda t, hcp: hcp == t.hcp and t.is_game(ours=False),
    "pass-weak": lambda t, hcp: hcp == t.hcp < 8 and t.has_no_long_suit(6) and not t.has_bid(2),
    "pass-no-suit": lambda t, hcp: hcp == t.hcp < 12 and t.has_no_long_suit(5),
    "pass-their-suit": lambda t, suit, held: (
        held == len(t.mine(suit)) > 2 and t.has_no_long_suit(5)
    ),
    "pass-penalty": lambda t: t.calls[-2] == "X" and t.card == "P",
}
DECLARER = {
    "draw-trumps": lambda t, out: t.leads(t.trumps) and out == len(suited(t.theirs, t.trumps)) > 0,
    "ruff-opposite": lambda t, card, suit: (
        t.leads(suit) and t.can_ruff(t.partner, suit) and suited(t.opposite, t.trumps)
    ),
    "discard-opposite": lambda t, card, suit: (
        t.leads(suit) and t.winners([card]) and t.can_ruff(t.partner, suit)
    ),
    "short-hand": lambda t, card: (
        t.winners([card]) and 2 * len(t.mine(card[1])) < len(t.both(card[1]))
    ),
    "run": lambda t, name, card, missing, honour: (
        name == t.left
        and above(t.theirs, card) == [missing]
        and honour in above(t.opposite, missing)
    ),
    "towards": lambda t, name, card, honour: (
        name == t.left and honour in above(t.opposite, card) and above(t.theirs, honour)
    ),
    "drive-out": lambda t, card, missing, higher: (
        missing in above(t.theirs, card)
        and higher == len(above(t.theirs, card))
        and all(len(above(t.theirs, c)) in (0, higher) for c in above(t.both(card[1]), card))
    ),
    "long-suit": lambda t, suit, ours, out: (
        t.leads(suit) and ours == len(t.both(suit)) > out == len(suited(t.theirs, suit))
    ),
    "cross": lambda t, card, entry, winner: (
        entry in t.winners(above(t.opposite, card))
        and winner in t.winners(t.opposite)
        and winner[1] != card[1]
    ),
    "prepare-ruff": lambda t, suit, short, hand: (
        len(suited(held := t.dummy if hand == "dummy" else t.hands[t.declarer], suit)) == short
        and short < len(t.both(suit)) / 2
        and suited(held, t.trumps)
    ),
    "run-trumps": lambda t, card: t.leads(t.trumps) and not suited(t.theirs, t.trumps),
    "stop-drawing": lambda t, card: card[1] != t.trumps and not suited(t.theirs, t.trumps),
    "let-run": lambda t, name, top, missing: (
        t.finesses(top, missing, name) and top == t.top == t.trick[0] and not t.beats(t.card, top)
    ),
    "finesse": lambda t, name, card, missing: (
        t.finesses(card, missing, name) and len(above(t.theirs, card)) == 1 and t.beats(card, t.top)
    ),
    "deep-finesse": lambda t, name, card, missing: (
        t.finesses(card, missing, name) and t.winners(above(t.hand, card))
    ),
    "hold-up": lambda t, other: t.trumps is None and t.winner in t.opponents and t.winners([other]),
    "duck": lambda t, other, suit: (
        t.winners([other]) and suit == t.led and len(t.mine(suit)) >= 4 and t.is_lowest(t.card)
    ),
    "win-opposite": lambda t, card, winner: (
        len(t.trick) == 1 and winner in t.winners(above(t.opposite, t.top))
    ),
    "unblock": lambda t, card: (
        t.winner == t.partner and 2 * len(t.mine(t.led)) <= len(t.both(t.led)) and card[1] == t.led
    ),
    "overtake": lambda t, card, winners: (
        t.winner == t.partner
        and t.beats(card, t.top)
        and winners == len({*t.winners(t.hand)} - {card})
    ),
    "throw-loser": lambda t, card, top: (
        (t.winner, t.top) == (t.partner, top) and t.throws(card) and not t.winners([card])
    ),
    "loser-on-loser": lambda t, card: t.throws(card) and t.mine(t.trumps) and not t.winners([card]),
    "keep-long": lambda t, card, suit, length: (
        t.throws(card) and card[1] != suit and length == len(t.mine(suit)) >= 4
    ),
}
DEFENDER = {
    "setting": lambda t, card, needed: (
        card in t.winners(t.hand)
        and needed <= len(t.winners(t.hand))
        and needed + sum(w % 2 == t.seat % 2 for w in t.deal.trick_winners)
        == 8 - t.deal.contract.level
    ),
    "partners-suit": lambda t, suit: (
        t.leads(suit) and len(suited(t.deal.dealt[t.partner], suit)) >= 3
    ),
    "return": lambda t, suit: (
        t.leads(suit) and suit == next(card[1] for seat, card in t.plays[::4] if seat == t.partner)
    ),
    "longest": lambda t, suit, length, fourth: (
        t.trumps is None
        and length == len(t.mine(suit)) == max(len(t.mine(s)) for s in "SHDC")
        and fourth == (len(above(t.hand, t.card)) == 3)
    ),
    "continue": lambda t, suit: (
        t.leads(suit) and next(seat for seat, card in t.plays[::4] if card[1] == suit) == t.seat
    ),
    "cut-ruffs": lambda t, suit, short: (
        t.leads(t.trumps) and suited(t.dummy, t.trumps) and short == len(suited(t.dummy, suit))
    ),
    "ace-king": lambda t, card: not t.plays and card[0] == "A" and f"K{card[1]}" in t.hand,
    "overruff": lambda t, suit: (
        t.declarer == t.left and t.can_ruff(t.left, suit) and t.can_ruff(t.partner, suit)
    ),
    "force": lambda t, suit: t.leads(suit) and t.can_ruff(t.declarer, suit),
    "weakness": lambda t, suit, best: (
        t.leads(suit) and t.dummy_plays_last and best[1] == suit and t.is_unbeaten_in_dummy(best)
    ),
    "through": lambda t, suit, honour: (
        t.leads(suit) and not t.dummy_plays_last and honour in suited(t.dummy, suit)
    ),
    "doubleton": lambda t, card: (
        len(below(t.hand, card)) == 1 and not above(t.hand, card) and t.mine(t.trumps)
    ),
    "keep-ace": lambda t, card, honour: (
        honour[0] == "A" and honour in t.hand and f"K{honour[1]}" not in t.mine(honour[1])
    ),
    "standard": _standard,
    "cover-later": lambda t, top, honour, other: (
        t.trick == [top] and honour in t.dummy and abs(rank(honour) - rank(top)) == 1
    ),
    "split": lambda t, card: (
        len(t.trick) == 1 and any(t.passes_nothing(card, [c]) for c in t.legal if c != card)
    ),
    "over-dummy": lambda t, card, other, honour: (
        len(t.trick) == 2 and honour in above(t.dummy, card) and above([other], honour)
    ),
    "force-out": lambda t, card, honour: (
        len(t.trick) == 2 and honour == min(above(t.dummy, card), key=rank) and t.beats(card, t.top)
    ),
    "keep-pace": lambda t, card, suit, length: (
        t.throws(card) and card[1] != suit and length == len(suited(t.dummy, suit))
    ),
    "encourage": lambda t, card, honour: (
        t.signals(card) and len(t.trick) == 2 and below(t.hand, card) and t.best_is(honour, 12)
    ),
    "echo": lambda t, card: (
        t.signals(card) and t.trumps and len(t.mine(card[1])) == 2 and below(t.hand, card)
    ),
    "discourage": lambda t, card: (
        t.signals(card) and not below(t.hand, card) and max(map(rank, t.mine(card[1]))) < 12
    ),
    "count": lambda t, card, length, parity: (
        t.signals(card)
        and length == len(t.mine(t.led))
        and parity == length % 2 == (not below(t.hand, card))
    ),
    "discard-high": lambda t, card, honour: (
        t.signals(card) and t.throws(card) and below(t.hand, card) and t.best_is(honour, 13)
    ),
    "discard-low": lambda t, card: (
        t.signals(card) and not below(t.hand, card) and max(map(rank, t.mine(card[1]))) < 13
    ),
}


def _only_for(declaring, checks):
    def of(check):
        return lambda t, **details: t.declaring == declaring and check(t, **details)

    return {code: of(check) for code, check in checks.items()}


CHECKS = CALLS | _only_for(True, DECLARER) | _only_for(False, DEFENDER)
CHECKS["cover"] = lambda t, card, top: t.trick == [top] and rank(card) > rank(top) >= 10
CHECKS["spare"] = lambda t, card, honour, guards: (
    t.throws(card)
    and honour in t.hand
    and (guards == len(below(t.hand, honour)) if guards else t.winners([honour]))
)
CHECKS = {f"why-bridge-{code}": check for code, check in CHECKS.items()}
