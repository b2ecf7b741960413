"""Playing an ending out without looking at the hidden cards.

The solver guesses every finesse right and never lets partner go wrong, so to it a sure line and a
guess are the same. Here a seat must pick one card for all the deals that it cannot tell apart.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from math import fsum, inf
from statistics import fmean

from tapete.bots.bridge.play import bits, solver
from tapete.bots.bridge.play.bits import OpenPosition
from tapete.bots.strategy import out_of_time

# Positions that look the same to the seat, each with how many sampled deals it stands for.
Worlds = Counter[OpenPosition]

# How often partner, on lead or discarding, picks a suit at random.
_SLIP = 0.2


class Lines:
    """Searches one seat's lines. Values are totals over the worlds, and at most the solver's."""

    def __init__(self, own: Collection[int], seen: Collection[int], worth: Sequence[float]) -> None:
        """The seat plays the hands `own` and sees the hands `seen`. `worth` is by tricks taken."""
        self._own, self._seen, self._worth = own, seen, worth
        self._side, self._has_partner = min(own) % 2, len(own) == 1
        self._known: dict[tuple[frozenset[tuple[OpenPosition, int]], int], float] = {}
        self._solves_left = 0

    def shortfall(self, worlds: Worlds, card: int, solves: int) -> float:
        """How much less a card is worth than the solver says, in the mean.

        Once `solves` calls to the solver are spent, only each position's first card is followed.
        """
        self._solves_left = solves
        return (self._bound(worlds, card, 0) - self._after(worlds, card, 0)) / worlds.total()

    def _bound(self, worlds: Worlds, card: int, won: int) -> float:
        return sum(n * self._worth[won + solver.all_cards(p)[card]] for p, n in worlds.items())

    def _after(self, worlds: Worlds, card: int, won: int) -> float:
        later: defaultdict[int, Worlds] = defaultdict(Counter)
        for position, count in worlds.items():
            after = position.after(card)
            later[after.turn][after] += count
        return fsum(self._value(part, won) for part in later.values())

    def _value(self, worlds: Worlds, won: int) -> float:
        """The worlds' value just after a card. `won` leaves out a trick that this card ended."""
        first = next(iter(worlds))
        won += not first.trick and first.leader % 2 == self._side
        is_forced = first.tricks_left == 1
        if is_forced or (len(worlds) == 1 and not self._has_partner) or out_of_time():
            return sum(n * self._worth[won + self._best(p)] for p, n in worlds.items())
        key = frozenset(worlds.items()), won
        if key not in self._known:
            self._solves_left -= len(worlds)
            move = self._choose if first.turn in self._own else self._watch
            self._known[key] = move(worlds, won)
        return self._known[key]

    def _best(self, position: OpenPosition) -> int:
        most = max(solver.all_cards(position).values())
        return most if position.turn % 2 == self._side else position.tricks_left - most

    def _choose(self, worlds: Worlds, won: int) -> float:
        first, live = next(iter(worlds)), 0
        for position in worlds:
            live |= sum(position.hands) | sum(1 << card for card in position.trick)
        legal = sum(1 << card for card in solver.all_cards(first))
        cards = [run[-1] for run in bits.equals(legal, live & ~legal)]
        bounds = {card: self._bound(worlds, card, won) for card in cards}
        # Winners are led first, and low cards are played first.
        cards.sort(key=lambda card: (-bounds[card], card % 16 * (1 if first.trick else -1)))
        best = -inf
        for card in cards:
            if bounds[card] <= best:
                break
            best = max(best, self._after(worlds, card, won))
            if self._solves_left <= 0:
                break
        return best

    def _watch(self, worlds: Worlds, won: int) -> float:
        """Another player's turn. Of their best cards they play the one that shows least."""
        ways = {position: self._ways(position) for position in worlds}
        total = 0.0
        if next(iter(worlds)).turn % 2 == self._side:
            total -= _SLIP * fsum(n * self._pitfall(p, won) for p, n in worlds.items())
        while ways:
            looks = Counter(look for choices in ways.values() for look in choices)
            look = max(looks, key=looks.__getitem__)
            alike: Worlds = Counter()
            for position in [p for p in ways if look in ways[p]]:
                alike[ways.pop(position)[look]] += worlds[position]
            total += self._value(alike, won)
        return total

    def _ways(self, position: OpenPosition) -> dict[tuple[int, int, int], OpenPosition]:
        """The best cards' results, by what the seat would notice: small cards look alike."""
        tricks = solver.all_cards(position)
        most, found = max(tricks.values()), {}
        visible = sum(position.hands[seat] for seat in self._seen)
        for card in sorted(card for card in tricks if tricks[card] == most)[::-1]:
            after, suit = position.after(card), card // 16
            above = (bits.holding(visible, suit) >> card % 16).bit_count()
            ahead = bits.winning(after.trick, after.trumps) if after.trick else after.leader
            found[suit, above, ahead] = after
        return found

    def _pitfall(self, position: OpenPosition, won: int) -> float:
        """What partner loses by picking a suit at random."""
        by_suit: defaultdict[int, float] = defaultdict(float)
        for card, tricks in solver.all_cards(position).items():
            by_suit[card // 16] = max(by_suit[card // 16], self._worth[won + tricks])
        return max(by_suit.values()) - fmean(by_suit.values())
