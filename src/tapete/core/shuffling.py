"""Where packs come from: stacked, seeded, or the system's randomness."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from secrets import SystemRandom

from tapete.core.cards import Card, parse_card
from tapete.core.errors import BadRules, quoted
from tapete.core.game import Shuffle, Shuffled


@dataclass(frozen=True, slots=True)
class Dealer:
    """Holds no generator: a seeded shuffle depends on the seed, the deal and its place in it."""

    seed: int | None = None
    stacked: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)

    def shuffle(self, wanted: Shuffle) -> Shuffled:
        if wanted.place == 0 and wanted.deal in self.stacked:
            return Shuffled(self.stacked[wanted.deal])
        cards = list(wanted.cards)
        if self.seed is None:
            SystemRandom().shuffle(cards)
        else:
            Random(f"shuffle/{self.seed}/{wanted.deal}/{wanted.place}").shuffle(cards)
        return Shuffled(tuple(cards))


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
