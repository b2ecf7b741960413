"""The different cards that a hand can play, and what is thought of each before any solving."""

from dataclasses import dataclass, field
from random import Random
from statistics import fmean

import numpy as np

from tapete.bots.bridge.play import bits, conventions, instinct
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.partners_suit import suits_to_lead
from tapete.bots.bridge.play.scene import Scene
from tapete.core.cards import SUITS, Card
from tapete.games.bridge.view import tricks_won

# In IMPs: a trick that instinct expects to lose, a card that partner can read, a lead that is
# frowned on, and each rank above the eight of a card that is thrown.
_A_TRICK, _STANDARD, _FROWN, _WASTE = 2.5, 0.25, 1.0, 0.08
# In tricks. Instinct sees one suit and no entries, so it may not condemn a safety play outright.
_WORST_HUNCH = 0.4


@dataclass(slots=True)
class Option:
    """A run of equal cards, and the one of them that would be played."""

    card: int
    equals: list[int]
    hunch: float
    # Whether it is one of enough winners to beat the contract at once.
    cashes: bool
    # False for an opening lead that partner could not read, or that is not the suit they asked for.
    allowed: bool
    # What the side takes from here in each deal, for as long as the card was in the running.
    tricks: list[int] = field(default_factory=list)
    # What those tricks are worth, in each deal.
    values: list[float] = field(default_factory=list)


def options(context: PlayContext, legal: list[Card], random: Random) -> list[Option]:
    costs = _costs(context, legal)
    found, cashing, least = [], bits.packed(_setting_tricks(context, legal)), min(costs.values())
    asked = suits_to_lead(context) or SUITS
    for suit, scene in enumerate(context.scenes):
        if not (holding := bits.holding(bits.packed(legal), suit)):
            continue
        runs = conventions.equals(scene, holding)
        readable = conventions.opening_leads(scene, holding) if scene.is_opening_lead else None
        for run, proper in zip(runs, conventions.proper(scene, holding), strict=True):
            pick, cards = random.choice(proper), [16 * suit + height for height in run]
            cost = min(fmean(costs[card] for card in cards) - least, _WORST_HUNCH)
            hunch = _manners(scene, holding, run) - _A_TRICK * cost
            cashes = bool(cashing >> cards[0] & 1)
            allowed = readable is None or (pick in readable and SUITS[suit] in asked) or cashes
            found.append(Option(16 * suit + pick, cards, hunch, cashes, allowed))
    return found


def _manners(scene: Scene, holding: int, run: list[int]) -> float:
    """Between cards that do equally well, play as a partner expects, and waste no honour."""
    if conventions.is_frowned_on(scene, holding):
        return -_FROWN
    may_waste = scene.place and (scene.declaring or not scene.is_led)
    waste = _WASTE * max(0, run[-1] - 8) if may_waste else 0
    return _STANDARD * (conventions.expected(scene, holding) in run) - waste


def _costs(context: PlayContext, legal: list[Card]) -> dict[int, float]:
    hand, cards = bits.packed(context.view.hand), list(map(bits.number, legal))
    by_suit = {
        suit: instinct.costs(context.scenes[suit], np.array([bits.holding(hand, suit)]))[0].tolist()
        for suit in {card // 16 for card in cards}
    }
    return {card: by_suit[card // 16][card % 16] for card in cards}


def _setting_tricks(context: PlayContext, legal: list[Card]) -> list[Card]:
    """A defender's winners, if they are enough to beat the contract at once."""
    needed = 8 - context.contract.level - tricks_won(context.view, context.seat)
    if context.declaring or needed < 1 or (context.trick and needed > 1):
        return []
    winners = []
    for card in filter(context.is_master, legal):
        scene = context.scenes[SUITS.index(card[1])]
        all_follow = scene.dummy and scene.rounds < 2 and min(scene.left, scene.right) >= 0
        stands = scene.no_trumps or scene.is_trumps or all_follow
        if stands and bits.number(card) % 16 > scene.to_beat and not scene.partner_wins:
            winners.append(card)
    return winners if len(winners) >= needed else []
