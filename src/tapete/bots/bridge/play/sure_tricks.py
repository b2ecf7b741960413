"""A plain way to take every trick that is left, however the other cards lie.

Each trick is won with a top card, or ruffed too high to be overruffed. The other cards of a suit
are taken to lie in one hand, which follows with its lowest.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tapete.bots.bridge.play import bits
from tapete.bots.bridge.play.context import PlayContext
from tapete.core.cards import PACK, Card

# A line that takes more positions than this to find is not plain.
_POSITIONS = 200


class _Ending(NamedTuple):
    """The hand on lead, the hand opposite if the same seat plays it, and everyone else's cards."""

    leader: int
    opposite: int
    out: int


def first_trick(context: PlayContext) -> tuple[Card, ...] | None:
    """The leading side's cards in this trick, if the side has such a line from the trick's start.

    A defender counts on their own hand alone, since partner may have to overtake.
    """
    leader = (context.turn - len(context.trick)) % 4
    seats = [leader, (leader + 2) % 4][: 1 + (leader % 2 == context.contract.declarer % 2)]
    if not context.hands.keys() >= set(seats):
        return None
    held = [
        bits.packed([*context.hands[seat], *(p.card for p in context.trick if p.seat == seat)])
        for seat in seats
    ]
    gone = bits.packed(play.card for play in context.plays[: 4 * len(context.view.trick_winners)])
    ending = _Ending(held[0], sum(held[1:]), bits.packed(PACK) - gone - sum(held))
    cards = _search(ending, bits.strain_number(context.trumps))
    return tuple(map(bits.name, cards)) if cards else None


def _search(start: _Ending, trumps: int) -> tuple[int, ...] | None:
    @cache
    def line(ending: _Ending) -> tuple[int, ...] | None:
        is_short = _most_tricks(ending, trumps) < ending.leader.bit_count()
        if is_short or line.cache_info().misses > _POSITIONS:
            return None
        tricks = _safe_tricks(ending, trumps)
        return next((cards for cards, after in tricks if not after.leader or line(after)), None)

    try:
        return line(start)
    finally:
        # The function refers to itself, and a room seldom collects cycles.
        line.cache_clear()


def _most_tricks(ending: _Ending, trumps: int) -> int:
    """No line takes more: a suit's top cards, or its whole length if they draw the others."""
    total = 0
    for suit in range(4):
        one, other, out = (bits.holding(cards, suit) for cards in ending)
        tops = ((one | other) >> out.bit_length()).bit_count()
        lengths = one.bit_count(), other.bit_count()
        length = sum(lengths) if suit == trumps else max(lengths)
        total += length if tops >= out.bit_count() else min(tops, length)
    return total


def _safe_tricks(ending: _Ending, trumps: int) -> Iterator[tuple[tuple[int, ...], _Ending]]:
    """The tricks that cannot be lost, trumps first, and what each leaves."""
    leader, opposite, out = ending
    for suit in sorted(range(4), key=lambda suit: suit != trumps):
        held, others = _of_suit(leader, suit), _of_suit(out, suit)
        for lead in dict.fromkeys(held[:1] + held[-1:]):
            for cards in _with_opposite(lead, ending, trumps) if opposite else [(lead,)]:
                best = cards[bits.winning(cards, trumps)]
                if not _is_top(best, out) or (best // 16 != trumps and _of_suit(out, trumps)):
                    continue
                hands = leader - (1 << lead), opposite - sum(1 << card for card in cards[1:])
                # Setting a suit up by ruffing is no plain line, so a ruff draws none of it.
                drawn = 1 << others[-1] if others and best // 16 == suit else 0
                on_lead, across = hands if best == lead else hands[::-1]
                yield cards, _Ending(on_lead, across, out - drawn)


def _with_opposite(lead: int, ending: _Ending, trumps: int) -> list[tuple[int, ...]]:
    """The hand opposite follows or discards low, or wins as cheaply as is safe."""
    following = _of_suit(ending.opposite, lead // 16)
    suits = [following] if following else [_of_suit(ending.opposite, suit) for suit in range(4)]
    winners = [
        card
        for card in following or _of_suit(ending.opposite, trumps)
        if bits.winning((lead, card), trumps) and _is_top(card, ending.out)
    ]
    cards = [suit[-1] for suit in suits if suit] + winners[-1:]
    return [(lead, card) for card in dict.fromkeys(cards)]


def _of_suit(cards: int, suit: int) -> tuple[int, ...]:
    return bits.members(cards & bits.WHOLE_SUIT << 16 * suit)


def _is_top(card: int, out: int) -> bool:
    return not bits.holding(out, card // 16) >> card % 16
