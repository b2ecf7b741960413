"""A sound regular: weighs this trick's cost against the danger left in the hand."""

from collections.abc import Sequence

from tapete.bots.hearts import danger, moon
from tapete.bots.hearts.memory import Memory, remember
from tapete.bots.hearts.odds import Outlook, outlook
from tapete.bots.hearts.passing import choose_pass
from tapete.core import tricks
from tapete.core.cards import SUITS, Card, height, of_suit, without
from tapete.core.moves import Move
from tapete.core.snapshot import Seen
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import QUEEN
from tapete.games.hearts.view import HeartsView

# More than any one trick can cost: losing the match outweighs the deal.
_LOSING_THE_MATCH = 12.0


def choose(seen: Seen[HeartsView], seed: int) -> Move:
    offer = seen.offers[0]
    if offer.verb == "pass":
        return Move("pass", choose_pass(remember(seen)))
    if len(offer.choices) == 1:
        return Move("play", offer.choices)
    memory = remember(seen)
    card = moon.shooting_card(memory, offer.choices) or _cheapest(memory, offer.choices)
    return Move("play", (card,))


def _cheapest(memory: Memory, legal: Sequence[Card]) -> Card:
    hand, threat = memory.view.hand, moon.threat(memory)
    has_queen = QUEEN in hand
    before = {
        suit: danger.suit_danger(memory, suit, of_suit(hand, suit), has_queen)
        for suit in SUITS
        if of_suit(legal, suit)
    }

    def cost(card: Card) -> tuple[float, int]:
        suit, ahead = card[1], outlook(memory, card)
        kept = without(of_suit(hand, suit), [card])
        total = danger.suit_danger(memory, suit, kept, has_queen) - before[suit]
        total += ahead.chance_to_win * (ahead.cost + _lead_cost(memory, card))
        total += _gift_cost(memory, card, ahead)
        if memory.view.rules.seats == 2 and not memory.view.trick:
            # Head to head, a trick that is lost on the lead costs the rival all that is in it.
            total -= (1 - ahead.chance_to_win) * ahead.cost
        if not memory.view.trick:
            total -= _flush_gain(memory, card)
        if threat:
            total -= moon.stopping_gain(memory, threat, card, ahead)
        # Between equals, spend the higher card.
        return round(total, 6), -height(card)

    return min(legal, key=cost)


def _lead_cost(memory: Memory, card: Card) -> float:
    """Having the lead costs more late in the deal, with no low card to get out with."""
    kept = without(memory.view.hand, [card])
    if not kept:
        return 0.0
    at_stake = sum(max(0.0, memory.value(c)) for c in (*memory.out["H"], *memory.out["S"], *kept))
    stuck = min(_share_beaten(memory, other) for other in kept)
    return min(1.0, at_stake / 10) * danger.WEIGHTS.lead + (
        danger.WEIGHTS.stuck * stuck**2 * at_stake / 5
    )


def _share_beaten(memory: Memory, card: Card) -> float:
    out = memory.out[card[1]]
    return sum(height(other) < height(card) for other in out) / len(out) if out else 1.0


def _flush_gain(memory: Memory, card: Card) -> float:
    """Low spades flush the queen, and use up the guards of whoever holds her."""
    if card[1] != "S" or height(card) >= height(QUEEN):
        return 0.0
    exposed = any(height(spade) >= height(QUEEN) for spade in of_suit(memory.view.hand, "S"))
    return danger.WEIGHTS.flush * (QUEEN in memory.out["S"] and not exposed)


def _gift_cost(memory: Memory, card: Card, ahead: Outlook) -> float:
    """Points on a rival's trick: aim them at the leader, and do not end a match while losing."""
    view, value = memory.view, memory.value(card)
    if ahead.leader is None or ahead.leader == memory.seat or not value:
        return 0.0
    totals = [score + seat.points for score, seat in zip(view.scores, view.seats, strict=True)]
    values = scoring.values(view.rules)
    before = totals[ahead.leader] + scoring.points(values, (play.card for play in view.trick))
    losing = totals[memory.seat] > min(totals)
    if losing and max(*totals, before) < view.rules.target <= before + values[card]:
        return _LOSING_THE_MATCH
    rivals = [total for seat, total in enumerate(totals) if seat != memory.seat]
    aimed = 1.5 if totals[ahead.leader] == min(rivals) else 1.0
    # Dropping the queen under a higher spade is safe now; a later chance may not come.
    sure = 3.0 if card[1] == "S" == tricks.suit_led(view.trick) else 1.0
    # Head to head, a point given is worth as much as a point dodged.
    spite = 1.0 if len(totals) == 2 else danger.WEIGHTS.spite * aimed * sure
    return -spite * value
