"""Blackwood, and placing the contract once aces have been counted.

These depend on what the earlier calls meant, not on their shape, so no pattern can hold them.
"""

from collections.abc import Callable, Iterator

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.meaning import Force, Meaning
from tapete.bots.bridge.bidding.position import Position
from tapete.games.bridge.auction import DOUBLE, PASS, RANK

_GRAND = 37


def meanings(position: Position) -> Iterator[Meaning]:
    last = position.partners_last
    if last is None or position.calls[-1] not in (PASS, DOUBLE):
        return
    if last.name == "blackwood":
        for aces, suit in enumerate("CDHS"):
            holds = _holding("A", (aces, aces + 4))
            # An answer in the trump suit is a place to play, so the asker may pass it.
            onward = suit != _trumps(position)
            force: Force = "round" if onward else "none"
            yield Meaning(
                f"5{suit}", f"aces-{aces}", tests=(holds,), force=force, artificial=onward
            )
    elif last.name.startswith(("aces-", "kings-")):
        yield from (m for m in _placings(position, last) if m.call in position.legal)


def _holding(rank: str, counts: tuple[int, ...]) -> Callable[[Hand], bool]:
    return lambda hand: hand.count(rank) in counts


def _trumps(position: Position) -> str:
    shown = {suit: position.own.least(suit) + position.partner.least(suit) for suit in "SHDC"}
    return max(shown, key=lambda suit: min(8, shown[suit]))


def _placings(position: Position, answer: Meaning) -> Iterator[Meaning]:
    shown = int(answer.name[-1])
    blackwood = any(meaning.name == "blackwood" for meaning in position.our_meanings)
    strain = _trumps(position) if blackwood else "NT"

    def place(level: int, priority: int, *tests: Callable[[Hand], bool]) -> Iterator[Meaning]:
        # An answer in the trump suit itself has already reached this level.
        for call in (f"{level}{strain}", f"{level}NT"):
            if position.top_bid == call and not position.must_bid:
                yield Meaning(PASS, "enough", tests=tests, force="final", priority=priority)
                return
            if RANK[call] > RANK[answer.call]:
                name = "slam" if level >= 6 else "enough"
                yield Meaning(call, name, tests=tests, force="final", priority=priority)
                return

    if answer.name.startswith("kings"):
        yield from place(7, -3, _holding("K", (4 - shown,)))
        yield from place(6, -2)
        return
    every_ace = _holding("A", (4 - shown,))
    strong = (_GRAND - 1 - position.partner.strength[0], 40)
    ask = "5NT" if blackwood else "5C"
    measure = strain if blackwood else "hcp"
    yield Meaning(ask, "king-ask", strong, measure, {}, False, (every_ace,), "round", True, -4)
    yield from place(6, -3, _holding("A", (3 - shown, 4 - shown)))
    if not blackwood or RANK[f"5{strain}"] >= RANK[answer.call]:
        yield from place(5 if blackwood else 4, -2)
    else:
        yield from place(6, -2)
