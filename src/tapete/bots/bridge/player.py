"""A bridge player: a call, a card, or an answer to a claim."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tapete.bots.bridge import calls
from tapete.bots.bridge.play import claims, leads, search, solver, thumb
from tapete.bots.bridge.play.table import Table
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView


@dataclass(frozen=True, slots=True)
class Player:
    call: Callable[[BridgeView, Random], str]
    # How many deals are sampled at the first trick, the second, and so on; the last repeats.
    samples: tuple[int, ...] = ()
    may_solve: bool = True

    def __call__(self, seen: Seen[BridgeView], seed: int) -> Move | None:
        view, offer = seen.view, seen.offers[0]
        random = Random(f"{seed}/{view.deal}/{len(seen.facts)}")
        if offer.verb == "call":
            return Move("call", (self.call(view, random),))
        if offer.verb == "claim":
            return None
        if len(offer.choices) == 1:
            return Move("play", offer.choices)
        table = Table(seen)
        if offer.verb == "accept":
            holds = claims.holds(table, random) if self._solves() else claims.is_obvious(table)
            return Move("accept" if holds else "reject")
        cards = list(offer.choices)
        if not table.plays:
            # Partner must be able to read the opening lead, so only the suit is left to choose.
            cards = [
                leads.standard_card(table, table.holding(table.turn, suit))
                for suit in dict.fromkeys(card[1] for card in cards)
            ]
        if self.samples and self._solves():
            count = self.samples[min(len(view.trick_winners), len(self.samples) - 1)]
            cards = search.best_cards(table, cards, count, random)
        return Move("play", (thumb.choose(table, cards),))

    def _solves(self) -> bool:
        return self.may_solve and solver.available()


def missing() -> str | None:
    return None if solver.installed() else "no-solver"


BEGINNER = Player(calls.beginner)
CLUB = Player(calls.club, samples=(6, 8, 10, 12))
EXPERT = Player(calls.expert, samples=(12, 16, 24, 40))
WITHOUT_SOLVER = Player(calls.club, may_solve=False)
