"""The proposal: a quick guess at how likely a hand is, by which the unseen cards are dealt.

Dealt evenly, few worlds would explain the rivals' play. For each holder and suit,
the guess is a sum of terms: one for each unseen card held, and for their number, their lowest and
their highest. Weights allow for it, so a poor guess costs time and biases nothing.
"""

from math import exp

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
from tapete.bots.kernel.compiled.layout import SUIT, Array, Evidence

# Where a holder's terms start, after those of the cards. Each kind has 16 for each suit.
_LENGTH, _LOWEST, _HIGHEST = 64, 128, 192
_SWEEPS = 3
_EPOCHS = 4
_RATE = 0.03


@inlined
def _shape_terms(hand: int, start: int) -> tuple[int, int, int]:
    """The terms of the suit whose cards are numbered from `start`."""
    cards = hand >> start & SUIT
    return (
        _LENGTH + start + count(cards),
        _LOWEST + start + lowest(cards | SUIT + 1),
        _HIGHEST + start + highest(cards) + 1,
    )


@inlined
def _shape(proposal: Array, holder: int, hand: int, start: int) -> float:
    length, low, high = _shape_terms(hand, start)
    total: float = proposal[holder, length] + proposal[holder, low] + proposal[holder, high]
    return total


@inner
def guess(proposal: Array, holder: int, hand: int) -> float:
    """The logarithm of the hand's likelihood, but for a constant."""
    total = 0.0
    for start in range(0, 64, 16):
        total += _shape(proposal, holder, hand, start)
    while hand:
        total += proposal[holder, lowest(hand)]
        hand &= hand - 1
    return total


@entry
def fit(proposal: Array, samples: Array) -> None:
    """Brings the guesses nearer to the samples' likelihoods, by least squares."""
    for holder in range(len(proposal)):
        for epoch in range(1, _EPOCHS + 1):
            # The constant is kept out of the terms, or one that no sample has met would stand out.
            constant = 0.0
            for sample in samples:
                constant += _error(proposal, holder, sample) / len(samples)
            for sample in samples:
                change = _RATE / epoch * (_error(proposal, holder, sample) - constant)
                _add(proposal, holder, sample.hand[holder], change)


@inlined
def _error(proposal: Array, holder: int, sample: Array) -> float:
    error: float = sample.likelihood[holder] - guess(proposal, holder, sample.hand[holder])
    return error


@inlined
def _add(proposal: Array, holder: int, hand: int, change: float) -> None:
    for start in range(0, 64, 16):
        for term in _shape_terms(hand, start):
            proposal[holder, term] += change
    while hand:
        proposal[holder, lowest(hand)] += change
        hand &= hand - 1


@inner
def mix(evidence: Evidence, hands: Array, seed: int) -> None:
    """Rearranges `evidence.cards` by Metropolis's rule, and leaves each holder's in `hands`.

    Each step swaps two cards or rotates three, as three voids can allow a rotation and no swap.
    """
    cards, allowed, places = evidence.cards, evidence.allowed, len(evidence.cards)
    for holder in range(len(hands)):
        hands[holder] = 0
    for place in range(places):
        hands[evidence.holders[place]] ^= 1 << cards[place]
    for step in range(_SWEEPS * places):
        chance = scramble(seed + step)
        place, other = below(places, chance), below(places, chance >> 30)
        chance = scramble(chance)
        third = below(places, chance) if step & 3 == 3 else other
        last = cards[third] if place != third != other else cards[place]
        fits = allowed[place] >> cards[other] & allowed[other] >> last & 1
        if place != third != other:
            fits &= allowed[third] >> cards[place]
        else:
            third = other
        if fits and evidence.holders[place] != evidence.holders[other]:
            gain = _swap(evidence, hands, place, other) + _swap(evidence, hands, other, third)
            if gain < 0 and exp(gain) < (chance >> 30) / 2.0**33:
                _swap(evidence, hands, other, third)
                _swap(evidence, hands, place, other)


@inlined
def _swap(evidence: Evidence, hands: Array, place: int, other: int) -> float:
    """Gives what the guess gains by it."""
    cards, gain = evidence.cards, 0.0
    if place != other:
        for holder in (evidence.holders[place], evidence.holders[other]):
            gain += _toggle(evidence.proposal, hands, holder, cards[place])
            gain += _toggle(evidence.proposal, hands, holder, cards[other])
        cards[place], cards[other] = cards[other], cards[place]
    return gain


@inlined
def _toggle(proposal: Array, hands: Array, holder: int, card: int) -> float:
    """With two packs, a card that is held twice counts as not held. It is only a guess."""
    before = hands[holder]
    hands[holder] = after = before ^ 1 << card
    gain: float = proposal[holder, card] * (2 * (after >> card & 1) - 1)
    return (
        gain
        + _shape(proposal, holder, after, card & 48)
        - _shape(proposal, holder, before, card & 48)
    )
