"""The moves that are worth searching, and how much the policy likes each."""

from collections import defaultdict
from dataclasses import dataclass
from heapq import nlargest
from math import log

import numpy as np

from tapete.bots.kernel import entries
from tapete.bots.kernel.compiled.layout import PASS_SIZE, PASSING, Array
from tapete.bots.kernel.sampler import Sampler

_PASSES = 24
# The policy's dislike of a move counts only so far.
_LEAST_CHANCE = 1e-5
# Flattens the policy, so that the passes searched are not all alike.
_PASS_SHARPNESS = 0.5


@dataclass(frozen=True, slots=True)
class Candidates:
    # A row of the kernel's choices for each move, and the logarithm of its odds.
    moves: Array
    liking: Array


def find(sampler: Sampler) -> Candidates:
    # Any world will do: the policy sees only the seat's own part of it.
    state, _ = sampler.thinned(16, 1)
    state["turn"] = sampler.evidence.seat
    if state["phase"][0] == PASSING:
        chances = _passes(sampler, state)
    else:
        chances = {(choice,): chance for choice, chance in _chances(sampler, state, (), 1.0)}
    liking = np.array([log(chance + _LEAST_CHANCE) for chance in chances.values()])
    return Candidates(np.array(list(chances), np.int64), liking)


def _passes(sampler: Sampler, state: Array) -> dict[tuple[int, ...], float]:
    beam: dict[tuple[int, ...], float] = {(): 1.0}
    for _ in range(PASS_SIZE):
        grown: dict[tuple[int, ...], float] = defaultdict(float)
        for picked, so_far in beam.items():
            for card, chance in _chances(sampler, state, picked, _PASS_SHARPNESS):
                grown[tuple(sorted((*picked, card)))] += so_far * chance
        beam = dict(nlargest(_PASSES, grown.items(), key=lambda item: round(item[1], 9)))
    return beam


def _chances(
    sampler: Sampler, state: Array, picked: tuple[int, ...], sharpness: float
) -> list[tuple[int, float]]:
    activations, cards = sampler.activations, np.array(picked, np.int64)
    entries.preferences(sampler.net, sampler.setup.rules, state.copy()[0], cards, activations)
    logits = activations["logit"][: activations["choices"]].astype(float)
    odds = np.exp(sharpness * (logits - logits.max()))
    return list(zip(activations["choice"].tolist(), (odds / odds.sum()).tolist(), strict=False))
