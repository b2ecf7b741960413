"""Choosing a call, and reading anyone's."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter

from tapete.bots.bridge.bidding import asking, natural, rubber, system
from tapete.bots.bridge.bidding.hand import Hands
from tapete.bots.bridge.bidding.meaning import LENGTH, Meaning, Picture, either
from tapete.bots.bridge.bidding.natural import unexpected
from tapete.bots.bridge.bidding.position import AuctionPosition, Conditions
from tapete.games.bridge.auction import PASS, RANK, Call
from tapete.games.bridge.conventions import Conventions

# The dealer's side, then the other.
Vulnerability = tuple[bool, bool]
Cards = tuple[Conventions, Conventions]

STANDARD_CARDS = (Conventions(), Conventions())


class Options:
    """What each call would mean in a position, and which of them a hand makes."""

    def __init__(self, position: AuctionPosition) -> None:
        self.position = position
        self._agreed = list(asking.meanings(position)) or [
            meaning for meaning in system.meanings(position) if _is_open(meaning, position)
        ]
        self._defined = {meaning.call for meaning in self._agreed}
        if position.part_score:
            free = (m for m in self._free() if m.priority < natural.LAST_RESORT)
            self._agreed = rubber.adjusted([*self._agreed, *free], position)
            self._defined = {meaning.call for meaning in self._agreed}

    @cached_property
    def _fallback(self) -> list[Meaning]:
        return list(natural.meanings(self.position))

    @cached_property
    def meanings(self) -> list[Meaning]:
        return self._agreed + self._free()

    def _free(self) -> list[Meaning]:
        """A call that the system defines here is never given a natural meaning too."""
        return [meaning for meaning in self._fallback if meaning.call not in self._defined]

    def meaning_of(self, call: Call) -> Meaning:
        if call == PASS and call not in self._defined and not self.position.must_bid:
            # The commonest call of all, and it says nothing, so the fallback is not worked out.
            return natural.NOTHING_TO_SAY
        meanings = self._agreed if call in self._defined else self._fallback
        if found := [meaning for meaning in meanings if meaning.call == call]:
            return either(found)
        return unexpected.meaning(call, self.position)

    def inference(self, call: Call) -> Meaning:
        """What the others assume: its meaning, without its rare uses and last resorts."""
        meaning = self.meaning_of(call)
        if meaning is natural.NOTHING_TO_SAY:
            return natural.silence(self.position)
        if call in self._defined:
            usual = [m for m in self._agreed if m.call == call and not m.rare]
            return either(usual) if usual else meaning
        if call == PASS or not meaning.natural:
            return meaning
        alike = [m for m in self._fallback if m.call == call and m.name == meaning.name]
        return meaning._replace(lengths=either([m for m in alike if not m.rare] or alike).lengths)

    def choose(self, hand: Hands) -> Call:
        return self.reason(hand).call

    def reason(self, hand: Hands) -> Meaning:
        """The meaning by which one hand chooses its call."""
        return next(self.choices(hand, 1))[0]

    def choices(self, hands: Hands, among: int, bonus: int = 0) -> Iterator[tuple[Meaning, int]]:
        """Shares out a set of hands, each to the first meaning that it fits."""
        for _, group in groupby(self._preferred(), key=attrgetter("priority")):
            fitting = [(m, fit) for m in group if (fit := m.fitting(hands, among, bonus))]
            for meaning, fit in _longest_first(fitting, hands) if len(fitting) > 1 else fitting:
                if fit & among:
                    yield meaning, fit & among
                    among &= ~fit
            if not among:
                return

    def _preferred(self) -> Iterator[Meaning]:
        """A near miss of an agreement comes before a last resort. Some meaning always fits."""
        yield from self._agreed
        free = self.meanings[len(self._agreed) :]
        yield from (meaning for meaning in free if meaning.priority < natural.LAST_RESORT)
        yield from (meaning.stretched() for meaning in self._agreed)
        yield from free
        yield from self._fallback


def _longest_first(
    fitting: list[tuple[Meaning, int]], hands: Hands
) -> Iterator[tuple[Meaning, int]]:
    """The longer suit first; then the higher of two long ones, or the cheaper of two short."""
    suited = [(meaning.suit, meaning, fit) for meaning, fit in fitting if meaning.suit]
    suited.sort(key=lambda entry: -"CDHS".index(entry[0]))
    for length in (7, 6, 5, 4, 3):
        if length == 4:
            suited.sort(key=lambda entry: RANK.get(entry[1].call, 0))
        for suit, meaning, fit in suited:
            yield meaning, fit & hands.within((LENGTH[suit], length, 13))
    yield from sorted(fitting, key=lambda entry: RANK.get(entry[0].call, 0))


def _is_open(meaning: Meaning, position: AuctionPosition) -> bool:
    """The only pass of a force is one that turns partner's double into a penalty."""
    if meaning.call != PASS:
        return True
    converts = meaning.name == "penalty"
    return converts and not position.is_ours if position.must_bid else not converts


def options(
    calls: tuple[Call, ...],
    vulnerable: Vulnerability,
    cards: Cards = STANDARD_CARDS,
    part_scores: tuple[int, int] = (0, 0),
) -> Options:
    return _options(calls, Conditions(vulnerable, cards, part_scores))


@lru_cache(maxsize=2048)
def _options(calls: tuple[Call, ...], conditions: Conditions) -> Options:
    if not calls:
        return Options(AuctionPosition((), (), (Picture(),) * 4, conditions))
    before = _options(calls[:-1], conditions)
    caller, *others = before.position.pictures
    read = (*before.position.meanings, before.meaning_of(calls[-1]))
    pictures = (*others, caller.after(before.inference(calls[-1])))
    return Options(AuctionPosition(calls, read, pictures, conditions))
