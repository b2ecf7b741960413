"""Which moves Spades allows, and why it refuses the others. All from a view alone."""

from tapete.core import tricks
from tapete.core.errors import IllegalMove
from tapete.core.moves import Move, Offer, one_card, one_number, parse_move
from tapete.games.spades.rules import TRICKS, TRUMPS
from tapete.games.spades.view import SpadesView


def parse(line: object) -> Move:
    return parse_move(line, {"bid": one_number, "play": one_card}, "bid 4, play 2C")


def offers(view: SpadesView) -> tuple[Offer, ...]:
    if view.seat is None or view.turn != view.seat:
        return ()
    if view.phase == "bid":
        return (Offer("bid", f"{view.deal}.bid", tuple(map(str, range(TRICKS + 1))), 1),)
    cards = tricks.following(view.hand, view.trick)
    if not view.trick and not view.spades_broken:
        cards = [card for card in cards if card[1] != TRUMPS] or cards
    return (Offer("play", f"{view.deal}.{sum(view.tricks)}", tuple(cards), 1),)


def refusal(view: SpadesView, move: Move) -> IllegalMove:
    if (move.verb == "bid") != (view.phase == "bid"):
        return IllegalMove("bids-first" if view.phase == "bid" else "bids-are-over")
    if view.turn != view.seat:
        return IllegalMove("not-your-turn")
    if move.verb == "bid":
        return IllegalMove("bid-too-high")
    if move.args[0] not in view.hand:
        return IllegalMove("card-not-held", card=move.args[0])
    if view.trick:
        return IllegalMove("must-follow-suit", suit=view.trick[0].card[1])
    return IllegalMove("spades-not-broken")
