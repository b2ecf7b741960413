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
    gone, out = in_order(played(seen)), unseen(seen)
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


def played(seen: Seen[Any]) -> list[Card]:
    return [fact.card for fact in seen.facts if isinstance(fact, tricks.Played)]


def unseen(seen: Seen[Any]) -> tuple[Card, ...]:
    """The cards that are neither played nor in sight. A card that was passed is among them."""
    view = seen.view
    pack, known = PACK, [*view.hand, *played(seen)]
    if isinstance(view, HeartsView):
        pack, known = view.rules.pack, [*known, *view.kitty]
    elif isinstance(view, BridgeView):
        known = list({*known, *(card for hand in view.face_up for card in hand or ())})
    return in_order(without(pack, known))


def moon_threat(seen: Seen[HeartsView], cards_needed: int = _MOON_CARDS) -> int | None:
    seat, cards = moon_candidate(seen)
    enough = cards >= cards_needed * seen.view.rules.packs
    return seat if enough and seat != seen.seat else None


def moon_candidate(seen: Seen[HeartsView]) -> tuple[int | None, int]:
    """The one seat that can still shoot the moon, if there is just one, and its penalty cards."""
    rules = seen.view.rules
    penalties = scoring.penalties(rules)
    needed = {*penalties, rules.bonus} if rules.moon_needs_bonus else set(penalties)
    taken = [(seen.seat, card) for card in seen.view.kitty]
    waiting: list[Card] = []
    for fact in seen.facts:
        if isinstance(fact, facts.TrickEnded):
            waiting += [play.card for play in fact.trick]
            if fact.winner is not None:
                taken += [(fact.winner, card) for card in waiting]
                waiting = []
    takers = {seat for seat, card in taken if card in needed}
    if rules.moon == "off" or len(takers) != 1:
        return None, 0
    return takers.pop(), sum(card in penalties for _, card in taken)
