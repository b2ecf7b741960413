"""How many points a holding is likely to cost before the deal ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from tapete.bots.hearts.memory import Memory
from tapete.core.cards import Card, height


@dataclass(frozen=True, slots=True)
class Weights:
    """The club player's judgement, in hearts. Tuned by paired self-play."""

    # A card is an even risk with this many lower ones out, plus `guard` per lower card held.
    safe_below: float = 5.0
    guard: float = 2.5
    softness: float = 2.7
    # What winning a later trick costs: in hearts, in other suits, and per costly spade still out.
    heart_trick: float = 2.1
    plain_trick: float = 2.0
    spade_risk: float = 0.09
    # The chance of eating one's own queen, or of catching her, and how each guard shrinks it.
    own_queen: float = 0.62
    catcher: float = 0.27
    per_guard: float = 0.66
    # The worth of a void, how it fades with length, and its extra worth with the queen in hand.
    void: float = 0.47
    per_card: float = 0.55
    queen_void: float = 1.85
    # The cost of having the lead, and of having it late with no low card to get out with.
    lead: float = 0.14
    stuck: float = 1.9
    # The worth of leading a low spade at the queen, and of handing a point to someone else.
    flush: float = 1.0
    spite: float = 0.1


WEIGHTS = Weights()


def chance_wins_later(memory: Memory, card: Card, guards: int) -> float:
    """The chance that a card, with `guards` lower ones to play first, ends up winning a trick."""
    out = memory.out[card[1]]
    crowd = (memory.view.rules.seats - 1) / 3 / memory.in_hands()
    lower = sum(height(other) < height(card) for other in out)
    if lower == 0:
        return 0.0
    margin = lower / crowd - WEIGHTS.safe_below - WEIGHTS.guard * guards
    # With few higher cards left, one of them is less likely to cover it.
    margin += 2.0 * (lower / len(out)) ** 3
    return 1 / (1 + exp(-margin / WEIGHTS.softness))


def suit_danger(memory: Memory, suit: str, holding: Sequence[Card], has_queen: bool) -> float:
    """The expected cost of one suit's cards, less the worth of being short in it."""
    out = memory.out[suit]
    cards = sorted(holding, key=height)
    hearts_out = min(1.0, sum(map(memory.value, memory.out["H"])) / 6)
    spades_out = sum(map(memory.value, memory.out["S"]))
    trick = WEIGHTS.heart_trick if suit == "H" else WEIGHTS.plain_trick * hearts_out
    trick += WEIGHTS.spade_risk * spades_out * (suit != "S")
    total = 0.0
    for guards, card in enumerate(cards):
        total += trick * chance_wins_later(memory, card, guards)
        if suit != "H":
            total += _honour_danger(memory, card, cards)
    if out:
        shortness = WEIGHTS.void * hearts_out + WEIGHTS.queen_void * (has_queen and suit != "S")
        total -= shortness * WEIGHTS.per_card ** len(cards)
    return total


def _honour_danger(memory: Memory, card: Card, holding: Sequence[Card]) -> float:
    """The cost of holding a valued card, or one high enough to catch it. A bonus is a gain."""
    below = [other for other in memory.out[card[1]] if height(other) < height(card)]
    value, caught = memory.value(card), sum(map(memory.value, below))
    if value < 0 or caught < 0:
        higher = len(memory.out[card[1]]) - len(below)
        kept = min(0.75, 0.3 + 0.15 * (len(holding) - 1 - higher)) if higher else 0.85
        return value * max(0.1, kept) + caught * (0.12 if higher else 0.22)
    if not value and not caught:
        return 0.0
    guards = sum(height(other) < 12 for other in holding) + (len(holding) - 1) / 4
    exposed: float = WEIGHTS.per_guard**guards
    own = value * WEIGHTS.own_queen * (1.0 if memory.out[card[1]] else 0.2)
    return (own + caught * WEIGHTS.catcher) * exposed
