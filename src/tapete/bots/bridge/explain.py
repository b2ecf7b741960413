"""What the calls of an auction mean, for the page. It reads only what is public."""

from dataclasses import dataclass

from tapete.bots.bridge.bidding import bidder
from tapete.bots.bridge.bidding.meaning import Force, Meaning
from tapete.bots.bridge.bidding.position import Conditions
from tapete.core.cards import SUITS
from tapete.games.bridge.auction import Call, is_over, legal_calls
from tapete.games.bridge.view import BridgeView


@dataclass(frozen=True, slots=True)
class Span:
    """A range of points, or of a suit's length. With no upper bound, `most` is null."""

    of: str
    least: int
    most: int | None


@dataclass(frozen=True, slots=True)
class CallExplanation:
    call: Call
    name: str
    spans: tuple[Span, ...]
    balanced: bool
    force: Force
    artificial: bool
    # How far judgement may take a hand outside the points, and under each suit's length.
    spare_points: int
    spare_cards: int


@dataclass(frozen=True, slots=True)
class AuctionExplanation:
    made: tuple[CallExplanation, ...]
    possible: tuple[CallExplanation, ...]


def reading(view: BridgeView) -> bidder.Options:
    return bidder.options(view.calls, *conditions(view))


def conditions(view: BridgeView) -> Conditions:
    dealers, others = view.dealer % 2, 1 - view.dealer % 2
    return Conditions(
        (view.vulnerable[dealers], view.vulnerable[others]),
        (view.rules.conventions(dealers), view.rules.conventions(others)),
        (view.part_scores[dealers], view.part_scores[others]),
    )


def auction(view: BridgeView) -> AuctionExplanation:
    options = reading(view)
    calls = () if is_over(view.calls) else legal_calls(view.calls)
    return AuctionExplanation(
        tuple(map(explanation, options.position.meanings)),
        tuple(explanation(options.meaning_of(call)) for call in calls),
    )


def explanation(meaning: Meaning) -> CallExplanation:
    bounds = [("hcp" if meaning.measure == "hcp" else "points", *meaning.strength, 37)]
    bounds += [(suit, *meaning.lengths[suit], 13) for suit in SUITS if suit in meaning.lengths]
    spans = tuple(
        Span(of, least, most if most < limit else None)
        for of, least, most, limit in bounds
        if least or most < limit
    )
    return CallExplanation(
        meaning.call,
        meaning.name,
        spans,
        meaning.balanced,
        meaning.force,
        meaning.artificial,
        spare_points=meaning.leeway.points * any(span.of not in SUITS for span in spans),
        spare_cards=meaning.leeway.cards * any(span.of in SUITS for span in spans),
    )
