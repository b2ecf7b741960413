"""The counting aid: what a player with a perfect memory would know of the deal in play."""

from dataclasses import dataclass
from typing import Any

from tapete.core import tricks
from tapete.core.cards import PACK, SUITS, Card, in_order, of_suit, without
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView
from tapete.games.hearts import facts, scoring
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.view import SpadesView

# A moon is worth a warning once one player has this many penalty cards of each pack.
_MOON_CARDS = 4


@dataclass(frozen=True, slots=True)
class SuitCount:
    suit: str
    # The cards played, from the ace down.
    gone: tuple[Card, ...]
    # How many are neither played nor in this seat's sight.
    out: int


@dataclass(frozen=True, slots=True)
class Count:
    suits: tuple[SuitCount, ...]
    # By seat, the suits that it has failed to follow.
    voids: tuple[tuple[str, ...], ...]
    # Those still out of the ace, king and queen of spades or, in bridge, of trumps.
    high_cards: tuple[Card, ...]
    # The rival who has every point so far, and enough of them to be feared.
    moon: int | None


def count(seen: Seen[Any]) -> Count | None:
    """None outside the play of the tricks, and so always in Cuadrado, where memory is the game."""
    view = seen.view
    if not isinstance(view, HeartsView | SpadesView | BridgeView) or view.phase != "play":
        return None
    gone, out = in_order(_played(seen)), unseen(seen)
    key_suit = view.contract.trumps if isinstance(view, BridgeView) and view.contract else "S"
    return Count(
        tuple(SuitCount(s, tuple(of_suit(gone, s)), len(of_suit(out, s))) for s in SUITS),
        tuple(
            tuple(suit for suit in SUITS if suit in voids)
            for voids in tricks.voids_shown(seen.facts, view.rules.seats)
        ),
        tuple(card for card in out if card[1] == key_suit and card[0] in "AKQ"),
        moon_threat(seen) if isinstance(view, HeartsView) else None,
    )


def _played(seen: Seen[Any]) -> list[Card]:
    return [play.card for play in tricks.plays_in(seen.facts)]


def unseen(seen: Seen[Any]) -> tuple[Card, ...]:
    """The cards that are neither played nor in sight. A card that was passed is among them."""
    view = seen.view
    pack, known = PACK, [*view.hand, *_played(seen)]
    if isinstance(view, HeartsView):
        pack, known = view.rules.pack, [*known, *view.kitty]
    elif isinstance(view, BridgeView):
        known = list({*known, *(card for hand in view.face_up for card in hand or ())})
    return in_order(without(pack, known))


def moon_threat(seen: Seen[HeartsView], cards_needed: int = _MOON_CARDS) -> int | None:
    """The rival who alone can still shoot the moon, once they have so many of its cards."""
    taken, rules = moon_cards(seen), seen.view.rules
    if rules.moon == "off" or len(taken) != 1 or seen.seat in taken:
        return None
    ((seat, cards),) = taken.items()
    penalties = [card for card in cards if card != rules.bonus]
    return seat if len(penalties) >= max(1, cards_needed * rules.packs) else None


def moon_cards(seen: Seen[HeartsView]) -> dict[int, list[Card]]:
    """The cards that a moon needs, by the seats that have been seen to take any."""
    rules = seen.view.rules
    needed = scoring.values(rules) if rules.moon_needs_bonus else scoring.penalties(rules)
    taken: dict[int, list[Card]] = {}
    waiting: list[Card] = []
    for fact in seen.facts:
        if isinstance(fact, facts.TrickEnded):
            waiting += [play.card for play in fact.trick if play.card in needed]
            if waiting and fact.winner is not None:
                taken.setdefault(fact.winner, []).extend(waiting)
                waiting = []
        elif isinstance(fact, facts.KittyTaken) and (kitty := [*filter(needed.get, fact.cards)]):
            taken.setdefault(fact.seat, []).extend(kitty)
    return taken
