"""Fits `HABITS` in `bots/bridge/play/reading.py` to results of `benchmarks/card_play.py`."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import tapete
from tapete.bots.bridge.play import bits, reading
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.instinct import Floats

# Keeps a habit that the bots never break from becoming a certainty about people.
PENALTY = np.array([0.005, 0.2, 0.15, 0.15, 0.15])


def choices(record: str) -> Iterator[tuple[str, Floats, int]]:
    """The occasion, each legal card's traits, and which of them was played."""
    header, shuffle, *moves = record.splitlines()
    match = tapete.load(f"{header}\n{shuffle}")
    for step in map(json.loads, moves):
        seen = match.seen_by(step["seat"])
        if seen.view.contract and len(cards := seen.offers[0].choices) > 1:
            scenes, hand = PlayContext(seen).scenes, bits.packed(seen.view.hand)
            places = [divmod(bits.number(card), 16) for card in cards]
            traits = [
                reading.traits(scenes[suit], np.array([bits.holding(hand, suit)]))[0, height]
                for suit, height in places
            ]
            played = cards.index(step["move"][-2:])
            yield reading.occasion(scenes[places[0][0]]), np.array(traits), played
        match.play(step["seat"], step["move"])


def fit(examples: list[tuple[Floats, int]]) -> list[float]:
    """A conditional logit, by damped Newton steps."""
    habits = np.zeros(len(PENALTY))
    for _ in range(15):
        slope, curve = -PENALTY * habits, np.diag(PENALTY)
        for traits, played in examples:
            odds = np.exp(traits @ habits)
            chances = odds / odds.sum()
            centred = traits - chances @ traits
            slope += centred[played]
            curve += centred.T * chances @ centred
        habits += 0.6 * np.linalg.solve(curve, slope)
    return [round(habit, 1) + 0.0 for habit in habits.tolist()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="+")
    examples = defaultdict(list)
    for file in parser.parse_args().results:
        for line in file.read_text(encoding="utf-8").splitlines():
            for occasion, traits, played in choices(json.loads(line)["record"]):
                examples[occasion].append((traits, played))
    for occasion in reading.HABITS:
        print(f'    "{occasion}": {tuple(fit(examples[occasion]))},')
