"""Deals of the unseen cards that fit the play and, as far as they can, the auction."""

from random import Random

from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.explain import reading
from tapete.bots.bridge.play.table import Table
from tapete.core.cards import Card

_TRIES_PER_SAMPLE = 60

Hands = list[list[Card]]


def sample(table: Table, count: int, random: Random) -> list[Hands]:
    """The best fits among a fixed number of tries, so an auction off the system never fails it."""
    view = table.view
    pictures = reading(view).position.pictures
    next_caller = view.dealer + len(view.calls)
    hidden = [seat for seat in range(4) if seat not in table.hands]
    found: list[tuple[int, int, Hands]] = []
    perfect = 0
    for attempt in range(count * _TRIES_PER_SAMPLE):
        hands = _deal(table, hidden, random)
        misfit = sum(
            pictures[(seat - next_caller) % 4].misfit(Hand(hands[seat] + table.played[seat]))
            for seat in hidden
        )
        found.append((misfit, attempt, hands))
        perfect += misfit == 0
        if perfect == count:
            break
    return [hands for _, _, hands in sorted(found)[:count]]


def _deal(table: Table, hidden: list[int], random: Random) -> Hands:
    hands = [list(table.hands.get(seat, ())) for seat in range(4)]
    cards = random.sample(table.unseen, len(table.unseen))
    # Voids are only shown once dummy is down, when at most two hands are hidden. So giving
    # out first the cards that only one of them can hold always leaves a legal deal.
    free: list[Card] = []
    for card in cards:
        holders = [seat for seat in hidden if card[1] not in table.voids[seat]]
        (hands[holders[0]] if len(holders) == 1 else free).append(card)
    for seat in hidden:
        wanted = table.view.cards_held[seat] - len(hands[seat])
        hands[seat], free = hands[seat] + free[:wanted], free[wanted:]
    return hands
