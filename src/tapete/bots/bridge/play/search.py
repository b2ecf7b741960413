"""The cards that do best over sampled deals, each solved double-dummy."""

from random import Random

from tapete.bots.bridge.play import solver
from tapete.bots.bridge.play.sampling import sample
from tapete.bots.bridge.play.table import Table
from tapete.bots.strategy import out_of_time
from tapete.core.cards import Card, height
from tapete.games.bridge.view import tricks_won

# Making or beating the contract is worth this many other tricks.
_CONTRACT = 4


def best_cards(table: Table, legal: list[Card], count: int, random: Random) -> list[Card]:
    """All the cards that tie for best, so that leads and signals can choose among them."""
    if _all_equal(table, legal):
        return legal
    needed = table.contract.level + 6 if table.declaring else 8 - table.contract.level
    needed -= tricks_won(table.view, table.seat)
    worth = dict.fromkeys(legal, 0)
    for hands in sample(table, count, random):
        if out_of_time():
            break
        for card, taken in solver.solve(hands, table.trumps, table.trick, table.turn).items():
            if card in worth:
                worth[card] += taken + _CONTRACT * (taken >= needed)
    best = max(worth.values())
    return [card for card in legal if worth[card] == best]


def _all_equal(table: Table, legal: list[Card]) -> bool:
    """Whether these are one suit's cards with no live card between them."""
    suit = legal[0][1]
    live = table.against(suit) + table.holding(table.turn + 2, suit) + [p.card for p in table.trick]
    heights = [height(card) for card in legal]
    return all(card[1] == suit for card in legal) and not any(
        card[1] == suit and min(heights) < height(card) < max(heights) for card in live
    )
