"""Fresh deals, and how fast the rules alone can play them."""

import numpy as np

from tapete.bots.kernel.compiled import play
from tapete.bots.kernel.compiled.jit import (
    advance,
    below,
    count,
    entry,
    inlined,
    inner,
    scramble,
    unsigned,
)
from tapete.bots.kernel.compiled.layout import OVER, PLAYING, Array, Rules, State
from tapete.bots.kernel.compiled.score import score

# Eight entries for each byte: the places of its set bits.
_PLACES = np.array(
    [sorted(range(8), key=lambda n: ~byte >> n & 1) for byte in range(256)], np.uint8
)


@inner
def deal(rules: Rules, state: State, pack: Array, seed: int) -> None:
    """Shuffles `pack` into a blank state."""
    chance, left = scramble(seed), len(pack)
    for seat in range(rules.seats + 1):
        hand = twice = 0
        for _ in range(rules.hand_size if seat < rules.seats else left):
            chance = advance(chance)
            other, left = unsigned(below(left, chance >> 34)), left - 1
            card, pack[other] = pack[other], pack[unsigned(left)]
            pack[unsigned(left)] = card
            twice |= hand & 1 << card
            hand |= 1 << card
        state.hand[seat], state.twice[seat] = hand, twice
    if state.phase == PLAYING:
        state.turn = play.opener(rules, state)


@inlined
def _nth(mask: int, skipped: int) -> int:
    """By halving, with no branch for the processor to guess wrongly."""
    first = 0
    for width in (32, 16, 8):
        first += width * (count(mask & (1 << first + width) - 1) <= skipped)
    skipped -= count(mask & (1 << first) - 1)
    return first + _PLACES[mask >> first & 255, skipped & 7]


@entry
def play_at_random(rules: Rules, states: Array, pack: Array, seed: int, scores: Array) -> None:
    """One whole deal for each row of `scores`. `states` is a blank one, and room for another."""
    state = states[1]
    for number in range(len(scores)):
        states[1] = states[0]
        deal(rules, state, pack, seed + 2 * number)
        chance = scramble(seed + 2 * number + 1)
        while state.phase != OVER:
            chance, choices = advance(chance), play.legal(rules, state)
            play.apply(rules, state, _nth(choices, below(count(choices), chance >> 34)))
        score(rules, state, scores[number])
