"""Each card's worth over sampled deals, each solved double-dummy."""

from collections.abc import Iterator
from itertools import islice, pairwise
from math import sqrt
from random import Random
from statistics import NormalDist

import numpy as np

from tapete.bots.bridge.play import bits, sampling, solver, spread, stakes
from tapete.bots.bridge.play.bits import OpenPosition
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.effort import Effort
from tapete.bots.bridge.play.evidence import Knowledge
from tapete.bots.bridge.play.options import Option
from tapete.bots.strategy import out_of_time

# A card's prior value, `Option.hunch`, weighs as much as this many sampled deals.
_HUNCH = 5
# Cards that have tied so far are taken to have differed by this many IMPs, squared, in one deal.
_DOUBT = 2.0
_FEWEST, _ROUND = 2, 4
_REVISITED, _REVISIT_MS = 24, 200
_NODES_A_MS, _MS_A_DEAL = 2200, 0.4
# Deals are solved from a pool this many times as large. With three hands hidden fewer fit well.
_POOL, _POOL_FOR_A_LEAD, _SMALLEST_POOL = 4, 12, 48
# How often a setting trick that is left for later is never taken, whatever the solver says.
_LEFT_TOO_LONG = 0.04
_NORMAL = NormalDist()


class Search:
    """Solves deal after deal, and drops a card once more deals are unlikely to favour it."""

    def __init__(self, context: PlayContext, effort: Effort, random: Random) -> None:
        self.context, self.effort, self.worth = context, effort.at_work(), stakes.worth(context)
        self._at_stake = max(more - less for less, more in pairwise(self.worth))
        self._positions: list[OpenPosition] = []
        self._to_come = self._sample(np.random.default_rng(random.getrandbits(64)))

    def first(self, count: int) -> list[OpenPosition]:
        """The first sampled positions: always the same ones."""
        self._positions += islice(self._to_come, max(0, count - len(self._positions)))
        return self._positions[:count]

    def run(self, every: list[Option]) -> list[Option]:
        """The cards, best first."""
        running, effort, spent = every, self.effort, 0.0
        for count in range(1, effort.deals + 1):
            if len(running) == 1 or (spent > effort.budget and count > _FEWEST) or out_of_time():
                break
            spent += self._solve(count, running)
            if count % _ROUND == 0 and count > _ROUND:
                best, price = max(running, key=self.value), spent * effort.thrift
                running = [o for o in running if o is best or self._promise(o, best) > price]
        best = max(running, key=self.value)
        return sorted(every, key=lambda option: (option is not best, self.behind(option, best)))

    def revisit(self, every: list[Option]) -> None:
        """Solve a few more deals for the cards that dropped out early, or never ran."""
        spent = 0.0
        for count in range(1, _REVISITED + 1):
            if count > _ROUND and (spent > _REVISIT_MS or out_of_time()):
                break
            if lacking := [option for option in every if len(option.tricks) < count]:
                spent += self._solve(count, lacking)

    def value(self, option: Option, count: int | None = None) -> float:
        values = option.values[:count]
        total = sum(values) + _HUNCH * option.hunch
        # The next sampled deal may also be the one in which a setting trick goes away.
        at_risk = option.cashes * self._at_stake
        return (total + at_risk) / (len(values) + _HUNCH) + _LEFT_TOO_LONG * at_risk

    def behind(self, option: Option, best: Option) -> float:
        """In IMPs, on the deals that were solved for both."""
        return self.value(best, len(option.tricks)) - self.value(option)

    def _solve(self, count: int, options: list[Option]) -> float:
        """Solve one more deal for these cards, and say how many milliseconds that counts as."""
        solved = solver.some_cards(self.first(count)[-1], [option.card for option in options])
        worst = self.worth[max(solved.tricks.values())] - stakes.greatest_loss(self.context)
        for option in options:
            option.tricks.append(solved.tricks[option.card])
            option.values.append(max(worst, self.worth[option.tricks[-1]]))
        return _MS_A_DEAL + solved.nodes / _NODES_A_MS

    def _promise(self, option: Option, best: Option) -> float:
        """The expected gain in IMPs from knowing for certain which of two cards is better."""
        gaps = [theirs - own for own, theirs in zip(option.values, best.values, strict=True)]
        squares = sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)
        error = sqrt(squares + _DOUBT) / len(gaps)
        behind = self.behind(option, best) / error
        return error * (_NORMAL.pdf(behind) - behind * _NORMAL.cdf(-behind))

    def _sample(self, random: np.random.Generator) -> Iterator[OpenPosition]:
        context, known = self.context, Knowledge(self.context.seen)
        size = _SMALLEST_POOL + self.effort.deals * (_POOL if context.plays else _POOL_FOR_A_LEAD)
        pool = sampling.draw(known, size, random, replay=self.effort.thorough)
        trick = tuple(bits.number(play.card) for play in context.trick)
        trumps, leader = bits.strain_number(context.trumps), (context.turn - len(trick)) % 4
        for hands in spread.evenly(known, pool):
            yield OpenPosition(hands, trumps, leader, trick)
