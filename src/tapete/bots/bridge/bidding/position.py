"""An auction as the next caller sees it."""

from dataclasses import dataclass
from functools import cached_property

from tapete.bots.bridge.bidding.meaning import Meaning, Picture
from tapete.core.cards import SUITS
from tapete.games.bridge import auction
from tapete.games.bridge.auction import DOUBLE, PASS, RANK, STRAINS, Call

GAME_LEVEL = {"C": 5, "D": 5, "H": 4, "S": 4, "NT": 3}


@dataclass(frozen=True)
class Position:
    calls: tuple[Call, ...]
    meanings: tuple[Meaning, ...]
    # The caller's, then round the table.
    pictures: tuple[Picture, ...]
    vulnerable: bool

    @property
    def own(self) -> Picture:
        return self.pictures[0]

    @property
    def partner(self) -> Picture:
        return self.pictures[2]

    @cached_property
    def legal(self) -> frozenset[Call]:
        return frozenset(auction.legal_calls(self.calls))

    @cached_property
    def _top(self) -> int | None:
        return auction.last_bid(self.calls)

    @property
    def top_bid(self) -> Call | None:
        return None if self._top is None else self.calls[self._top]

    @property
    def is_ours(self) -> bool:
        return self._top is not None and (len(self.calls) - self._top) % 2 == 0

    @property
    def is_doubled(self) -> bool:
        return DOUBLE in self.calls[self._top or 0 :]

    @property
    def in_game(self) -> bool:
        bid = self.top_bid
        return bid is not None and int(bid[0]) >= GAME_LEVEL[bid[1:]]

    @property
    def our_meanings(self) -> tuple[Meaning, ...]:
        return self.meanings[len(self.calls) % 2 :: 2]

    @property
    def partners_last(self) -> Meaning | None:
        return self.meanings[-2] if len(self.calls) >= 2 else None

    @cached_property
    def their_suits(self) -> list[str]:
        theirs = self.meanings[1 - len(self.calls) % 2 :: 2]
        named = {m.call[1:] for m in theirs if m.call in RANK and not m.artificial}
        shown = {s for s in SUITS if max(self.pictures[1].least(s), self.pictures[3].least(s)) >= 5}
        return [suit for suit in SUITS if suit in named | shown]

    @cached_property
    def unbid_suits(self) -> list[str]:
        ours = {m.call[1:] for m in self.our_meanings if m.call in RANK and not m.artificial}
        return [suit for suit in SUITS if suit not in ours and suit not in self.their_suits]

    @property
    def forced_to_game(self) -> bool:
        reached = self.in_game and self.is_ours
        return not reached and any(meaning.force == "game" for meaning in self.our_meanings)

    @property
    def must_bid(self) -> bool:
        """Whether a pass would drop a force, or leave an artificial bid as the contract."""
        if self._top is None or self.top_bid == "7NT":
            return False
        last_chance = self.calls[-2:] == (PASS, PASS)
        if (
            self.is_ours
            and self.meanings[self._top].artificial
            and (last_chance or self.calls[-1] != DOUBLE)
        ):
            return True
        if self.calls[-1] != PASS or self.partners_last is None:
            return False
        if self.partners_last.force == "round":
            return True
        return self.forced_to_game and (self.is_ours or not self.is_doubled)

    def cheapest(self, strain: str) -> int:
        """The lowest level at which a strain can be bid. It may be 8."""
        bid = self.top_bid
        return 1 if bid is None else int(bid[0]) + (STRAINS.index(strain) <= STRAINS.index(bid[1:]))
