"""The compiled half of `train.py`: deals of self-play, and the gradients that they give.

The policy learns by actor-critic. The critic also sees the rivals' cards, to take the luck of the
deal out of each advantage, and is thrown away afterwards.
"""

from math import copysign, exp, log, sqrt
from typing import NamedTuple

from tapete.bots.kernel.compiled import features, lanes, play, policy
from tapete.bots.kernel.compiled.dealing import deal
from tapete.bots.kernel.compiled.features import Features
from tapete.bots.kernel.compiled.jit import (
    below,
    count,
    entry,
    highest,
    inlined,
    inner,
    lowest,
    scramble,
)
from tapete.bots.kernel.compiled.layout import (
    BANK,
    BIAS,
    CHOICE_SLOTS,
    CONTEXT_SLOTS,
    FIRST_BANK,
    KEPT,
    LAYER,
    OUTPUT,
    OVER,
    PASSING,
    PLAYING,
    QUEEN,
    SUIT,
    WIDTH,
    Array,
    Rules,
    State,
    Thought,
)
from tapete.bots.kernel.compiled.score import score

# How far an advantage trusts the outcome, rather than the critic, at each later decision.
_TRACE = 0.8
_DECOYS = 3
_LIFELINE = 3.0
_FAINT = 0.06
# Pushes hidden units towards zero, where they cost no time.
_THRIFT = 0.00005


class Terms(NamedTuple):
    # The points that make one unit of reward, and the reward for keeping choices open.
    unit: float
    entropy: float
    # Without this at first, nil is given up before anyone has learnt to play it.
    nil_subsidy: float


@entry
def practise(
    rules: Rules,
    states: Array,
    pack: Array,
    seeds: Array,
    actor: Array,
    critic: Array,
    notes: Array,
    terms: Terms,
) -> None:
    """Plays a deal for each seed. A model is a net, its gradient and its layers transposed."""
    state, sheet = states[1], notes.sheet[0]
    for seed in seeds:
        states[1] = states[0]
        deal(rules, state, pack, seed)
        steps = 0
        while state.phase != OVER:
            choices = play.distinct(rules, state, play.legal(rules, state))
            choice, passing = lowest(choices), state.phase == PASSING
            if count(choices) > 1:
                step = notes.steps[steps]
                steps += 1
                thought, review = notes.thoughts[2 * steps], notes.thoughts[2 * steps + 1]
                policy.consider(actor[0], rules, state, choices, thought)
                step.seat, step.pick = state.turn, _draw(thought, scramble(seed - steps))
                step.value = _criticise(critic[0], rules, state, thought, review)
                step.value += _worth(rules, state.points, state.turn) / terms.unit
                choice = thought.choice[step.pick]
            play.apply(rules, state, choice)
            if passing and state.phase == PLAYING:
                _after_the_pass(rules, state, actor, notes.thoughts[0], seed + 200)
        score(rules, state, sheet.scores)
        sheet.moons += count(state.takers) == 1
        for seat in range(rules.seats):
            _learn(rules, state, seat, steps, actor, critic, notes, terms)


@inner
def _worth(rules: Rules, scores: Array, seat: int) -> float:
    mean = 0.0
    for other in range(rules.seats):
        mean += scores[other] / rules.seats
    return scores[seat] - mean if rules.bidding else mean - scores[seat]


@inner
def _draw(thought: Thought, chance: int) -> int:
    """Turns the logits into log-probabilities, and picks a choice by them."""
    top, total = thought.logit[0], 0.0
    for place in range(thought.choices):
        top = max(top, thought.logit[place])
    for place in range(thought.choices):
        total += exp(thought.logit[place] - top)
    shift, left, pick = top + log(total), chance / 2.0**63, 0
    for place in range(thought.choices):
        thought.logit[place] -= shift
        pick = place if left > 0 else pick
        left -= exp(thought.logit[place])
    return pick


@inlined
def _peek(rules: Rules, state: State, steps: int) -> Features:
    hand = state.hand[play.seat_after(rules, state.turn, steps)] * (0 < steps < rules.seats)
    others = state.left & ~hand
    return (
        _peek_suit(hand, others) + 120 * (hand & QUEEN != 0),
        _peek_suit(hand >> 16, others >> 16),
        _peek_suit(hand >> 32, others >> 32) + 120 * (hand & rules.bonus != 0),
        _peek_suit(hand >> 48, others >> 48),
    )


@inlined
def _peek_suit(hand: int, others: int) -> int:
    hand, others = hand & SUIT, others & SUIT
    under, over = count(others & (hand & -hand) - 1), count(others >> highest(hand | 1))
    return (min(count(hand), 5) * 5 + min(under, 4)) * 4 + min(over, 3)


@inner
def _criticise(net: Array, rules: Rules, state: State, thought: Thought, review: Thought) -> float:
    for slot in range(CONTEXT_SLOTS):
        review.context[slot] = thought.context[slot]
    review.bank, review.choices = thought.bank, 0
    last = min(3, rules.seats - 1)
    found = (
        *_peek(rules, state, last - 2),
        *_peek(rules, state, last - 1),
        *_peek(rules, state, last),
    )
    policy.judge(net, policy.summed_context(net, review), found, review)
    return review.logit[0]


