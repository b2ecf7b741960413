"""A network against another, with no search, which takes seconds. See docs/expert.md."""

import argparse
from pathlib import Path

import numpy as np

from tapete.bots.kernel import networks, setups
from tapete.bots.kernel.compiled import layout
from tapete.bots.kernel.compiled.dealing import deal
from tapete.bots.kernel.compiled.jit import uncached_entry
from tapete.bots.kernel.compiled.layout import OVER, Activations, Array, Rules
from tapete.bots.kernel.compiled.playouts import step
from tapete.bots.kernel.compiled.score import score
from tapete.bots.kernel.setups import DealSetup
from tapete.core.intervals import interval
from tools.training.actor_critic import COURSES


def margins(setup: DealSetup, ours: Array, theirs: Array, seeds: Array) -> Array:
    """By deal, as the arena counts: played twice, with the two alternating round the table."""
    seats, activations = setup.rules["seats"], np.zeros(1, layout.ACTIVATIONS)[0]
    gaps = []
    for nets in ((ours, theirs), (theirs, ours)):
        scores, pack = np.empty((len(seeds), seats), np.int16), setups.numbers(setup.pack)
        _play(nets, setup.rules, setup.blank(2), pack, seeds, activations, scores)
        gaps.append(scores[:, ::2].mean(axis=1) - scores[:, 1::2].mean(axis=1))
    return (gaps[0] - gaps[1]) / (2 if setup.rules["bidding"] else -2)


@uncached_entry
def _play(
    nets: Array,
    rules: Rules,
    states: Array,
    pack: Array,
    seeds: Array,
    activations: Activations,
    scores: Array,
) -> None:
    state = states[1]
    for number in range(len(seeds)):
        states[1] = states[0]
        deal(rules, state, pack, seeds[number])
        while state.phase != OVER:
            step(nets[state.turn & 1], rules, state, 0.0, 0, activations)
        score(rules, state, scores[number])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.training.duel", description=__doc__)
    parser.add_argument("network", choices=COURSES, help="the one in use")
    parser.add_argument("rival", type=Path, help="another file of weights")
    parser.add_argument("--deals", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    random, deals = np.random.default_rng(given.seed), COURSES[given.network].setups
    players = networks.load(given.network), networks.read(given.rival)
    shares = np.array_split(random.integers(1 << 62, size=given.deals), len(deals))
    found = np.concatenate(
        [margins(one, *players, part) for one, part in zip(deals, shares, strict=True)]
    )
    low, high = interval(found.tolist()) or (0, 0)
    print(f"{given.network} gains {found.mean():.2f} points a deal ({low:.2f} to {high:.2f})")
