"""A seat's position as text, with all that a reader needs to judge a hint for it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tapete.bots.cuadrado.memory import Retention, remember
from tapete.coach.phrases import LABELS, SYMBOLS
from tapete.core import tricks
from tapete.core.cards import Card, of_suit
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView
from tapete.games.cuadrado.rules import POINTS
from tapete.games.cuadrado.view import CuadradoView
from tapete.games.hearts.view import HeartsView
from tapete.games.spades.view import SpadesView


def describe(seen: Seen[Any], names: Sequence[str]) -> Iterator[str]:
    view = seen.view
    yield f"You are {names[view.seat]}. Match scores: {_each(names, view.scores)}"
    if isinstance(view, CuadradoView):
        yield from _cuadrado(seen, names)
        return
    yield f"Hand: {_hand(view.hand)}"
    match view:
        case HeartsView():
            yield from _hearts(view, names)
        case SpadesView():
            bids = ("-" if bid is None else bid for bid in view.bids)
            yield f"Bids (0 is nil): {_each(names, bids)}. Partners sit opposite."
            yield f"Tricks won: {_each(names, view.tricks)}"
        case BridgeView():
            yield from _bridge(view, names)
    plays, seats = tricks.plays_in(seen.facts), view.rules.seats
    for start in range(0, len(plays), seats):
        trick = plays[start : start + seats]
        title = f"Trick {start // seats + 1}" if len(trick) == seats else "This trick"
        yield f"{title}: " + ", ".join(f"{names[play.seat]} {LABELS[play.card]}" for play in trick)
    if view.phase == "play" and not view.trick:
        yield "This trick: yours to lead"


def _hearts(view: HeartsView, names: Sequence[str]) -> Iterator[str]:
    if view.passes_to is not None:
        given = f": gave {_cards(view.passed)}, got {_cards(view.received)}" if view.passed else ""
        yield f"Pass to {names[view.passes_to]}{given}"
    yield f"Points in this deal: {_each(names, (seat.points for seat in view.seats))}"


def _bridge(view: BridgeView, names: Sequence[str]) -> Iterator[str]:
    yield f"Vulnerable: {_each(('North-South', 'East-West'), view.vulnerable)}"
    yield f"Auction, from {names[view.dealer]}: {' '.join(view.calls) or 'no call yet'}"
    if view.contract and view.turn is not None:
        won = (sum(winner % 2 == side for winner in view.trick_winners) for side in (0, 1))
        yield f"Declarer: {names[view.contract.declarer]}. To play: {names[view.turn]}'s hand"
        yield f"Tricks won: {_each(('North-South', 'East-West'), won)}"
    for seat, hand in enumerate(view.face_up):
        if hand is not None and seat != view.seat:
            yield f"{names[seat]}, face up: {_hand(hand)}"


def _cuadrado(seen: Seen[CuadradoView], names: Sequence[str]) -> Iterator[str]:
    def valued(card: Card | None) -> str:
        return f"{LABELS[card]} ({POINTS[card]})" if card else "?"

    view, traces = seen.view, sorted(remember(seen, 0, Retention()).traces.items())
    for seat, name in enumerate(names):
        cards = (f"{at[0]}.{at[1]}={valued(trace.card)}" for at, trace in traces if at[0] == seat)
        yield f"{name}'s cards, as far as you have seen them: {', '.join(cards)}"
    yield f"Turns taken: {view.turns_taken}. Stock: {view.stock}. Top discard: {valued(view.top)}"
    if view.drawn or view.power:
        yield f"You drew {valued(view.drawn)}" if view.drawn else f"Your power: {view.power}"
    if view.stood is not None:
        yield f"{names[view.stood]} has stood"
    yield f"You may: {', '.join(dict.fromkeys(offer.verb for offer in seen.offers))}"


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(LABELS[card] for card in cards)


def _hand(cards: Sequence[Card]) -> str:
    return " | ".join(_cards(of_suit(cards, suit)) or f"no {SYMBOLS[suit]}" for suit in SYMBOLS)


def _each(names: Iterable[str], values: Iterable[object]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in zip(names, values, strict=False))
