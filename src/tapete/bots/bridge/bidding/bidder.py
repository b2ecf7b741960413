"""Choosing a call, and reading anyone's."""

from dataclasses import dataclass
from functools import lru_cache

from tapete.bots.bridge.bidding import asking, natural, system
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Meaning, Picture, either
from tapete.bots.bridge.bidding.position import Position
from tapete.games.bridge.auction import PASS, RANK, Call

# The dealer's side, then the other.
Vulnerability = tuple[bool, bool]


@dataclass(frozen=True, slots=True)
class Options:
    position: Position
    # A call that the system defines here is never given a natural meaning too.
    meanings: tuple[Meaning, ...]
    spare: tuple[Meaning, ...]

    def meaning_of(self, call: Call) -> Meaning:
        found = [meaning for meaning in self.meanings if meaning.call == call]
        if found:
            return either(found)
        if call in RANK:
            lengths = {} if call.endswith("NT") else {call[1]: (4, 13)}
            return Meaning(call, "undefined", lengths=lengths)
        return Meaning(call, "pass" if call == PASS else "undefined")

    def choose(self, hand: Hand) -> Call:
        fitting = [meaning for meaning in self.meanings if meaning.fits(hand)]
        if not fitting and self.position.must_bid:
            fitting = [meaning for meaning in self.spare if meaning.fits(hand)]
        return min(fitting, key=lambda meaning: _order(meaning, hand)).call if fitting else PASS


def _order(meaning: Meaning, hand: Hand) -> tuple[int, int, int]:
    """The longer suit first; then the higher of two long ones, or the cheaper of two short."""
    length = hand.lengths[meaning.suit] if meaning.suit else 0
    height = "CDHS".index(meaning.suit) if meaning.suit else 0
    return meaning.priority, -length, -height if length >= 5 else RANK.get(meaning.call, 0)


def _is_open(meaning: Meaning, position: Position) -> bool:
    """The only pass of a force is one that turns partner's double into a penalty."""
    if meaning.call != PASS:
        return True
    converts = meaning.name == "penalty"
    return converts and not position.is_ours if position.must_bid else not converts


@lru_cache(maxsize=512)
def options(calls: tuple[Call, ...], vulnerable: Vulnerability) -> Options:
    if calls:
        before = options(calls[:-1], vulnerable)
        meaning, (caller, *others) = before.meaning_of(calls[-1]), before.position.pictures
        read, pictures = (*before.position.meanings, meaning), (*others, caller.after(meaning))
    else:
        read, pictures = (), (Picture(),) * 4
    position = Position(calls, read, pictures, vulnerable[len(calls) % 2])
    agreed = list(asking.meanings(position))
    if not agreed:
        agreed = [m for m in system.meanings(position) if _is_open(m, position)]
    defined = {meaning.call for meaning in agreed}
    fallback = list(natural.meanings(position))
    free = [meaning for meaning in fallback if meaning.call not in defined]
    return Options(position, (*agreed, *free), tuple(fallback))
