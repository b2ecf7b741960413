"""Setting up positions, and playing at random."""

from random import Random

import pytest

import tapete
from tapete.core.cards import PACK, without

# Moves that end a deal early, and so would keep random play from getting far.
CUT_SHORT = ("stand", "claim")


def pack_of(*hands, pack=PACK, size=None):
    """A stacked pack. Hands shorter than `size` are filled from the cards that nobody was given."""
    hands = [hand.split() for hand in hands]
    rest = list(without(pack, [card for hand in hands for card in hand]))
    for hand in hands:
        while len(hand) < (size or 0):
            hand.append(rest.pop())
    return [card for hand in hands for card in hand] + rest


def play_all(match, verb, arguments):
    """Each argument in turn, by whoever must act."""
    for argument in arguments.replace("/", " ").split():
        match.play(match.waiting[0], f"{verb} {argument}")
    return match


def refusal(match, seat, move, kind=tapete.IllegalMove):
    """The code with which a move is refused. The refusal must change nothing."""
    before = match.record()
    with pytest.raises(kind) as caught:
        match.play(seat, move)
    assert match.record() == before
    assert str(caught.value)
    return caught.value.code


def random_step(match, random: Random):
    """Mostly a move that is wanted; now and then one that is only allowed."""
    seats = match.waiting
    if not seats and random.random() < 0.7:
        return match.timeout()
    optional = not seats or random.random() < 0.1
    seat = random.randrange(match.seats) if optional else random.choice(seats)
    offers = match.seen_by(seat).offers
    if not optional:
        offers = [offer for offer in offers if offer.race != "enters"]
    if offers:
        # A decision first, so that a verb with many forms does not drown the others.
        weights = [0.05 if offer.verb in CUT_SHORT else 1 for offer in offers]
        (offer,) = random.choices(offers, weights)
        match.play(seat, str(random.choice(list(offer.moves()))))
    return None


def finish(match, bots):
    while not match.over:
        if match.waiting:
            seat = match.waiting[0]
            match.play(seat, bots[seat].choose(match.seen_by(seat)))
        else:
            match.timeout()
    return match
