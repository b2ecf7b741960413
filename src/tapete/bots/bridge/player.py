"""A bridge player: a call, a card, or an answer to a claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from tapete.bots.bridge import calls
from tapete.bots.bridge.play import claims, solver, thumb
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.effort import Effort
from tapete.bots.strategy import Estimate
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView


@dataclass(frozen=True, slots=True)
class Player:
    call: Callable[[BridgeView, Random], str]
    # Without an effort, the cards are played by rules of thumb.
    effort: Effort | None = None
    may_solve: bool = True

    def __call__(self, seen: Seen[BridgeView], seed: int) -> Move | None:
        offer, random = seen.offers[0], _random(seen, seed)
        if offer.verb == "call":
            return Move("call", (self.call(seen.view, random),))
        if offer.verb == "claim":
            return None
        if len(offer.choices) == 1:
            return Move("play", offer.choices)
        context, cards = PlayContext(seen), list(offer.choices)
        if offer.verb == "accept":
            fair = claims.is_fair(context, random) if self._solves() else claims.is_obvious(context)
            return Move("accept" if fair else "reject")
        if claimed := claims.card_as_claimed(context, cards):
            return Move("play", (claimed,))
        if not (self.effort and self._solves()):
            return Move("play", (thumb.choose(context, cards),))
        # NumPy loads only where the solver does.
        from tapete.bots.bridge.play import choice

        return Move("play", (choice.card(context, cards, self.effort, random),))

    def estimates(self, seen: Seen[BridgeView], seed: int) -> list[Estimate]:
        """The values of the close calls, or of every legal card if there is a solver."""
        verb = seen.offers[0].verb if seen.offers else None
        if verb == "call":
            return calls.estimates(seen.view, _random(seen, seed))
        if verb != "play" or not (self.effort and self._solves()):
            return []
        from tapete.bots.bridge.play import choice

        cards = list(seen.offers[0].choices)
        return choice.estimates(PlayContext(seen), cards, self.effort, _random(seen, seed))

    def _solves(self) -> bool:
        return self.may_solve and solver.available()


def compare(seen: Seen[BridgeView], seed: int, moves: Sequence[Move]) -> list[Estimate]:
    """The values of any given calls. Cards get none, since `estimates` already covers them all."""
    if moves[0].verb != "call":
        return []
    return calls.compare(seen.view, [move.args[0] for move in moves], _random(seen, seed))


def _random(seen: Seen[BridgeView], seed: int) -> Random:
    return Random(f"{seed}/{seen.view.deal}/{len(seen.facts)}")


BEGINNER = Player(calls.beginner)
CLUB = Player(calls.club, Effort(deals=6, budget=10, thrift=1e-3))
EXPERT = Player(calls.expert, Effort(deals=128, budget=1200, thrift=5e-5, thorough=True))
WITHOUT_SOLVER = Player(calls.club, may_solve=False)
