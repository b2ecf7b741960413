"""Plays every candidate out in the same worlds, and stops playing those that fall behind."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from tapete import games
from tapete.bots.kernel import candidates
from tapete.bots.kernel.compiled.layout import Array
from tapete.bots.kernel.sampler import Sampler
from tapete.bots.kernel.setups import CARD, NUMBER
from tapete.bots.kernel.trials import Trials
from tapete.bots.strategy import WORK, Estimate, out_of_time
from tapete.core.cards import PACK, in_order
from tapete.core.game import Shuffled
from tapete.core.moves import Move, Offer
from tapete.core.snapshot import Seen, Snapshot

# The fixed work, in cards played or replayed. Most decisions are clear well before it is spent.
_BUDGET = {"play": 300_000, "bid": 300_000, "pass": 500_000}
_COMPARING = 150_000
# The budget is spent in at least this many rounds.
_ROUNDS = 8
# A move is dropped once it is this many standard errors short of mattering.
_CONFIDENCE = 2.0
# In ordinary swings: a gain too small to matter, and the worth of one logit of the policy's.
_NEGLIGIBLE_GAIN = 0.004
# Playouts of a whole deal are so noisy that, in a pass, the policy knows as much as they do.
_LIKING = {"play": 0.001, "bid": 0.001, "pass": 0.018}
# In the final choice, the policy's logit weighs more when few worlds were sampled.
_LIKING_PER_WORLD = 2.0
_USUAL_WORLDS = 400


def estimates(seen: Seen[Any], seed: int) -> list[Estimate]:
    """The move to make, then the others by value."""
    offer = seen.offers[0]
    random = Random(f"{seed}/{offer.token}")
    sampler = Sampler(seen, random)
    found = candidates.find(sampler)
    trials = Trials(seen, sampler, found.moves, random)
    best = _race(trials, found.liking, offer)
    results = trials.results(best)
    return [
        Estimate(move, *results[number])
        for number in sorted(range(len(results)), key=lambda n: (n != best, -results[n][0]))
        for move in _moves(offer, found.moves, number)
    ]


def first_choice(seen: Seen[Any], seed: int) -> Move:
    """The move that the network likes best, with no search."""
    offer = seen.offers[0]
    found = candidates.find(Sampler(seen, Random(f"{seed}/{offer.token}")))
    return _moves(offer, found.moves, int(found.liking.round(9).argmax()))[0]


def compare(seen: Seen[Any], seed: int, moves: Sequence[Move]) -> list[Estimate]:
    random = Random(f"compare/{seed}/{seen.offers[0].token}")
    rows = [[NUMBER[word] if word in NUMBER else int(word) for word in move.args] for move in moves]
    trials = Trials(seen, Sampler(seen, random), np.array(rows, np.int64), random)
    budget = left = _COMPARING * WORK.get()
    while left == budget or (left > 0 and not out_of_time()):
        left -= trials.run(np.arange(len(moves)), _round(budget, seen.offers[0]))
    return [Estimate(move, *found) for move, found in zip(moves, trials.results(0), strict=True)]


def rehearse() -> None:
    """One search, which has Numba compile all that any search calls."""
    opening = Snapshot.open(games.find("spades"), None, {})
    estimates(opening.apply(Shuffled(PACK))[0].seen_by(0), 0)


def _round(budget: float, offer: Offer) -> float:
    """The next round's work. Past the deadline it is minimal, and the policy decides.

    A bid gets more: the policy has hardly met a freak hand, and would bid 6 with every spade.
    """
    return 0.0 if out_of_time() and offer.verb != "bid" else budget / _ROUNDS


def _race(trials: Trials, liking: Array, offer: Offer) -> int:
    budget = _BUDGET[offer.verb] * WORK.get()
    swing, running, left = trials.goal.odds.swing, np.arange(len(liking)), budget

    def leader(worlds: float) -> tuple[int, Array]:
        bonus = swing * (_LIKING[offer.verb] + _LIKING_PER_WORLD / worlds) * liking[running]
        # Rounding keeps a tie a tie, however a processor orders its sums.
        place = (trials.means(running) + bonus).round(9).argmax()
        return int(running[place]), bonus - bonus[place]

    while True:
        left -= trials.run(running, _round(budget, offer))
        if left <= 0 or out_of_time():
            return leader(trials.worlds())[0]
        best, bonus = leader(max(trials.worlds(), _USUAL_WORLDS))
        gaps, errors = trials.against(running, best)
        running = running[
            (gaps + bonus + _CONFIDENCE * errors > swing * _NEGLIGIBLE_GAIN) | (running == best)
        ]
        if len(running) == 1:
            return best


def _moves(offer: Offer, rows: Array, number: int) -> list[Move]:
    """A card stands for its equals above it, and the highest of them is the natural one."""
    choices = rows[number].tolist()
    if offer.verb == "bid":
        return [Move("bid", (str(choices[0]),))]
    if offer.verb == "pass":
        return [Move("pass", in_order(CARD[choice] for choice in choices))]
    limit = rows[number + 1, 0] if number + 1 < len(rows) else 64
    return [Move("play", (card,)) for card in offer.choices if choices[0] <= NUMBER[card] < limit]
