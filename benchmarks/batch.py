"""Hearts steps a CPU second with observations, in `tapete.batch` and in OpenSpiel, on one core.

Neither side's time includes choosing: each replays random deals that it played beforehand.
The batch's time includes shuffling, and OpenSpiel's does not.
"""

import random
import resource
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

import tapete.batch
from tapete.core.intervals import interval

_SIZE = 512
_OPEN_SPIEL_DEALS = 32
_TURNS = 40
_SECONDS = 0.15
# A deal with each of the three passes, and one with none.
_CYCLE = 3 * 64 + 52

# Plays the same deals each time, and gives the number of decisions.
Replay = Callable[[], int]
Observe = Callable[[Any, int], object]


def in_the_batch() -> Replay:
    env, chance = tapete.batch.env("hearts", _SIZE), np.random.default_rng(0)
    _, masks, _ = env.reset(seed=0)
    script = []
    for _ in range(_CYCLE):
        script.append(((1 + chance.random(masks.shape)) * masks).argmax(axis=1))
        _, masks, *_ = env.step(script[-1])

    # A learner holds each step's arrays until it has the next, so two take turns in the cache.
    held: list[object] = [None]

    def replay() -> int:
        held[0] = env.reset(seed=0)
        for actions in script:
            held[0] = env.step(actions)
        return _SIZE * len(script)

    return replay


def ways_to_observe(game: Any) -> dict[str, Observe]:
    """The first is its quickest. Only the other two leave a tensor that can be kept."""
    observation = make_observation(game, INFO_STATE_OBS_TYPE)

    def copied(state: Any, player: int) -> object:
        observation.set_from(state, player)
        return observation.tensor.copy()

    return {
        "make_observation, overwriting one array": observation.set_from,
        "make_observation, and a copy": copied,
        "information_state_tensor, a list": pyspiel.State.information_state_tensor,
    }


def in_open_spiel(game: Any, observe: Observe) -> Replay:
    scripts = [_random_deal(game) for _ in range(_OPEN_SPIEL_DEALS)]

    def replay() -> int:
        for dealing, decisions in scripts:
            state = game.new_initial_state()
            for action in dealing:
                state.apply_action(action)
            for action in decisions:
                observe(state, state.current_player())
                state.legal_actions()
                state.apply_action(action)
                state.is_terminal()
            state.returns()
        return sum(len(decisions) for _, decisions in scripts)

    return replay


def _random_deal(game: Any) -> tuple[list[int], list[int]]:
    """The actions that choose the pass and deal the cards, and then the players'."""
    state, dealt = game.new_initial_state(), 0
    while not state.is_terminal():
        dealt += state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return state.history()[:dealt], state.history()[dealt:]


def rate(replay: Replay) -> float:
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < _SECONDS:
        steps += replay()
    return steps / spent


def main() -> None:
    random.seed(0)
    game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    ways = ways_to_observe(game)
    sides = [in_the_batch(), *(in_open_spiel(game, observe) for observe in ways.values())]
    ours, *theirs = zip(*([rate(side) for side in sides] for _ in range(_TURNS)), strict=True)
    print(f"tapete.batch, {_SIZE} deals: {statistics.fmean(ours):,.0f} steps a second")
    for name, rates in zip(ways, theirs, strict=True):
        ratios = [our / their for our, their in zip(ours, rates, strict=True)]
        low, high = interval(ratios) or (0, 0)
        print(
            f"OpenSpiel, by {name}: {statistics.fmean(rates):,.0f}. The batch makes "
            f"{statistics.fmean(ratios):.1f} times as many ({low:.1f} to {high:.1f})."
        )
    # macOS counts it in bytes, and Linux in kibibytes.
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        f"peak memory, both together: {peak / (1e6 if sys.platform == 'darwin' else 976.6):.0f} MB"
    )


if __name__ == "__main__":
    main()
