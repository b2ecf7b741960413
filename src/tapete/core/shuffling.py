"""Where packs come from: stacked, seeded, or the system's randomness."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from random import Random
from secrets import SystemRandom

from tapete.core.cards import Card, parse_card
from tapete.core.errors import BadRules, quoted
from tapete.core.game import Input, Shuffle, Shuffled


@dataclass(frozen=True, slots=True)
class Dealer:
    """Holds no generator: a seeded shuffle depends on the seed, the deal and its place in it."""

    seed: int | None = None
    stacked: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)
    # In place of a seed: the name from which `fixed_order` shuffles.
    fixed: str | None = None

    @staticmethod
    def after(opening: Input) -> "Dealer":
        """For one deal: its pack, and reshuffles that follow from that pack alone."""
        assert isinstance(opening, Shuffled)
        return Dealer(stacked={1: opening.cards}, fixed=" ".join(opening.cards))

    def shuffle(self, wanted: Shuffle) -> Shuffled:
        if wanted.place == 0 and wanted.deal in self.stacked:
            return Shuffled(self.stacked[wanted.deal])
        if self.fixed is not None:
            return Shuffled(fixed_order(wanted.cards, f"{self.fixed}/{wanted.place}"))
        cards = list(wanted.cards)
        if self.seed is None:
            SystemRandom().shuffle(cards)
        else:
            Random(f"shuffle/{self.seed}/{wanted.deal}/{wanted.place}").shuffle(cards)
        return Shuffled(tuple(cards))


def fixed_order(cards: Iterable[Card], name: str) -> tuple[Card, ...]:
    """A shuffle that no version of Python can change: by the SHA-256 of `NAME/CARD/COPY`."""
    copies = ((card, copy) for card, count in Counter(cards).items() for copy in range(count))
    hashed = ((sha256(f"{name}/{card}/{copy}".encode()).digest(), card) for card, copy in copies)
    return tuple(card for _, card in sorted(hashed))


def pack_fault(cards: Sequence[Card], wanted: Shuffle) -> BadRules | None:
    """Why `cards` is not an ordering of the wanted ones, if it is not."""
    given, needed = Counter(cards), Counter(wanted.cards)
    for card in given - needed:
        code = "pack-repeats-card" if card in needed else "pack-has-stray-card"
        return BadRules(code, deal=wanted.deal, card=card, times=given[card])
    for card in needed - given:
        return BadRules("pack-lacks-card", deal=wanted.deal, card=card)
    return None


def stack(
    decks: Iterable[Iterable[str]], opening: Shuffle, dealt: Sequence[tuple[Card, ...]]
) -> dict[int, tuple[Card, ...]]:
    """Check stacked packs, and give each to a deal after those already `dealt`.

    Leading packs that repeat the dealt ones are skipped, so that a record can be
    loaded with the arguments that started it.
    """
    packs = [tuple(parse_card(card) for card in _listed(deck)) for deck in _listed(decks)]
    for pack in dealt:
        if packs[:1] != [pack]:
            break
        del packs[0]
    stacked = dict(enumerate(packs, start=len(dealt) + 1))
    for deal, pack in stacked.items():
        if fault := pack_fault(pack, replace(opening, deal=deal)):
            raise fault
    return stacked


def _listed(value: object) -> list[object]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise BadRules("bad-decks", value=quoted(repr(value)))
    return list(value)
