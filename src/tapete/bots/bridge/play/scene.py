"""What the whole table knows of one suit when a card is chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from tapete.bots.bridge.play import bits
from tapete.games.bridge.auction import Contract

# Seats, counted round from declarer; and from the hand on turn.
DECLARER, DUMMY = 0, 2
LEFT, PARTNER, RIGHT, NOBODY = range(1, 5)
UNBEATABLE = 15


class Scene(NamedTuple):
    role: int
    level: int
    no_trumps: bool
    tricks_done: int
    # How many cards the trick has.
    place: int
    partner_wins: bool
    dummys_trumps: int
    trumps_hidden: int
    is_trumps: bool
    is_led: bool
    # The height that a card of this suit must pass to be winning the trick.
    to_beat: int
    # Holdings: played to earlier tricks, lying in this trick, and in dummy once it is down.
    gone: int
    lying: int
    dummy: int
    # Who first led the suit, how often it was led before this trick, and how many of its cards
    # this hand has played.
    opener: int
    rounds: int
    spent: int
    # The length that each of the others showed in the auction, or -1 once it has shown out.
    left: int
    partner: int
    right: int

    @property
    def declaring(self) -> bool:
        return self.role in (DECLARER, DUMMY)

    @property
    def is_opening_lead(self) -> bool:
        return self.tricks_done == self.place == 0


class Course:
    """Follows the play card by card."""

    def __init__(self, contract: Contract, dummy: int, shown: Sequence[Sequence[int]]) -> None:
        """`dummy` is its hand as dealt, and `shown` the lengths promised, by seat and suit."""
        self._contract, self._dummy = contract, dummy
        self._shown = [list(lengths) for lengths in shown]
        self._trumps = bits.strain_number(contract.trumps)
        self._played = [0, 0, 0, 0]
        self._openers: list[list[int]] = [[], [], [], []]
        self._gone = 0
        self.turn = (contract.declarer + 1) % 4
        self.trick: tuple[int, ...] = ()

    def play(self, card: int) -> None:
        self._played[self.turn] |= 1 << card
        self.trick = trick = (*self.trick, card)
        led = trick[0] // 16
        if card // 16 != led:
            self._shown[self.turn][led] = -1
        self.turn = (self.turn + 1) % 4
        if len(trick) == 4:
            self._openers[led].append(self.turn)
            self.turn = (self.turn + bits.winning(trick, self._trumps)) % 4
            self._gone, self.trick = sum(self._played), ()

    def scene(self, suit: int) -> Scene:
        turn, trick, trumps, played = self.turn, self.trick, self._trumps, sum(self._played)
        dummy = self._dummy & ~played if played else 0
        to_beat, partner_wins = 0, False
        if trick:
            place = bits.winning(trick, trumps)
            best, partner_wins = trick[place], place == len(trick) - 2
            to_beat = best % 16 if best // 16 == suit else 0 if suit == trumps else UNBEATABLE
        is_led, openers = bool(trick) and trick[0] // 16 == suit, self._openers[suit]
        opener = (openers[0] - turn) % 4 if openers else -len(trick) % 4 if is_led else NOBODY
        return Scene(
            (turn - self._contract.declarer) % 4,
            self._contract.level,
            trumps == bits.NO_TRUMPS,
            self._gone.bit_count() // 4,
            len(trick),
            partner_wins,
            bits.holding(dummy, trumps).bit_count(),
            0 if trumps == bits.NO_TRUMPS else bits.holding(~(dummy | played), trumps).bit_count(),
            suit == trumps,
            is_led,
            to_beat,
            bits.holding(self._gone, suit),
            bits.holding(played ^ self._gone, suit),
            bits.holding(dummy, suit),
            opener,
            len(openers),
            bits.holding(self._played[turn], suit).bit_count(),
            *(self._shown[(turn + step) % 4][suit] for step in (LEFT, PARTNER, RIGHT)),
        )
