"""The parts of an observation that all trick-taking games share."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from tapete.core.cards import PACK, SUITS, Card
from tapete.core.snapshot import Seen
from tapete.core.tricks import plays_in, voids_shown
from tapete.pettingzoo.encoding import Array, Parts, by_seat, which_seat

_PLACE = {card: place for place, card in enumerate(PACK)}


def cards(held: Iterable[Card], packs: int = 1) -> Array:
    """The share of each card's copies."""
    shares = np.zeros(len(PACK), np.float32)
    for card in held:
        shares[_PLACE[card]] += 1 / packs
    return shares


def trick_parts(seen: Seen[Any], packs: int = 1, hand_size: int = 13) -> Parts:
    view, seats = seen.view, seen.view.rules.seats
    plays = plays_in(seen.facts)
    played: list[list[Card]] = [[] for _ in range(seats)]
    when = cards(())
    for order, play in enumerate(plays):
        played[play.seat].append(play.card)
        when[_PLACE[play.card]] = (order // seats + 1) / hand_size
    voids = [[suit in void for suit in SUITS] for void in voids_shown(plays, seats)]
    return {
        "hand": cards(view.hand, packs),
        "trick": cards((play.card for play in view.trick), packs),
        "led": cards(play.card for play in view.trick[:1]),
        "leader": which_seat(seen, view.trick[0].seat if view.trick else None),
        "played": by_seat(seen, [cards(own, packs) for own in played]),
        "when": when,
        "voids": by_seat(seen, voids),
    }
