"""A convention card for a player to read, made from what the bidder says that its calls mean."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from tapete.bots.bridge.bidding import bidder
from tapete.bots.bridge.bidding.meaning import Leeway, Meaning, either
from tapete.bots.bridge.explain import CallExplanation, explanation
from tapete.games.bridge.auction import PASS, RANK, Call
from tapete.games.bridge.conventions import Conventions

# By section, the auctions after which the card's side is to call. After one that ends in `!`,
# only the conventional calls are listed.
_AUCTIONS = {
    "openings": "",
    "minors": "1C P; 1D P",
    "majors": "1H P; 1S P; P P 1H P!",
    "notrump": "1NT P; 1NT P 2C P 2D P!; 2NT P",
    "twos": "2C P; 2C P 2D P; 2D P; 2H P; 2S P",
    "rebids": """1D P 1S P; 1H P 2H P; 1S P 1NT P; 1S P 2C P;
        1D P 1S P 1NT P!; 1D P 1H P 1S P!; 1D P 1S P 2D P!""",
    "defence": "1D; 1H; 1D 1S P; 1D X P; 1D P P; 1NT; 2H; 2H X P!; 1NT P 2C!",
    "contested": "1D 1S; 1H X; 1NT 2H; 1D P 1H 1S!",
    "slams": "1S P 3S P 4NT P; 1NT P 4C P",
}


@dataclass(frozen=True, slots=True)
class CardLine:
    calls: tuple[Call, ...]
    # Where several calls share it, it names none, and each one's own suit is a span of `cards`.
    meaning: CallExplanation
    # Partner's answers to a convention, the first time that the card names it.
    answers: "tuple[CardLine, ...]" = ()


@dataclass(frozen=True, slots=True)
class CardAuction:
    calls: tuple[Call, ...]
    # The name of partner's last call, if that is a convention.
    asked: str | None
    lines: tuple[CardLine, ...]


@dataclass(frozen=True, slots=True)
class CardSection:
    name: str
    auctions: tuple[CardAuction, ...]


@dataclass(frozen=True, slots=True)
class WrittenCard:
    sections: tuple[CardSection, ...]


@lru_cache(maxsize=16)
def written(card: Conventions) -> WrittenCard:
    """With nobody vulnerable, and against opponents who play the standard card."""
    answered: set[tuple[Call, str]] = set()

    def line(calls: tuple[Call, ...], meaning: Meaning) -> CardLine:
        answers: tuple[CardLine, ...] = ()
        if meaning.artificial and (meaning.call, meaning.name) not in answered:
            answered.add((meaning.call, meaning.name))
            answers = _merged(map(_line, _agreed(_options((*calls, meaning.call, PASS), card))))
        return replace(_line(meaning), answers=answers if len(answers) > 1 else ())

    def auctions(listed: str) -> Iterator[CardAuction]:
        for text in listed.split(";"):
            options = _options(calls := tuple(text.removesuffix("!").split()), card)
            last = options.position.partners_last
            asked = last.name if last and last.artificial else None
            found = [
                line(calls, meaning) if calls and not asked else _line(meaning)
                for meaning in _agreed(options)
                if meaning.artificial or meaning.call not in RANK or not text.endswith("!")
            ]
            if found:
                yield CardAuction(calls, asked, _merged(found))

    return WrittenCard(
        tuple(CardSection(name, tuple(auctions(listed))) for name, listed in _AUCTIONS.items())
    )


def _options(calls: tuple[Call, ...], card: Conventions) -> bidder.Options:
    cards = (Conventions(), card) if len(calls) % 2 else (card, Conventions())
    return bidder.options(calls, (False, False), cards)


def _agreed(options: bidder.Options) -> list[Meaning]:
    """What the card gives each call but a pass to mean, from the lowest."""
    alike: dict[tuple[Call, str], list[Meaning]] = {}
    for meaning in options.meanings:
        if not meaning.natural and meaning.call != PASS:
            alike.setdefault((meaning.call, meaning.name), []).append(meaning)
    return sorted(map(either, alike.values()), key=lambda meaning: RANK.get(meaning.call, -1))


def _line(meaning: Meaning) -> CardLine:
    """A card gives the agreement, and leaves out how far an expert's judgement may stretch it."""
    return CardLine((meaning.call,), explanation(meaning._replace(leeway=Leeway())))


def _merged(lines: Iterable[CardLine]) -> tuple[CardLine, ...]:
    """Bids that say the same of their own suits share a line, as the pre-empts do."""
    alike: dict[object, list[CardLine]] = {}
    for line in lines:
        alike.setdefault(line if line.answers else _of_any_suit(line.meaning), []).append(line)
    return tuple(
        CardLine(tuple(line.meaning.call for line in same), _of_any_suit(same[0].meaning))
        if len(same) > 1
        else same[0]
        for same in alike.values()
    )


def _of_any_suit(meaning: CallExplanation) -> CallExplanation:
    spans = (replace(s, of="cards") if s.of == meaning.call[1:] else s for s in meaning.spans)
    return replace(meaning, call="", spans=tuple(sorted(spans, key=lambda span: span.of.isupper())))
