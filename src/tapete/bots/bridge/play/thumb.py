"""Rules of thumb, and standard signals: high encourages on partner's lead and in a discard."""

from tapete.bots.bridge.play.leads import lead
from tapete.bots.bridge.play.table import Table
from tapete.core import tricks
from tapete.core.cards import Card, height

_HIGHEST_SPOT = 9


def choose(table: Table, allowed: list[Card]) -> Card:
    """The natural card among those allowed: all the legal ones, or the solver's equals."""
    if not table.trick:
        return lead(table, allowed)
    cards = sorted(allowed, key=height)
    best = tricks.leading(table.trick, table.trumps)
    winners = [card for card in cards if tricks.beats(card, best.card, table.trumps)]
    if cards[0][1] == table.trick[0].card[1]:
        return _follow(table, cards, winners, best)
    partner_wins = best.seat % 2 == table.turn % 2 and (
        len(table.trick) == 3 or table.is_master(best.card)
    )
    return winners[0] if winners and not partner_wins else _discard(table, cards)


def _follow(table: Table, cards: list[Card], winners: list[Card], best: tricks.Play) -> Card:
    position, suit = len(table.trick), cards[0][1]
    partner_leads = best.seat % 2 == table.turn % 2
    if winners and position == 1:
        # Second hand low, but cover an honour, and take a sure trick that might be ruffed later.
        if height(best.card) >= 11 or (
            table.trumps and not table.declaring and table.is_master(winners[-1])
        ):
            return winners[0] if height(best.card) >= 11 else _lowest_equal(table, winners)
    elif winners and position == 2:
        behind = (
            table.holding(table.turn + 1, suit)
            if (table.turn + 1) % 4 in table.hands
            else table.against(suit)
        )
        enough = [c for c in winners if all(height(c) > height(other) for other in behind)]
        held = all(height(best.card) > height(other) for other in behind)
        if not (partner_leads and (held or height(best.card) >= 11)):
            return enough[0] if enough else _lowest_equal(table, winners)
    elif winners and not partner_leads:
        return winners[0]
    if position == 2 and not table.declaring and suit != table.trumps and _likes(table, suit):
        return _high_spot(cards)
    return cards[0]


def _lowest_equal(table: Table, cards: list[Card]) -> Card:
    """Of the highest card and those that touch it, the lowest."""
    top = height(cards[-1])
    below = [height(other) for other in table.against(cards[-1][1]) if height(other) < top]
    return next(card for card in cards if height(card) > max(below, default=0))


def _likes(table: Table, suit: str) -> bool:
    holding = table.holding(table.turn, suit)
    first_round = not any(card[1] == suit for card in table.played[table.turn])
    can_ruff = table.trumps and len(holding) == 2 and table.holding(table.turn, table.trumps)
    return first_round and (height(holding[0]) >= 12 or bool(can_ruff))


def _high_spot(cards: list[Card]) -> Card:
    return next((card for card in reversed(cards) if height(card) <= _HIGHEST_SPOT), cards[0])


def _discard(table: Table, cards: list[Card]) -> Card:
    def cost(card: Card) -> tuple[bool, bool, bool, int]:
        holding = table.holding(table.turn, card[1])
        above = sum(height(other) > height(holding[0]) for other in table.against(card[1]))
        unguards = height(holding[0]) >= 11 and len(holding) <= above + 1
        weak = height(holding[0]) < 12
        return (
            card[1] == table.trumps,
            table.is_master(card),
            unguards,
            height(card) - len(holding) - 3 * weak,
        )

    card = min(cards, key=cost)
    holding = table.holding(table.turn, card[1])
    if (
        not table.declaring
        and card[1] != table.trumps
        and len(holding) > 3
        and _likes(table, card[1])
    ):
        return _high_spot([other for other in cards if other[1] == card[1]])
    return card
