"""Makes the weights of `bots/bridge/play/instinct.py`: what a card tends to cost.

Deals are played with open cards, and every legal card is labelled by the solver. The labels are
kept in the folder, so a second run starts where the first stopped.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from rich.progress import track

import tapete
from tapete.bots.bridge import player
from tapete.bots.bridge.play import bits, instinct, solver, thumb
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.instinct import Floats, Ints

WEIGHTS = Path(instinct.__file__).with_name(instinct.WEIGHTS)
FIRST_SEED, DEALS_A_FILE = 1_000_000, 100
WIDTHS = (96, 48)
BATCH, RATE, DECAY = 256, 0.004, 0.03
WORST_COST = 2


def labelled(seed: int) -> Iterator[tuple[int, ...]]:
    """A row for each card of each choice: whether it is the first, cost, height, holding, scene."""
    match = tapete.new("bridge", "duplicate", seed=seed, deals=1, board=seed % 16 + 1)
    while not match.over:
        seen = match.seen_by(seat := match.waiting[0])
        cards = seen.offers[0].choices
        if seen.view.phase == "auction" or len(cards) == 1:
            match.play(seat, str(player.WITHOUT_SOLVER(seen, 0)))
            continue
        context, hands = PlayContext(seen), [match.seen_by(n).view.hand for n in range(4)]
        tricks = solver.solve(hands, context.trumps, context.trick, context.turn)
        most = max(tricks.values())
        for card in cards:
            suit, height = divmod(bits.number(card), 16)
            holding = bits.holding(bits.packed(seen.view.hand), suit)
            yield card == cards[0], most - tricks[card], height, holding, *context.scenes[suit]
        # The lead is made blind, so that the play starts as it does at a real table.
        best = [card for card in cards if tricks[card] == most or not context.plays]
        match.play(seat, f"play {thumb.choose(context, best)}")


def labels(folder: Path, deals: int) -> Ints:
    folder.mkdir(parents=True, exist_ok=True)
    parts = []
    for first in track(range(FIRST_SEED, FIRST_SEED + deals, DEALS_A_FILE), "Solving"):
        if not (file := folder / f"{first}.npy").exists():
            rows = [row for seed in range(first, first + DEALS_A_FILE) for row in labelled(seed)]
            np.save(file, np.array(rows, np.int16))
        parts.append(np.load(file))
    return np.concatenate(parts).astype(np.int64)


def misses(guesses: Floats, costs: Floats, firsts: Ints) -> Floats:
    """Only the differences between the cards of one choice matter."""
    starts, choice = np.flatnonzero(firsts), np.cumsum(firsts) - 1
    means = np.add.reduceat(guesses - costs, starts) / np.bincount(choice)
    return np.asarray(guesses - costs - means[choice], np.float32)


def gradients(network: dict[str, Floats], outputs: list[Floats], miss: Floats) -> dict[str, Floats]:
    found, slope = {}, miss[:, None]
    for layer in reversed(range(instinct.LAYERS)):
        found[f"weight{layer}"], found[f"bias{layer}"] = outputs[layer].T @ slope, slope.sum(0)
        if layer:
            slope = slope @ network[f"weight{layer}"].T * (outputs[layer] > 0)
    return found


def train(rows: Ints, epochs: int) -> dict[str, Floats]:
    """By AdamW. The last twentieth of the choices is held out, to show the error."""
    random = np.random.default_rng(0)
    firsts, costs = rows[:, 0], np.minimum(rows[:, 1], WORST_COST).astype(np.float32)
    inputs = np.ascontiguousarray(instinct.features(rows[:, 4:], rows[:, 3], rows[:, 2]))
    starts = np.flatnonzero(firsts)
    used = len(starts) * 19 // 20
    held_out = slice(starts[used], None)
    network: dict[str, Floats] = {}
    for layer, shape in enumerate(pairwise((inputs.shape[1], *WIDTHS, 1))):
        network[f"weight{layer}"] = random.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
        network[f"bias{layer}"] = np.zeros(shape[1], np.float32)
    drift, spread = ({name: 0 * array for name, array in network.items()} for _ in range(2))
    for epoch in range(epochs):
        rate = RATE * (1 - epoch / epochs)
        for batch in np.array_split(random.permutation(used), used // BATCH):
            at = np.concatenate([np.arange(starts[n], starts[n + 1]) for n in batch])
            outputs = instinct.layers(network, inputs[at])
            miss = misses(outputs[-1][:, 0], costs[at], firsts[at])
            for name, slope in gradients(network, outputs, miss).items():
                drift[name] += 0.1 * (slope - drift[name])
                spread[name] += 0.01 * (slope**2 - spread[name])
                step = drift[name] / (np.sqrt(spread[name]) + 1e-6)
                network[name] -= rate * (step + DECAY * network[name])
        guesses = instinct.layers(network, inputs[held_out])[-1][:, 0]
        learnt, blind = (
            np.mean(misses(guess, costs[held_out], firsts[held_out]) ** 2)
            for guess in (guesses, 0 * guesses)
        )
        print(f"epoch {epoch + 1}: {1 - learnt / blind:.1%} of the held-out variance explained")
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=1400)
    parser.add_argument("--epochs", type=int, default=12)
    given = parser.parse_args()
    trained = train(labels(given.folder, given.deals), given.epochs)
    np.savez_compressed(WEIGHTS, allow_pickle=False, **trained)
