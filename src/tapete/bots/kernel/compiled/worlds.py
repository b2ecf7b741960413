"""Dealing the unseen cards, and weighing each such world by what the rivals have done."""

from math import exp, log

from tapete.bots.kernel.compiled import features, play, policy, proposal
from tapete.bots.kernel.compiled.jit import count, entry, highest, inlined, scramble
from tapete.bots.kernel.compiled.layout import (
    BIDDING,
    PLAYING,
    Activations,
    Array,
    Evidence,
    Rules,
    State,
    Trust,
)


@entry
def rule_out(rules: Rules, state: State, history: Array, lacking: Array) -> None:
    """Adds to each seat's mask the cards that would have made one of its plays illegal."""
    for choice in history:
        for card in range(61 if state.phase == PLAYING else 0):
            if not play.playable(rules, state, 1 << card | 1 << choice) & 1 << choice:
                lacking[state.turn] |= 1 << card
        play.apply(rules, state, choice)


@entry
def draw(
    net: Array,
    rules: Rules,
    evidence: Evidence,
    trust: Trust,
    seed: int,
    activations: Activations,
    worlds: Array,
    samples: Array,
    weights: Array,
) -> None:
    """Fills `worlds` with deals at the present position, dealt as the proposal guesses.

    A world's weight is its likelihood over that guess.
    """
    for number in range(len(worlds)):
        worlds[number] = evidence.start[0]
        state, sample = worlds[number], samples[number]
        proposal.mix(evidence, sample.hand, scramble(seed + number) >> 1)
        for place in range(len(evidence.cards)):
            play.give(state, evidence.holders[place], evidence.cards[place])
        if state.phase == PLAYING and play.opener(rules, state) != state.turn:
            weights[number] = 0.0
            continue
        if evidence.received:
            _weigh_passes(net, rules, state, evidence, trust, activations, sample)
        _replay(net, rules, state, evidence, trust, activations, sample)
        surprise = 0.0
        for holder in range(len(evidence.proposal)):
            guess = proposal.guess(evidence.proposal, holder, sample.hand[holder])
            surprise += sample.likelihood[holder] - guess
        weights[number] = exp(surprise)


@inlined
def _weigh_passes(
    net: Array,
    rules: Rules,
    state: State,
    evidence: Evidence,
    trust: Trust,
    activations: Activations,
    sample: Array,
) -> None:
    passed = state.passed[evidence.seat]
    for steps in range(1, rules.seats):
        rival, activations.choices = play.seat_after(rules, evidence.seat, steps), 0
        found = features.of_kept(rules, state.hand[rival], steps, passed, evidence.received)
        policy.consider_kept(net, found, activations)
        sample.likelihood[rival] += trust.passes * activations.logit[0]


@inlined
def _replay(
    net: Array,
    rules: Rules,
    state: State,
    evidence: Evidence,
    trust: Trust,
    activations: Activations,
    sample: Array,
) -> None:
    """Plays the world up to the present, and weighs the rivals' bids and plays on the way."""
    for seat in range(rules.seats):
        sample.if_sound[seat] = sample.if_careless[seat] = 0.5
    for choice in evidence.history:
        seat = state.turn
        if seat != evidence.seat:
            place, equals = _reconsider(net, rules, state, choice, activations)
            if state.phase == BIDDING:
                sample.likelihood[seat] += log(_chance(activations, place, trust.bids, trust))
            else:
                sample.if_sound[seat] *= _chance(activations, place, trust.sound, trust) / equals
                careless = _chance(activations, place, trust.careless, trust)
                sample.if_careless[seat] *= careless / equals
        play.apply(rules, state, choice)
    for seat in range(rules.seats):
        plays = sample.if_sound[seat] + sample.if_careless[seat]
        sample.likelihood[seat] += trust.plays * log(plays)


@inlined
def _reconsider(
    net: Array, rules: Rules, state: State, choice: int, activations: Activations
) -> tuple[int, int]:
    """The choice's place in `activations`, and how many equal cards a player would pick it from."""
    legal = play.legal(rules, state)
    choices = play.distinct(rules, state, legal)
    stand_in, above = highest(choices & (2 << choice) - 1), choices & -2 << choice
    activations.choices = count(choices)
    if activations.choices > 1:
        policy.consider(net, rules, state, choices, activations)
    return count(choices & (1 << stand_in) - 1), count(
        legal & -1 << stand_in & (above & -above) - 1
    )


@inlined
def _chance(activations: Activations, place: int, sharpness: float, trust: Trust) -> float:
    odds = 1.0
    for other in range(activations.choices):
        if other != place:
            odds += exp(sharpness * (activations.logit[other] - activations.logit[place]))
    chance: float = (1 - trust.whims) / odds + trust.whims / activations.choices
    return chance
