"""What the calls of an auction mean, for the page. It reads only what is public."""

from dataclasses import dataclass

from tapete.bots.bridge.bidding import bidder
from tapete.bots.bridge.bidding.meaning import Force, Meaning
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import Call, is_over, legal_calls
from tapete.games.bridge.view import BridgeView


@dataclass(frozen=True, slots=True)
class Span:
    """Of points, or of a suit's cards. With no upper bound, `most` is null."""

    of: str
    least: int
    most: int | None


@dataclass(frozen=True, slots=True)
class Gloss:
    call: Call
    name: str
    spans: tuple[Span, ...]
    balanced: bool
    force: Force
    artificial: bool


@dataclass(frozen=True, slots=True)
class Glosses:
    made: tuple[Gloss, ...]
    possible: tuple[Gloss, ...]


def reading(view: BridgeView) -> bidder.Options:
    dealers = view.dealer % 2
    return bidder.options(view.calls, (view.vulnerable[dealers], view.vulnerable[1 - dealers]))


def auction(view: BridgeView) -> Glosses:
    options = reading(view)
    calls = () if is_over(view.calls) else legal_calls(view.calls)
    return Glosses(
        tuple(map(_gloss, options.position.meanings)),
        tuple(_gloss(options.meaning_of(call)) for call in calls),
    )


def _gloss(meaning: Meaning) -> Gloss:
    bounds = [("hcp" if meaning.measure == "hcp" else "points", *meaning.strength, 37)]
    bounds += [(suit, *meaning.lengths[suit], 13) for suit in SUITS if suit in meaning.lengths]
    spans = tuple(
        Span(of, least, most if most < limit else None)
        for of, least, most, limit in bounds
        if least or most < limit
    )
    name, call = meaning.name, meaning.call
    return Gloss(call, name, spans, meaning.balanced, meaning.force, meaning.artificial)
