"""The records that the kernel works on.

A card is 16 times its suit plus its rank, and a set of cards is a mask of those bits. With two
packs, a second mask has the cards that are there twice.
"""

from typing import Any, NamedTuple

import numpy as np

# Numba types these from the values that it is given.
Rules = Any
State = Any
Activations = Any
Array = Any

SUIT = 0x1FFF
SPADES, HEARTS, DIAMONDS, CLUBS = (SUIT << 16 * suit for suit in range(4))
EVERY_CARD = SPADES | HEARTS | DIAMONDS | CLUBS
QUEEN = 1 << 10
PASS_SIZE = 3
MOST_SEATS = 10
MOST_CHOICES = 17

PASSING, BIDDING, PLAYING, OVER = range(4)
MOON_OFF, MOON_OLD, MOON_NEW = range(3)


def _record(numbers: str, *arrays: tuple[str, type, Any]) -> np.dtype[np.void]:
    return np.dtype([*arrays, *((name, np.int64) for name in numbers.split())], align=True)


RULES = _record(
    # The deal. Whoever is `pass_step` seats on gets the pass. Undealt cards are a `kitty`, or dead.
    "seats hand_size pack pack_twice kitty pass_step bidding first club_opening"
    # Masks. `guarded` cards are not led until one of the `breakers` is played, unless all the
    # hand's others are `excused`. `barred` cards stay off the first trick.
    " trumps guarded breakers excused barred"
    # Hearts. A `singular` card is never the equal of its neighbour in rank.
    " scoring whole_penalty bonus bonus_value moon moon_bonuses singular"
    # Spades.
    " exact",
    ("penalty", np.int8, 64),
    # By side: the bags carried, and the points that one more is expected to cost. The networks
    # play to that cost, which is no part of a score.
    ("bags", np.int64, 2),
    ("bag_cost", np.int64, 2),
)

STATE = _record(
    # `made` counts the cards passed, the bids, or the cards in the trick.
    "phase turn made tricks_left broken"
    # The cards not yet played, and the trick: its suit, its uncancelled cards and its leader.
    " left left_twice led trick leader"
    # What the next trick's winner takes; who took the kitty; a mask of the seats with penalties.
    " pot pot_bonuses pot_queens kitty_taker takers",
    # After the seats' hands come the undealt cards.
    ("hand", np.int64, MOST_SEATS + 1),
    ("twice", np.int64, MOST_SEATS + 1),
    # The cards that each seat remembers passing.
    ("passed", np.int64, MOST_SEATS),
    # By suit, a mask of the seats that have failed to follow it.
    ("void", np.int16, 4),
    ("points", np.int16, MOST_SEATS),
    ("bonuses", np.int8, MOST_SEATS),
    ("queens", np.int8, MOST_SEATS),
    ("tricks", np.int8, MOST_SEATS),
    ("bids", np.int8, 4),
    ("gifts", np.int8, (MOST_SEATS, PASS_SIZE)),
    ("played_by", np.int8, 64),
    # What each seat has shown: a low spade led, its leads of a suit's top two cards, and one
    # more than the suit of its first discard.
    ("flushed", np.int8, MOST_SEATS),
    ("high_leads", np.int8, MOST_SEATS),
    ("first_discard", np.int8, MOST_SEATS),
)

# Raise this with any change to what a network is told. Weights for another version are refused.
FEATURES = 2

# A network is a table of rows. A feature is a number under `SLOT`, which picks one row of its slot.
# The slots of the context come first. Then each kind of question has a bank: the slots of a
# choice, a square layer, its bias, and the output's weights.
WIDTH = 64
SLOT = 250
CONTEXT_SLOTS = 32
CHOICE_SLOTS = 12
OPENING, LEADING, FOLLOWING, DISCARDING, KEPT = range(5)
LAYER = CHOICE_SLOTS * SLOT
BIAS = LAYER + WIDTH
OUTPUT = BIAS + 1
BANK = OUTPUT + 1
FIRST_BANK = CONTEXT_SLOTS * SLOT
ROWS = FIRST_BANK + (KEPT + 1) * BANK

# What the network computed for one decision. Training reads it back.
ACTIVATIONS = _record(
    "bank choices",
    ("hidden", np.float32, (MOST_CHOICES, WIDTH)),
    ("second", np.float32, (MOST_CHOICES, WIDTH)),
    ("logit", np.float32, MOST_CHOICES),
    ("choice", np.int32, MOST_CHOICES),
    ("context", np.int32, CONTEXT_SLOTS),
    ("rows", np.int32, (MOST_CHOICES, CHOICE_SLOTS)),
)

# How well one world explains the rivals. By holder: its unseen cards, the logarithm of its
# likelihood, and the chance of its plays if it is a sound player, and if it is a careless one.
SAMPLE = _record(
    "",
    ("hand", np.int64, MOST_SEATS + 1),
    ("likelihood", np.float64, MOST_SEATS + 1),
    ("if_sound", np.float64, MOST_SEATS),
    ("if_careless", np.float64, MOST_SEATS),
)
PROPOSAL_TERMS = 256


class Evidence(NamedTuple):
    seat: int
    # One state: the deal once the pass is over, with only the cards whose place is known.
    start: Array
    # The bids and the cards since then, and the mask of the cards that the seat was passed.
    history: Array
    received: int
    # For each unknown place: whose it is, a mask of what it may hold, and what it holds just now.
    holders: Array
    allowed: Array
    cards: Array
    # For each holder, the terms of `proposal.py`.
    proposal: Array


class Trust(NamedTuple):
    """How far rivals are taken to play as the policy does. None of them quite does."""

    # What scales the logits of a sound player, and of a careless one. Each rival may be either.
    sound: float
    careless: float
    # The share of choices that are made at random.
    whims: float
    # The powers to which the likelihoods are raised.
    plays: float
    passes: float
    # A bid says more than a card. This scales its logits, and its likelihood counts in full.
    bids: float
