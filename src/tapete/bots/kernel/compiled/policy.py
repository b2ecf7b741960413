"""The learnt policy: a logit for each choice, from the rows that its features pick."""

from tapete.bots.kernel.compiled import context, features, lanes
from tapete.bots.kernel.compiled.features import Features
from tapete.bots.kernel.compiled.jit import inlined, inner, lowest
from tapete.bots.kernel.compiled.lanes import Lanes
from tapete.bots.kernel.compiled.layout import (
    BANK,
    BIAS,
    BIDDING,
    CHOICE_SLOTS,
    CONTEXT_SLOTS,
    FIRST_BANK,
    KEPT,
    LAYER,
    OUTPUT,
    SLOT,
    Array,
    Rules,
    State,
    Thought,
)


@inner
def consider(net: Array, rules: Rules, state: State, choices: int, thought: Thought) -> None:
    """Fills `thought` with the choices of a mask, lowest first, and their logits."""
    for suit in range(4):
        holding = features.holding(rules, state, suit)
        for slot in range(4):
            thought.context[4 * suit + slot] = (4 * suit + slot) * SLOT + holding[slot]
    deal = context.of_deal(rules, state)
    for slot in range(16, CONTEXT_SLOTS):
        thought.context[slot] = slot * SLOT + deal[slot - 16]
    shared = summed_context(net, thought)
    thought.bank, thought.choices = FIRST_BANK + features.question(state) * BANK, 0
    while choices:
        thought.choice[thought.choices] = choice = lowest(choices)
        choices &= choices - 1
        if state.phase == BIDDING:
            found = features.of_bid(rules, state, choice)
        else:
            found = features.of_card(rules, state, choice)
        judge(net, shared, found, thought)


@inner
def consider_kept(net: Array, found: Features, thought: Thought) -> None:
    """Adds a choice whose logit says how much likelier the pass has made a rival's hand."""
    thought.bank = FIRST_BANK + KEPT * BANK
    judge(net, lanes.filled(0.0), found, thought)


@inlined
def summed_context(net: Array, thought: Thought) -> Lanes:
    total = lanes.load(net, thought.context[0])
    for slot in range(1, CONTEXT_SLOTS):
        total = lanes.add(total, lanes.load(net, thought.context[slot]))
    return total


@inlined
def judge(net: Array, hidden: Lanes, found: Features, thought: Thought) -> None:
    """Adds one choice's logit to `thought`. Most hidden units are zero, and are skipped."""
    bank, place = thought.bank, thought.choices
    for slot in range(CHOICE_SLOTS):
        thought.rows[place, slot] = row = bank + slot * SLOT + found[slot]
        hidden = lanes.add(hidden, lanes.load(net, row))
    lanes.store(thought.hidden, place, hidden)
    second, units = lanes.load(net, bank + BIAS), lanes.active(hidden)
    while units:
        unit = lowest(units)
        units &= units - 1
        weights = lanes.load(net, bank + LAYER + unit)
        second = lanes.add(second, lanes.scaled(weights, thought.hidden[place, unit]))
    second = lanes.gated(second, second)
    lanes.store(thought.second, place, second)
    thought.logit[place] = lanes.total(lanes.times(second, lanes.load(net, bank + OUTPUT)))
    thought.choices = place + 1
