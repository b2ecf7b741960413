"""Shooting the moon, and stopping it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.bots.hearts.memory import Memory
from tapete.bots.hearts.odds import Outlook
from tapete.core import tricks
from tapete.core.cards import SUITS, Card, height, of_suit
from tapete.games.hearts import scoring

# What a rival's moon costs, against the average of an ordinary deal, in hearts.
_MOON_COST = 19.0


@dataclass(frozen=True, slots=True)
class Threat:
    """A rival with every point so far, and how many hearts it is worth paying to stop them."""

    seat: int
    price: float


def threat(memory: Memory) -> Threat | None:
    view = memory.view
    takers = [seat for seat, cards in enumerate(memory.penalties) if cards]
    if view.rules.moon == "off" or len(takers) != 1 or takers[0] == memory.seat:
        return None
    seat = takers[0]
    on_table = [play.card for play in view.trick if memory.value(play.card) > 0]
    cards = memory.penalties[seat] + on_table
    share = sum(1 if card[1] == "H" else 2 for card in cards) / (15 * view.rules.packs)
    # Someone who has points and leads hearts, or leads high, is not trying to lose tricks.
    if view.trick and view.trick[0].seat == seat:
        lead = view.trick[0].card
        best = tricks.winning(view.trick)
        eager = height(lead) >= 11 or (lead[1] == "H" and best is not None and best.seat == seat)
        share += 0.3 * eager
    return Threat(seat, _MOON_COST * min(1.0, share) ** 2)


def stopping_gain(memory: Memory, danger: Threat, card: Card, outlook: Outlook) -> float:
    """What a card does against a moon: taking a point, giving one elsewhere, keeping a stopper."""
    has_points = any(memory.value(play.card) > 0 for play in memory.view.trick)
    has_points = has_points or memory.value(card) > 0
    if outlook.leader == memory.seat and has_points:
        return danger.price * outlook.chance_to_win
    still_to_play = all(play.seat != danger.seat for play in memory.view.trick)
    if outlook.leader not in (danger.seat, memory.seat) and has_points:
        return danger.price * (0.5 if still_to_play else 1.0)
    hearts = sorted(of_suit(memory.view.hand, "H"), key=height, reverse=True)
    if card in hearts:
        above = sum(height(other) > height(hearts[0]) for other in memory.out["H"])
        if above < len(hearts) and (card == hearts[0] or above == len(hearts) - 1):
            return -0.6 * danger.price
    return 0.0


def shooting_card(memory: Memory, legal: Sequence[Card]) -> Card | None:
    """The card that goes for the moon, if the hand is strong enough to try."""
    if not _can_shoot(memory):
        return None
    trick = memory.view.trick
    if not trick:
        winners = [card for card in legal if not _higher_out(memory, card)]
        if _losers(memory) and not any(memory.penalties):
            return None
        return max(winners, key=lambda card: (card[1] != "H", height(card)), default=None)
    if legal[0][1] == tricks.suit_led(trick):
        return max(legal, key=height)
    clean = [card for card in legal if memory.value(card) <= 0]
    return max(clean, key=lambda card: _higher_out(memory, card), default=None)


def _can_shoot(memory: Memory) -> bool:
    rules = memory.view.rules
    others = any(cards for seat, cards in enumerate(memory.penalties) if seat != memory.seat)
    if rules.moon == "off" or rules.packs > 1 or rules.moon_needs_bonus or others:
        return False
    # With most of the points already taken, a failed try costs little more.
    taken = scoring.points(scoring.penalties(rules), memory.penalties[memory.seat])
    return _losers(memory) <= (1 if taken > scoring.whole_penalty(rules) / 2 else 0)


def _losers(memory: Memory) -> int:
    """Tricks lost when each suit is led from the top, against a fairly even split."""
    losers = 0
    for suit in SUITS:
        out = memory.out[suit]
        longest = -(-len(out) // max(1, len(memory.holders(suit)))) + (len(out) > 1)
        mine = sorted(of_suit(memory.view.hand, suit), key=height, reverse=True)
        losers += sum(_higher_out(memory, card) > 0 for card in mine[: min(longest, len(out))])
    return losers


def _higher_out(memory: Memory, card: Card) -> int:
    return sum(height(other) > height(card) for other in memory.out[card[1]])
