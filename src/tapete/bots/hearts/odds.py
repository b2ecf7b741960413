"""What is likely to happen to the trick after one more card."""

from dataclasses import dataclass

from tapete.bots.hearts.memory import Memory
from tapete.core import tricks
from tapete.core.cards import Card, height

# How often a rival who could duck takes the trick all the same, to be rid of a high card.
_OVERTAKES = 0.25


@dataclass(frozen=True, slots=True)
class Outlook:
    chance_to_win: float
    # The trick's expected value if this seat does win it.
    cost: float
    # Who is winning it once the card is down.
    leader: int | None


def outlook(memory: Memory, card: Card) -> Outlook:
    view = memory.view
    trick = (*view.trick, tricks.Play(memory.seat, card))
    best = tricks.winning(trick)
    cost = sum(memory.value(play.card) for play in trick)
    cost += view.carried_points * memory.value("QS") / (25 if view.rules.scoring == "spot" else 13)
    if best is None or best.seat != memory.seat:
        return Outlook(0.0, cost, best.seat if best else None)
    seats = view.rules.seats
    later = [(memory.seat + step) % seats for step in range(1, seats - len(trick) + 1)]
    chance = _chance_not_overtaken(memory, card, later)
    if card[1] != "H" and cost <= 0:
        for other in memory.out[card[1]]:
            if height(other) > height(card) and not memory.value(other) > 0:
                held = sum(memory.chance_holds(seat, other) for seat in later)
                chance *= 1 - held * (1.0 if cost < 0 else _OVERTAKES / 2)
    return Outlook(chance, cost + _expected_gifts(memory, card, later), memory.seat)


def _chance_not_overtaken(memory: Memory, card: Card, later: list[int]) -> float:
    """Rivals duck when they can, so the card wins unless one holds only higher ones."""
    holders = memory.holders(card[1])
    waiting = sum(seat in holders for seat in later)
    if not waiting:
        return 1.0
    each = memory.in_hands() / len(holders)
    # can_duck[n] is the chance that exactly n of the waiting rivals hold a lower card.
    can_duck = [1.0] + [0.0] * waiting
    higher = 0
    for other in memory.out[card[1]]:
        if height(other) >= height(card):
            higher += 1
            continue
        for count in reversed(range(waiting)):
            moved = can_duck[count] * (waiting - count) * each
            can_duck[count] -= moved
            can_duck[count + 1] += moved
    return sum(
        chance * (1 - (waiting - count) * each) ** higher for count, chance in enumerate(can_duck)
    )


def _expected_gifts(memory: Memory, card: Card, later: list[int]) -> float:
    """The points that the remaining players would drop on a winning `card`."""
    view, suit = memory.view, card[1]
    may_discard = view.tricks_played > 0 or view.rules.first_trick_points
    hearts = memory.out["H"]
    heart = sum(map(memory.value, hearts)) / len(hearts) if hearts else 0.0
    costly = [spade for spade in memory.out["S"] if memory.value(spade)]
    total = 0.0
    for seat in later:
        void = memory.chance_void(seat, suit)
        if suit == "H":
            total += (1 - void) * heart
        elif may_discard:
            total += void * 0.75 * heart * (1 - memory.chance_void(seat, "H"))
        for spade in costly:
            falls = float(height(spade) < height(card)) if suit == "S" else void
            total += may_discard * falls * memory.chance_holds(seat, spade) * memory.value(spade)
    return total
