"""What a call promises, and the picture of a hand that its calls add up to."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from tapete.bots.bridge.bidding.hand import Hand
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import Call

Range = tuple[int, int]
Force = Literal["none", "invites", "round", "game", "final"]

ANY_STRENGTH: Range = (0, 40)
ANY_LENGTH: Range = (0, 13)


@dataclass(frozen=True, slots=True)
class Meaning:
    call: Call
    # Names the message `call-<name>` in the catalogues.
    name: str
    strength: Range = ANY_STRENGTH
    # How strength is counted: `hcp`, `length`, or a suit for support points with it as trumps.
    measure: str = "hcp"
    lengths: Mapping[str, Range] = field(default_factory=dict)
    balanced: bool = False
    # Conditions that no range expresses, such as stoppers and suit quality.
    tests: tuple[Callable[[Hand], bool], ...] = ()
    force: Force = "none"
    artificial: bool = False
    # Lower comes first. Between equals the longer `suit` wins.
    priority: int = 0
    suit: str | None = None

    def fits(self, hand: Hand) -> bool:
        least, most = self.strength
        return (
            all(low <= hand.lengths[suit] <= high for suit, (low, high) in self.lengths.items())
            and least <= strength_of(hand, self.measure) <= most
            and (hand.balanced or not self.balanced)
            and all(test(hand) for test in self.tests)
        )


def strength_of(hand: Hand, measure: str) -> int:
    if measure == "hcp":
        return hand.hcp
    return hand.points if measure == "length" else hand.support_points(measure)


def either(meanings: list[Meaning]) -> Meaning:
    """All that is sure of a call that could have any of these meanings."""
    first = meanings[0]
    lengths = {suit: _span(m.lengths.get(suit, ANY_LENGTH) for m in meanings) for suit in SUITS}
    measures = {meaning.measure for meaning in meanings}
    return Meaning(
        first.call,
        first.name,
        _span(meaning.strength for meaning in meanings),
        first.measure if len(measures) == 1 else "length",
        {suit: span for suit, span in lengths.items() if span != ANY_LENGTH},
        all(meaning.balanced for meaning in meanings),
        force=first.force,
        artificial=first.artificial,
    )


def _span(ranges: Iterable[Range]) -> Range:
    lows, highs = zip(*ranges, strict=True)
    return min(lows), max(highs)


@dataclass(frozen=True, slots=True)
class Picture:
    """What a seat has shown. Strength counts distribution, so high cards may be fewer."""

    strength: Range = ANY_STRENGTH
    hcp: Range = ANY_STRENGTH
    lengths: Mapping[str, Range] = field(default_factory=lambda: dict.fromkeys(SUITS, ANY_LENGTH))
    balanced: bool = False

    def least(self, suit: str) -> int:
        return self.lengths[suit][0]

    def after(self, meaning: Meaning) -> "Picture":
        lengths = dict(self.lengths)
        for suit in SUITS:
            lengths[suit] = _narrowed(lengths[suit], meaning.lengths.get(suit, ANY_LENGTH))
            if meaning.balanced:
                lengths[suit] = _narrowed(lengths[suit], (2, 5))
        least, most = meaning.strength
        slack = {"hcp": 0, "length": 2}.get(meaning.measure, 3)
        return Picture(
            _narrowed(self.strength, meaning.strength),
            _narrowed(self.hcp, (least - slack, most)),
            lengths,
            self.balanced or meaning.balanced,
        )

    def misfit(self, hand: Hand) -> int:
        """How far a hand is from this picture. A card of length counts as two points."""
        return _outside(hand.hcp, self.hcp) + 2 * sum(
            _outside(hand.lengths[suit], span) for suit, span in self.lengths.items()
        )


def _narrowed(known: Range, news: Range) -> Range:
    """Where they disagree, as they can with a person who is off the system, the news wins."""
    low, high = max(known[0], news[0]), min(known[1], news[1])
    if low <= high:
        return low, high
    return (low, low) if news[0] > known[1] else (high, high)


def _outside(value: int, span: Range) -> int:
    return max(0, span[0] - value, value - span[1])
