"""Calls that a person might make in place of the system's.

They come from the hand and the bare auction, never from the bidder's rules, so the same partner
can be put opposite any release.
"""

from collections.abc import Iterator, Sequence
from random import Random

from tapete.core.cards import SUITS, Card
from tapete.games.bridge.auction import DOUBLE, PASS, RANK, REDOUBLE, STRAINS, Call, legal_calls

_BELOW = {"H": "D", "S": "H"}


def plausible(hand: Sequence[Card], calls: Sequence[Call], usual: Call, random: Random) -> Call:
    """One of the kinds of departure that the hand allows, or `usual` if it allows none."""
    person, allowed = _Person(hand, calls), set(legal_calls(calls)) - {usual}
    kinds = (person.misjudged(usual), person.natural(), person.conventions())
    found = [fitting for kind in kinds if (fitting := sorted(allowed.intersection(kind)))]
    return random.choice(random.choice(found)) if found else usual


class _Person:
    def __init__(self, hand: Sequence[Card], calls: Sequence[Call]) -> None:
        self.hand, self.calls = hand, calls
        self.length = {suit: sum(card[1] == suit for card in hand) for suit in SUITS}
        self.hcp = sum("JQKA".find(card[0]) + 1 for card in hand)
        self.own, self.partners, self.theirs = (
            [call for call in made if call in RANK]
            for made in (calls[-4::-4], calls[-2::-4], calls[-1::-2])
        )
        self.top = max(
            (call for call in calls if call in RANK), key=RANK.__getitem__, default="0NT"
        )

    def cheapest(self, strain: str, jump: int = 0) -> Call:
        above = STRAINS.index(strain) <= STRAINS.index(self.top[1:])
        return f"{int(self.top[0]) + above + jump}{strain}"

    def misjudged(self, usual: Call) -> Iterator[Call]:
        """A level too many or too few, or a timid pass that drops no force."""
        if usual in RANK and self.length.get(usual[1:], 4) >= 4:
            if usual < "4":
                yield f"{int(usual[0]) + 1}{usual[1:]}"
            yield f"{int(usual[0]) - 1}{usual[1:]}"
        is_free = not self.partners or self.calls[-1] in RANK
        if is_free and DOUBLE not in self.calls[-2:] and self.hcp < 14:
            yield PASS

    def natural(self) -> Iterator[Call]:
        """The long suit, a raise or no-trumps, whatever the card says that they mean."""
        found = [self.cheapest(s) for s in SUITS if self.length[s] == max(self.length.values()) > 4]
        found += [self.cheapest(c[1]) for c in self.partners if self.length.get(c[1:], 0) >= 3]
        if min(self.length.values()) >= 2 and self.hcp >= (6 if self.partners else 13):
            found.append(self.cheapest("NT"))
        highest = 1 + self.hcp // 6 + bool(self.partners)
        yield from (call for call in found if int(call[0]) <= min(4, highest) and self.hcp >= 5)

    def conventions(self) -> Iterator[Call]:
        """Common ones, which the card may not have here."""
        last = self.partners[0] if self.partners else ""
        longest_major = max("HS", key=self.length.__getitem__)
        if last[1:] == "NT" and last < "3" and self.length[longest_major] >= 5:
            yield self.cheapest(_BELOW[longest_major])
            yield from [f"4{_BELOW[longest_major]}"] * (self.length[longest_major] > 5)
        if last[1:] == "NT" and last < "3" and self.hcp >= 8:
            yield self.cheapest("C")
        if self.length.get(last[1:], 0) >= 4 and last < "4":
            yield from self._raises(last)
        if self.theirs:
            yield from self._contests(self.theirs[0])

    def _raises(self, last: Call) -> Iterator[Call]:
        """Splinters, control bids, Bergen, Drury and Gerber."""
        trumps, others = last[1], SUITS.replace(last[1], "")
        if self.hcp >= 10:
            splinters = (self.cheapest(s, 1 + (last < "2")) for s in others if self.length[s] < 2)
            yield from (call for call in splinters if call < "4NT")
        if self.hcp >= 14 and any(call[1:] == trumps for call in self.own):
            yield from (f"4{suit}" for suit in others if f"A{suit}" in self.hand)
        if last in ("1H", "1S") and not self.own and 7 <= self.hcp <= 11:
            yield from ("3C" if self.hcp < 10 else "3D", "2C")
        if self.hcp >= 17:
            yield from ("4C", "4NT")

    def _contests(self, theirs: Call) -> Iterator[Call]:
        """Cue bids, two-suited overcalls, light doubles and a redouble for rescue."""
        suit, majors = theirs[1:], sorted(self.length[s] for s in "HS")
        if suit in SUITS and theirs < "4":
            if self.hcp >= (10 if self.partners else 16):
                yield self.cheapest(suit)
            if self.hcp >= 8 and self.length[suit] <= 2:
                yield DOUBLE
        if theirs == "1NT" and self.hcp >= 8 and not self.partners:
            yield from ["2C", "2D"] * (majors[0] >= 4 or majors[1] >= 6)
        if self.top < "3" and self.length.get(self.top[1:], 2) < 2 and self.hcp < 8:
            yield REDOUBLE
