"""The two levels. A beginner counts only top cards, and remembers nothing of earlier tricks."""

from tapete.bots.spades import bidding
from tapete.bots.spades.play import Turn
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.spades.view import SpadesView


def beginner(seen: Seen[SpadesView], seed: int) -> Move:
    offer = seen.offers[0]
    if offer.verb == "bid":
        return Move("bid", (str(bidding.simple_bid(seen.view.hand)),))
    return Move("play", (Turn(seen.view, (), offer.choices, minds_bags=False).card(),))


def club(seen: Seen[SpadesView], seed: int) -> Move:
    offer = seen.offers[0]
    if offer.verb == "bid":
        return Move("bid", (str(bidding.considered_bid(seen.view)),))
    return Move("play", (Turn(seen.view, seen.facts, offer.choices, minds_bags=True).card(),))