@inner
def _learn(
    rules: Rules,
    state: State,
    seat: int,
    steps: int,
    actor: Array,
    critic: Array,
    notes: Array,
    terms: Terms,
) -> None:
    sheet = notes.sheet[0]
    nil = rules.bidding and state.bids[seat] == 0
    sheet.nils += nil
    target = (_worth(rules, sheet.scores, seat) + terms.nil_subsidy * nil) / terms.unit
    for number in range(steps, 0, -1):
        step = notes.steps[number - 1]
        if step.seat != seat:
            continue
        thought, review = notes.thoughts[2 * number], notes.thoughts[2 * number + 1]
        advantage, spread = target - step.value, 0.0
        target = step.value + _TRACE * advantage
        for place in range(thought.choices):
            spread -= exp(thought.logit[place]) * thought.logit[place]
        # Entropy cannot revive a high bid that was given up while the play was still poor.
        lifeline = _LIFELINE * terms.entropy * (rules.bidding and thought.bank == FIRST_BANK)
        for place in range(thought.choices):
            logit = thought.logit[place]
            pull = exp(logit) * (advantage + terms.entropy * (logit + spread))
            pull += lifeline * (exp(logit) - 1 / thought.choices)
            thought.logit[place] = advantage * (place == step.pick) - pull
        review.logit[0] = advantage
        _backward(actor, thought)
        _backward(critic, review)
        sheet.decisions += 1
        sheet.entropy += spread
        sheet.surprise += advantage**2


@inner
def _after_the_pass(rules: Rules, state: State, actor: Array, thought: Thought, seed: int) -> None:
    """Seat 0 learns to tell each rival's hand from decoys, dealt from the cards it cannot see."""
    passed, received = state.passed[0], state.passed[rules.seats - rules.pass_step]
    hidden = rules.pack & ~state.hand[0] & ~passed
    for rival in range(1, 0 if rules.pack_twice else rules.seats):
        hand, thought.choices = state.hand[rival], 0
        for _ in range(1 + _DECOYS):
            found = features.of_kept(rules, hand, rival, passed, received)
            policy.consider_kept(actor[0], found, thought)
            hand = state.hand[rival] & passed
            while count(hand) < rules.hand_size:
                seed += 1
                hand |= hidden & 1 << (scramble(seed) & 63)
        _draw(thought, 0)
        for place in range(thought.choices):
            thought.logit[place] = (place == 0) - exp(thought.logit[place])
        _backward(actor, thought)
    # In a search, only the seat that searches knows what it passed.
    for seat in range(rules.seats):
        state.passed[seat] *= below(2, scramble(seed + 1 + seat))


@inlined
def _accumulate(gradient: Array, row: int, change: lanes.Lanes) -> None:
    lanes.store(gradient, row, lanes.add(lanes.load(gradient, row), change))


@inner
def _backward(model: Array, thought: Thought) -> None:
    """Each logit of `thought` has been replaced by its gradient."""
    net, gradient, transposed = model
    bank = thought.bank
    for_context = lanes.filled(0.0)
    for place in range(thought.choices):
        slope = thought.logit[place]
        if abs(slope) < _FAINT:
            # A faint gradient is taken now and then, at full strength.
            if below(1000, scramble(int(slope * 1e12))) >= 1000 * abs(slope) / _FAINT - 0.5:
                continue
            slope = copysign(_FAINT, slope)
        hidden, second = lanes.load(thought.hidden, place), lanes.load(thought.second, place)
        _accumulate(gradient, bank + OUTPUT, lanes.scaled(second, slope))
        for_second = lanes.gated(lanes.scaled(lanes.load(net, bank + OUTPUT), slope), second)
        _accumulate(gradient, bank + BIAS, for_second)
        units = lanes.active(hidden)
        while units:
            unit = lowest(units)
            units &= units - 1
            change = lanes.scaled(for_second, thought.hidden[place, unit])
            _accumulate(gradient, bank + LAYER + unit, change)
        lanes.store(thought.second, place, for_second)
        for_hidden, units = lanes.filled(-_THRIFT * abs(slope)), lanes.active(second)
        while units:
            unit = lowest(units)
            units &= units - 1
            weights = lanes.load(transposed, bank // BANK * WIDTH + unit)
            for_hidden = lanes.add(for_hidden, lanes.scaled(weights, thought.second[place, unit]))
        for_hidden = lanes.gated(for_hidden, hidden)
        for_context = lanes.add(for_context, for_hidden)
        for slot in range(CHOICE_SLOTS):
            _accumulate(gradient, thought.rows[place, slot], for_hidden)
    for slot in range(0 if bank == FIRST_BANK + KEPT * BANK else CONTEXT_SLOTS):
        _accumulate(gradient, thought.context[slot], for_context)


@entry
def improve(model: Array, momentum: Array, power: Array, rate: float, steps: int) -> None:
    """A step of Adam, with one second moment for each row. A row not met in this batch rests."""
    net, gradient, transposed = model
    for row in range(len(net)):
        slope = lanes.load(gradient, row)
        square = lanes.total(lanes.times(slope, slope)) / WIDTH
        if not square:
            continue
        power[row] += (square - power[row]) * max(0.005, 1 / steps)
        mean = lanes.add(lanes.scaled(lanes.load(momentum, row), 0.8), lanes.scaled(slope, 0.2))
        # Adding a speck keeps an idle weight's momentum out of the slow, subnormal numbers.
        lanes.store(momentum, row, lanes.add(mean, lanes.filled(1e-20)))
        # The constant keeps a rare row from being thrown about by its few samples.
        change = lanes.scaled(mean, rate / (sqrt(power[row]) + 0.05))
        lanes.store(net, row, lanes.add(lanes.scaled(lanes.load(net, row), 1 - rate / 100), change))
        lanes.store(gradient, row, lanes.filled(0.0))
    for bank in range(FIRST_BANK, len(net), BANK):
        for unit in range(WIDTH):
            for other in range(WIDTH):
                transposed[bank // BANK * WIDTH + unit, other] = net[bank + LAYER + other, unit]
