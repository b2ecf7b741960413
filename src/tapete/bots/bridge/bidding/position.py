"""An auction as the next caller sees it."""

from functools import cache, cached_property
from typing import NamedTuple

from tapete.bots.bridge.bidding.meaning import Meaning, Picture
from tapete.core.cards import SUITS
from tapete.games.bridge import auction
from tapete.games.bridge.auction import DOUBLE, PASS, RANK, REDOUBLE, STRAINS, Call
from tapete.games.bridge.conventions import Conventions

GAME_LEVEL = {"C": 5, "D": 5, "H": 4, "S": 4, "NT": 3}


class Conditions(NamedTuple):
    """What holds for a whole auction. Each pair has the dealer's side first."""

    vulnerable: tuple[bool, bool]
    cards: tuple[Conventions, Conventions]
    # Points below the line in a rubber.
    part_scores: tuple[int, int]


class AuctionPosition:
    def __init__(
        self,
        calls: tuple[Call, ...],
        meanings: tuple[Meaning, ...],
        pictures: tuple[Picture, ...],
        conditions: Conditions,
    ) -> None:
        """`pictures` go round the table from the caller."""
        vulnerable, cards, part_scores = conditions
        self.calls, self.meanings, self.pictures = calls, meanings, pictures
        self.own, self.partner = pictures[0], pictures[2]
        side = len(calls) % 2
        self.vulnerable, self.they_are_vulnerable = vulnerable[side], vulnerable[1 - side]
        self.card, self.part_score = cards[side], part_scores[side]
        self.our_meanings, self.their_meanings = meanings[side::2], meanings[1 - side :: 2]
        self.partners_last = meanings[-2] if len(calls) >= 2 else None
        self._top = top = auction.last_bid(calls)
        self.top_bid = bid = None if top is None else calls[top]
        self.level, self.strain = (int(bid[0]), bid[1:]) if bid else (0, "NT")
        self.is_ours = top is not None and (len(calls) - top) % 2 == 0
        self.is_doubled = DOUBLE in calls[top or 0 :]
        self.in_game = self.level >= GAME_LEVEL[self.strain]
        self.last_chance = calls[-2:] == (PASS, PASS)

    @property
    def legal(self) -> frozenset[Call]:
        return _legal(self.calls[self._top or 0 :])

    @cached_property
    def their_suits(self) -> list[str]:
        named = _named(self.their_meanings)
        return [suit for suit in SUITS if suit in named or self.belongs_to_them(suit)]

    def belongs_to_them(self, suit: str) -> bool:
        """An opponent has shown five, or bid it with four, and this side has not shown the suit."""
        longest = max(self.pictures[1].least(suit), self.pictures[3].least(suit))
        is_long = longest >= 5 or (longest == 4 and suit in _named(self.their_meanings))
        return is_long and self.own.least(suit) < 3 and self.partner.least(suit) < 4

    @cached_property
    def unbid_suits(self) -> list[str]:
        ours = _named(self.our_meanings)
        return [suit for suit in SUITS if suit not in ours and suit not in self.their_suits]

    @cached_property
    def forced_to_game(self) -> bool:
        return not self.has_game and any(meaning.force == "game" for meaning in self.our_meanings)

    @property
    def has_game(self) -> bool:
        """Whether the contract is this side's, and would make a game with any part-score."""
        return self.is_ours and self.level >= self.game_level(self.strain)

    def game_level(self, strain: str) -> int:
        missing = 100 - self.part_score - 10 * (strain == "NT")
        return max(1, -(-missing // (20 if strain in "CD" else 30)))

    @cached_property
    def must_bid(self) -> bool:
        """Whether a pass would drop a force, or leave an artificial bid as the contract."""
        if self._top is None or self.top_bid == "7NT":
            return False
        if (
            self.is_ours
            and self.meanings[self._top].artificial
            and (self.last_chance or self.calls[-1] != DOUBLE or self.level > 3)
        ):
            return True
        if REDOUBLE in self.calls[-3::2] and not self.is_ours:
            # A take-out double has been redoubled, and nobody has chosen to defend.
            since = self.meanings[self._top + 1 :: 2]
            asked = any(meaning.force == "round" for meaning in since)
            return asked and all(meaning.name != "penalty" for meaning in since)
        if self.calls[-1] != PASS or self.partners_last is None:
            return False
        force = self.partners_last.force
        if force == "round" or (force == "game" and not (self.in_game and self.is_ours)):
            return True
        # A doubled contract may be left: theirs for the penalty, and ours if partner has left it.
        may_stand = self.is_doubled and (self.last_chance or not self.is_ours)
        return self.forced_to_game and not may_stand

    @property
    def is_early(self) -> bool:
        """Only an opening of one in a suit has been made, so hands are still being described."""
        alone = self.calls.count(PASS) == len(self.calls) - 1
        return alone and self.level == 1 and self.strain != "NT" and not self.last_chance

    @property
    def is_partner_in_doubt(self) -> bool:
        """In a contested auction, partner has made a bid that no bot would."""
        guessed = (meaning.guessed for meaning in self.meanings[-2::-4] if meaning.call in RANK)
        return any(guessed) and bool(self.their_suits)

    def shown_fit(self, suit: str) -> int:
        """The cards that the two hands have promised between them."""
        return self.own.least(suit) + self.partner.least(suit)

    def is_agreed(self, suit: str) -> bool:
        """Eight cards have been shown, or seven by a bid and a raise."""
        own, partners = self.own.least(suit), self.partner.least(suit)
        if own + partners != 7 or min(own, partners) < 3:
            return own + partners >= 8 and min(own, partners) > 0
        return all(suit in _named(self.meanings[last::-4]) for last in (-4, -2))

    def cheapest(self, strain: str) -> int:
        """The lowest level at which a strain can be bid. It may be 8."""
        return self.level + (STRAINS.index(strain) <= STRAINS.index(self.strain))


def is_game(call: Call) -> bool:
    return call in RANK and int(call[0]) >= GAME_LEVEL[call[1:]]


@cache
def _legal(since_last_bid: tuple[Call, ...]) -> frozenset[Call]:
    return frozenset(auction.legal_calls(since_last_bid))


def _named(meanings: tuple[Meaning, ...]) -> set[str]:
    return {m.call[1:] for m in meanings if m.call in RANK and not m.artificial}
