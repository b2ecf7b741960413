"""Someone who has just learnt: looks at the trick and the hand, and remembers nothing."""

from collections.abc import Sequence

from tapete.core import tricks
from tapete.core.cards import Card, height, in_order
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import PASS_SIZE
from tapete.games.hearts.view import HeartsView


def choose(seen: Seen[HeartsView], seed: int) -> Move:
    view, offer = seen.view, seen.offers[0]
    if offer.verb == "pass":
        worst_first = sorted(view.hand, key=lambda card: _fear(view, card), reverse=True)
        return Move("pass", in_order(worst_first[:PASS_SIZE]))
    return Move("play", (_card(view, offer.choices),))


def _card(view: HeartsView, legal: Sequence[Card]) -> Card:
    def fear(card: Card) -> int:
        return _fear(view, card)

    if not view.trick:
        return min(legal, key=lambda card: abs(fear(card)))
    if legal[0][1] != tricks.suit_led(view.trick):
        return max(legal, key=fear)
    best = tricks.winning(view.trick)
    ducks = [card for card in legal if best and height(card) <= height(best.card)]
    winners = [card for card in legal if card not in ducks]
    at_stake = scoring.points(scoring.values(view.rules), (play.card for play in view.trick))
    if winners and at_stake < 0:
        return max(winners, key=height)
    if ducks:
        return max(ducks, key=fear)
    if len(view.trick) == view.rules.seats - 1:
        return min(winners, key=lambda card: (_value(view, card) // 7, -height(card)))
    return min(winners, key=fear)


def _fear(view: HeartsView, card: Card) -> int:
    """High cards are frightening, and the costliest cards most of all."""
    value = _value(view, card)
    return height(card) + (3 * value if card[1] != "H" else 1)


def _value(view: HeartsView, card: Card) -> int:
    return scoring.values(view.rules).get(card, 0)
