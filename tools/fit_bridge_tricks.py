"""Fits the network that estimates tricks for the expert's bidding, to deals that DDS solves.

python tools/fit_bridge_tricks.py SOLVED.txt

The file keeps the solver's answers, one a line, so that a run resumes. Solving takes about a
quarter of an hour on one core, and fitting under a minute.
"""

import argparse
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.simulation import tricks
from tapete.bots.bridge.bidding.simulation.batch import coded
from tapete.bots.bridge.bidding.simulation.tricks import Layer, Weights
from tapete.bots.bridge.play import solver
from tapete.core.cards import PACK, SUITS, Card

DEALS, HELD_OUT = 48_000, 0.05
WIDTH, EPOCHS, BATCH, RATE, DECAY = 64, 50, 128, 0.004, 0.2


def problem(number: int) -> tuple[list[list[Card]], str]:
    """A deal for North to declare, mostly with the stronger side and in a likely strain."""
    random = Random(f"tricks/{number}")

    def dealt() -> list[list[Card]]:
        pack = random.sample(PACK, 52)
        hands = [pack[seat * 13 : seat * 13 + 13] for seat in range(4)]
        is_turned = Hand(hands[0]).hcp + Hand(hands[2]).hcp < 20 and random.random() < 0.8
        return hands[1:] + hands[:1] if is_turned else hands

    # Slams and wild shapes are rare, and are where a wrong estimate costs most.
    figure, among = random.choices((("hcp", 1), ("rule20", 25), ("two-longest", 4)), (5, 3, 2))[0]
    tried = [dealt() for _ in range(among)]
    hands = max(tried, key=lambda deal: sum(Hand(hand)[figure] for hand in deal[::2]))
    ours = [card[1] for card in hands[0] + hands[2]]
    fits = sorted(SUITS, key=ours.count, reverse=True)
    return hands, random.choices([*fits[:3], "NT"], (45, 17, 5, 33))[0]


def solved(kept: Path) -> list[int]:
    answers = list(map(int, kept.read_text().split())) if kept.exists() else []
    with kept.open("a") as file:
        for hands, strain in map(problem, range(len(answers), DEALS)):
            answers.append(solver.declarer_tricks(hands, None if strain == "NT" else strain, 0))
            print(answers[-1], file=file, flush=True)
    return answers


def slopes(found: Layer, wanted: Layer) -> Layer:
    """Of the negative log likelihood of the tricks, by the centre and the log of the scale."""
    scale = np.exp(found[:, 1])
    edges = np.stack([wanted - 0.5, wanted + np.where(wanted < 13, 0.5, 99)])
    z = np.clip((edges - found[:, 0]) / scale, -12, 12)
    below = 1 / (1 + np.exp(-z))
    density, chance = below * (1 - below), below[1] - below[0] + 1e-4
    by_centre, by_scale = np.diff(density, axis=0)[0] / scale, np.diff(z * density, axis=0)[0]
    # Far from the centre the likelihood is flat, so a little of the squared error leads back.
    by_centre = by_centre / chance + 0.2 * (np.minimum(found[:, 0], 13) - wanted)
    return np.stack([by_centre, by_scale / chance], axis=1).astype(np.float32)


def gradients(weights: Weights, given: Layer, wanted: Layer) -> Weights:
    suits, summed, deal, found = tricks.layers(weights, given)
    error = slopes(found, wanted) / len(wanted)
    at_deal = error @ weights["out"].T * (deal > 0)
    at_suits = (at_deal @ weights["deal"].T + error @ weights["direct"].T) * (suits > 0)
    by_role = np.zeros_like(weights["suits"])
    for role, slope in zip(tricks.roles(weights), given.mT @ at_suits, strict=True):
        by_role[role] += slope
    return {
        "suits": by_role,
        "suits-bias": at_suits.sum(axis=(0, 1)),
        "deal": summed.T @ at_deal,
        "deal-bias": at_deal.sum(axis=0),
        "out": deal.T @ error,
        "direct": summed.T @ error,
    }


def fit(given: Layer, wanted: Layer, roles: int) -> Weights:
    """AdamW, with a rate that falls to nothing."""
    random = np.random.default_rng(0)
    shapes = {"suits": (roles, given.shape[-1], WIDTH), "deal": (WIDTH, WIDTH)}
    shapes |= dict.fromkeys(("out", "direct"), (WIDTH, 2))
    weights = {
        name: random.normal(0, 0.05, shapes.get(name, WIDTH)).astype(np.float32)
        for name in ("suits", "suits-bias", "deal", "deal-bias", "out", "direct")
    }
    means, squares = ({name: 0 * values for name, values in weights.items()} for _ in range(2))
    steps = EPOCHS * len(wanted) // BATCH
    for step in range(steps):
        rows = random.integers(len(wanted), size=BATCH)
        rate = RATE * min(step / 200, 1 - step / steps)
        for name, slope in gradients(weights, given[:, rows], wanted[rows]).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            weights[name] -= rate * (means[name] / (np.sqrt(squares[name]) + 1e-8))
            weights[name] *= 1 - rate * DECAY
    return weights


def main(kept: Path) -> None:
    cases = list(zip(map(problem, range(DEALS)), solved(kept), strict=False))
    stored: dict[str, Any] = {}
    for kind, roles in (("suit", 2), ("notrump", 1)):
        chosen = [case for case in cases if (case[0][1] == "NT") == (kind == "notrump")]
        rows = [
            tricks.inputs(np.array(list(map(coded, hands)))[..., None], strain, 0)
            for (hands, strain), _ in chosen
        ]
        given, wanted = np.concatenate(rows, axis=1), np.array([n for _, n in chosen], np.float32)
        held = int(HELD_OUT * len(chosen))
        weights = fit(given[:, held:], wanted[held:], roles)
        centres = tricks.layers(weights, given[:, :held])[-1][:, 0].clip(max=13)
        error = np.sqrt(np.mean((centres - wanted[:held]) ** 2))
        print(f"{kind}: off by {error:.2f} tricks (root mean square) on {held} held-out deals")
        stored |= {f"{kind}/{name}": w for name, w in weights.items()}
    np.savez(Path(tricks.__file__).with_name(tricks.WEIGHTS_FILE), **stored)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solved", type=Path)
    main(parser.parse_args().solved)
