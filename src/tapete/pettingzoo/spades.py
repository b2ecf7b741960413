"""Spades as an environment."""

from collections.abc import Sequence

from tapete.core.cards import PACK
from tapete.core.snapshot import Seen
from tapete.games.spades.rules import TRICKS
from tapete.games.spades.scoring import BAG_LIMIT
from tapete.games.spades.view import SpadesView
from tapete.pettingzoo.encoding import (
    Encoding,
    Parts,
    by_card,
    by_seat,
    match_parts,
    numbers,
    one_hot,
)
from tapete.pettingzoo.tricks import trick_parts

_BIDS = range(TRICKS + 1)


def _observe(seen: Seen[SpadesView], _picked: Sequence[str]) -> Parts:
    view = seen.view
    bags = [side.bags for side in view.sheet[-1].sides] if view.sheet else [0, 0]
    return {
        **match_parts(seen, view.rules.target),
        **trick_parts(seen),
        "bids": by_seat(seen, [one_hot(bid, _BIDS) for bid in view.bids]),
        "tricks": by_seat(seen, view.tricks, TRICKS),
        "broken": numbers([view.spades_broken]),
        "bags": by_seat(seen, bags * 2, BAG_LIMIT)[:2],
    }


ENCODING = Encoding(
    actions=lambda _: (*PACK, *(f"bid {bid}" for bid in _BIDS)),
    observe=_observe,
    spell=by_card("play"),
)
