"""What a call promises, and the picture of a hand that its calls add up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from tapete.bots.bridge.bidding.hand import Hands, Limit, has
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import Call

Range = tuple[int, int]
Force = Literal["none", "invites", "round", "game", "final"]

ANY_STRENGTH: Range = (0, 40)
ANY_LENGTH: Range = (0, 13)
LENGTH = {suit: f"length:{suit}" for suit in SUITS}
_BALANCED = has("balanced")


class Leeway(NamedTuple):
    """How far judgement may take a hand outside a call's points, and under a suit's length."""

    points: int = 0
    cards: int = 0


class Meaning(NamedTuple):
    call: Call
    # Names the message `call-<name>` in the catalogues.
    name: str
    strength: Range = ANY_STRENGTH
    # The figure that counts strength: `hcp`, `points`, or `support:` and the trump suit.
    measure: str = "hcp"
    lengths: Mapping[str, Range] = MappingProxyType({})
    balanced: bool = False
    # Conditions that the call does not announce, such as stoppers and suit quality.
    tests: tuple[Limit, ...] = ()
    force: Force = "none"
    artificial: bool = False
    # Lower comes first. Between equals the longer `suit` wins.
    priority: int = 0
    suit: str | None = None
    leeway: Leeway = Leeway()
    # Whether it comes from the natural fallback, and not from an agreement.
    natural: bool = False
    # An exception among a call's uses, which the others do not allow for until it shows.
    rare: bool = False
    # Whether it shows such an exception, and so withdraws the lengths that were assumed.
    anew: bool = False
    # Whether no bot makes this call here, so that its meaning is a guess.
    guessed: bool = False

    def fitting(self, hands: Hands, among: int, bonus: int = 0) -> int:
        """Those of the hands that could make this call, if each had `bonus` more points."""
        least, most = self.strength
        if least or most < 40:
            least -= bonus * (least > 0)
            among &= hands.within((self.measure, least, most - bonus))
        for suit, (low, high) in self.lengths.items():
            if not among:
                return 0
            among &= hands.within((LENGTH[suit], low, high))
        for limit in self.tests:
            if not among:
                return 0
            among &= hands.within(limit)
        return among & hands.within(_BALANCED) if self.balanced else among

    def fits(self, hand: Hands) -> bool:
        return bool(self.fitting(hand, 1))

    def stretched(self) -> "Meaning":
        """All that judgement may make of it."""
        (least, most), (points, cards) = self.strength, self.leeway
        return self._replace(
            strength=(max(0, least - points), min(40, most + points)),
            lengths={suit: (low - cards, high) for suit, (low, high) in self.lengths.items()},
            tests=tuple(test for test in self.tests if not points or test[0] not in _POINTS),
        )


_POINTS = ("hcp", "points", *(f"support:{suit}" for suit in SUITS))


def either(meanings: list[Meaning]) -> Meaning:
    """All that is sure of a call that could have any of these meanings."""
    first = meanings[0]
    if len(meanings) == 1:
        return first
    lengths = {suit: _span(m.lengths.get(suit, ANY_LENGTH) for m in meanings) for suit in SUITS}
    measures = {meaning.measure for meaning in meanings}
    return first._replace(
        strength=_span(meaning.strength for meaning in meanings),
        measure=first.measure if len(measures) == 1 else "points",
        lengths={suit: span for suit, span in lengths.items() if span != ANY_LENGTH},
        balanced=all(meaning.balanced for meaning in meanings),
        tests=(),
        leeway=Leeway(*map(max, *(meaning.leeway for meaning in meanings))),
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
        if meaning.strength == ANY_STRENGTH and not meaning.lengths and not meaning.balanced:
            return self
        lengths = dict.fromkeys(SUITS, ANY_LENGTH) if meaning.anew else dict(self.lengths)
        for suit, span in meaning.lengths.items():
            lengths[suit] = _narrowed(lengths[suit], span)
        if meaning.balanced:
            lengths = {suit: _narrowed(span, (2, 5)) for suit, span in lengths.items()}
        # A hand that has limited itself may have grown with a fit, but by no more than a queen.
        least, most = min(meaning.strength[0], self.strength[1] + 2), meaning.strength[1]
        slack = {"hcp": 0, "points": 2}.get(meaning.measure, 3)
        return Picture(
            _narrowed(self.strength, (least, most)),
            _narrowed(self.hcp, (least - slack, most)),
            lengths,
            self.balanced or meaning.balanced,
        )


def _narrowed(known: Range, news: Range) -> Range:
    """Where they disagree, as they can with a person who is off the system, the news wins."""
    low, high = max(known[0], news[0]), min(known[1], news[1])
    if low <= high:
        return low, high
    return (low, low) if news[0] > known[1] else (high, high)
