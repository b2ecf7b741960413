"""What the caller's side has shown, and the kinds of natural call that follow from it."""

from collections.abc import Iterator
from typing import Any

from tapete.bots.bridge.bidding.hand import Limit, has
from tapete.bots.bridge.bidding.meaning import Leeway, Meaning
from tapete.bots.bridge.bidding.position import AuctionPosition
from tapete.games.bridge.auction import PASS, Call

# What two hands need between them.
GAME, MINOR_GAME, SLAM, GRAND = 25, 28, 33, 37
PREEMPTS = ("weak-two", "preempt", "weak-jump")
MAJORS, MINORS = "SH", "DC"
# For a call that places the contract, and for one that partner will build on.
WIDE, NARROW = Leeway(4, 1), Leeway(2)

Groups = Iterator[list[Meaning]]


class Side:
    def __init__(self, position: AuctionPosition) -> None:
        self.at, self.partner = position, position.partner
        last = position.partners_last
        self.invited = last is not None and last.force == "invites"
        self.finished = (
            last is not None and last.force == "final" and (position.is_ours or position.is_doubled)
        )
        self.low, self.high = self.partner.strength
        self.forced = position.forced_to_game
        self.suits = [
            suit
            for suit in "SHDC"
            if suit not in position.their_suits or self.partner.least(suit) >= 4
        ]
        asked_in = (m.suit for m in position.our_meanings if m.name in ("blackwood", "keycard"))
        self.agreed = next(asked_in, None) or next(filter(position.is_agreed, self.suits), None)
        # From then on another suit shows a control, and is no place to play.
        self.is_settled = self.agreed in ("S", "H") or bool(
            self.agreed and position.is_ours and position.level >= 4
        )
        # A partner who competes may be stretching, and all the more one who has been passing.
        has_stretched = last is not None and last.name == "compete"
        self._doubt = has_stretched * (3 if position.calls[-6:-5] == (PASS,) else 1)
        self._doubt += 3 * position.is_partner_in_doubt
        # Partner has gone on in our suit to buy the contract, and not to invite.
        self.only_competed = (
            last is not None
            and last.name == "compete"
            and position.is_ours
            and position.strain == self.agreed
            and position.own.strength[1] < 20
        )
        # The most that this hand can be worth, once it has found a fit.
        self.best_case = position.own.strength[1] + 2
        own = position.our_meanings[-2::-2]
        self.has_preempted = any(meaning.name in PREEMPTS for meaning in own)
        self.times_competed = sum(meaning.name == "compete" for meaning in own)
        shown = [self.partner.least(suit) for suit in "SHDC"]
        self._partner_is_shapely = max(shown) >= 6 or sum(n for n in shown if n >= 4) >= 9
        self._partner_stops = any(
            meaning.call[1:] == "NT" and not meaning.artificial
            for meaning in position.our_meanings[-1::-2]
        )
        # Of the group being built. It comes after every rule of the system.
        self.priority = 10_000

    def need(self, total: int) -> int:
        """This hand's share. A partner who invites, or has promised nothing, has a little more."""
        assumed = max(self.low, min(4, self.high // 2)) + (self.invited and self.high > self.low)
        return total and max(0, total - assumed + self._doubt)

    def call(self, call: Call, name: str, *shown: Any, **more: Any) -> Meaning:
        more["priority"], more["natural"] = self.priority, True
        return Meaning(call, name, *shown, **more)

    def fit(
        self,
        suit: str,
        level: int,
        name: str,
        total: int = 0,
        cards: int = 8,
        most: int = 40,
        **more: Any,
    ) -> Meaning:
        """A bid in a suit where the two hands hold `cards`."""
        shown, at_most = self.partner.lengths[suit]
        likely = 1 if at_most < 2 or (self._partner_is_shapely and level > 2) else 2
        length = cards - max(shown, likely)
        return self.call(
            f"{level}{suit}",
            name,
            (self.need(total), most),
            f"support:{suit}" if shown >= 3 else "points",
            {suit: (max(0, length), 13)},
            suit=suit,
            **more,
        )

    def suit(self, suit: str, name: str, length: int, least: int = 0, **more: Any) -> Meaning:
        """The cheapest bid in a suit of the caller's own."""
        call, strength = f"{self.at.cheapest(suit)}{suit}", (least, more.pop("most", 40))
        return self.call(call, name, strength, "points", {suit: (length, 13)}, suit=suit, **more)

    def notrump(
        self,
        level: int,
        name: str,
        total: int = 0,
        most: int = 40,
        tests: tuple[Limit, ...] = (),
        **more: Any,
    ) -> Meaning:
        tests += self.stoppers(self.at.their_suits)
        if self.agreed in ("S", "H"):
            tests += (has("balanced"),)
        return self.call(f"{level}NT", name, (self.need(total), most), tests=tests, **more)

    def stoppers(self, suits: list[str]) -> tuple[Limit, ...]:
        """In each of these suits, unless partner has bid no-trumps."""
        return () if self._partner_stops else tuple(has(f"stop:{suit}") for suit in suits)
