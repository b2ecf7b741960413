"""Hands and auctions in short notation, and auctions that the bots bid out."""

from dataclasses import replace
from functools import cache
from random import Random

import tapete
from tapete.bots.bridge import explain
from tapete.bots.bridge.bidding.hand import Hand
from tapete.core.cards import PACK, SUITS
from tapete.games.bridge import auction


def cards_in(text):
    suits = zip(SUITS, text.split("."), strict=True)
    return tuple(rank + suit for suit, ranks in suits for rank in ranks)


def calls_in(text):
    return tuple(call + "T" * call.endswith("N") for call in text.split())


@cache
def _first_view(**options):
    return tapete.new("bridge", "duplicate", seed=0, **options).seen_by(0).view


def view_of(cards, calls="", **options):
    """North deals, unless `first` says otherwise."""
    return replace(_first_view(**options), hand=cards_in(cards), calls=calls_in(calls))


def bid_out(level, seed, off_system=0.0, **options):
    """Yields each view with the level's call in it. Some calls are then replaced by wild ones."""
    random = Random(seed)
    pack = random.sample(PACK, 52)
    view = _first_view(board=seed % 16 + 1, **options)
    while not auction.is_over(view.calls):
        seat = (view.dealer + len(view.calls)) % 4
        view = replace(view, seat=seat, hand=tuple(pack[seat * 13 : seat * 13 + 13]))
        call = level(view, random)
        yield view, call
        if random.random() < off_system:
            call = random.choice(auction.legal_calls(view.calls)[:9])
        view = replace(view, calls=(*view.calls, call))


def explanation_of(view, call):
    return explain.explanation(explain.reading(view).meaning_of(call))


def is_true(explanation, cards):
    """Whether a hand is all that the page would say of it."""
    lengths = {suit: sum(card[1] == suit for card in cards) for suit in SUITS}
    hcp = sum("JQKA".find(card[0]) + 1 for card in cards)
    counted = ("points", *(f"support:{suit}" for suit in SUITS))
    values = {"hcp": [hcp], "points": [hcp, *map(Hand(cards).__getitem__, counted)]}

    def holds(span):
        most = 99 if span.most is None else span.most
        if span.of in SUITS:
            return span.least - explanation.spare_cards <= lengths[span.of] <= most
        spare = explanation.spare_points
        return any(span.least - spare <= value <= most + spare for value in values[span.of])

    balanced = sorted(lengths.values()) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
    return all(map(holds, explanation.spans)) and (balanced or not explanation.balanced)


def drops_a_force(view, call):
    read = explain.reading(view).position.meanings
    forced = len(read) > 1 and view.calls[-1] == "P" and read[-2].force in ("round", "game")
    return forced and call == "P" and explanation_of(view, call).name != "penalty"
