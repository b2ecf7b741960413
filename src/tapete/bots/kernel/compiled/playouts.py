"""Playing worlds to the end, each seat by the policy and from its own cards alone."""

from math import log

import numpy as np

from tapete.bots.kernel.compiled import play, policy
from tapete.bots.kernel.compiled.jit import count, entry, inner, lowest, scramble
from tapete.bots.kernel.compiled.layout import OVER, PASSING, Activations, Array, Rules, State
from tapete.bots.kernel.compiled.score import score, side_score

# Adding one of these to each logit, and taking the greatest, draws from the softmax.
_GUMBEL = np.array([round(-log(-log((n + 0.5) / 256)), 3) for n in range(256)])


@entry
def play_out(
    net: Array,
    rules: Rules,
    seat: int,
    moves: Array,
    worlds: Array,
    noise: float,
    seed: int,
    activations: Activations,
    endings: Array,
    scores: Array,
) -> None:
    """Fills `scores[move, world]`, and `endings` likewise with each playout's last state.

    In one world, the rivals' luck is the same after every move. In Spades, the two sides' scores
    are followed by the bags that each took.
    """
    for number in range(len(worlds)):
        world, luck = worlds[number], scramble(seed + number) >> 1
        while world.phase == PASSING and world.turn != seat:
            step(net, rules, world, noise, luck, activations)
        for move in range(len(moves)):
            endings[move, number] = worlds[number]
            state = endings[move, number]
            for choice in moves[move]:
                play.apply(rules, state, choice)
            while state.phase != OVER:
                step(net, rules, state, noise if state.turn != seat else 0.0, luck, activations)
            score(rules, state, scores[move, number])
            for side in range(2 * rules.bidding):
                scores[move, number, 2 + side] = side_score(rules, state, side)[1]


@inner
def step(
    net: Array, rules: Rules, state: State, noise: float, luck: int, activations: Activations
) -> None:
    """The seat in turn chooses by the policy, and with no `noise` makes its likeliest choice."""
    choices = play.distinct(rules, state, play.legal(rules, state))
    choice, best = lowest(choices), -1e30
    if count(choices) > 1:
        policy.consider(net, rules, state, choices, activations)
        moment = state.tricks_left if state.phase != PASSING else 32 + state.made
        luck += 64 * (16 * moment + state.turn)
        for place in range(activations.choices):
            whim = _GUMBEL[scramble(luck + activations.choice[place]) & 255]
            appeal = activations.logit[place] + noise * whim
            choice = activations.choice[place] if appeal > best else choice
            best = max(best, appeal)
    play.apply(rules, state, choice)


@entry
def preferences(
    net: Array, rules: Rules, state: State, picked: Array, activations: Activations
) -> None:
    """The policy's logits for the seat in turn, once it has `picked` some cards of its pass."""
    for card in picked:
        play.apply(rules, state, card)
    policy.consider(
        net, rules, state, play.distinct(rules, state, play.legal(rules, state)), activations
    )
