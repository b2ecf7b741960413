"""The play as one seat knows it."""

from functools import cached_property

from tapete.bots.bridge.bidding.meaning import Picture
from tapete.bots.bridge.explain import reading
from tapete.bots.bridge.play import bits, conventions
from tapete.bots.bridge.play.scene import Course, Scene
from tapete.core import tricks
from tapete.core.cards import PACK, SUITS, Card, height
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView


def pictures(view: BridgeView) -> list[Picture]:
    """What each seat has shown in the auction, from North."""
    from_next_caller = reading(view).position.pictures
    return [from_next_caller[(seat - view.dealer - len(view.calls)) % 4] for seat in range(4)]


def course_of(seen: Seen[BridgeView]) -> Course:
    """The course of the play, before its first card."""
    view = seen.view
    assert view.contract is not None
    dummy = view.contract.dummy
    played = [play.card for play in tricks.plays_in(seen.facts) if play.seat == dummy]
    shown = [[picture.least(suit) for suit in SUITS] for picture in pictures(view)]
    return Course(view.contract, bits.packed([*(view.face_up[dummy] or ()), *played]), shown)


class PlayContext:
    def __init__(self, seen: Seen[BridgeView]) -> None:
        self.seen = seen
        view = self.view = seen.view
        assert view.contract is not None
        assert view.turn is not None
        assert view.seat is not None
        self.contract, self.turn, self.seat = view.contract, view.turn, view.seat
        self.trumps, self.trick = view.contract.trumps, view.trick
        self.declaring = self.seat == view.contract.declarer
        self.hands = {seat: hand for seat, hand in enumerate(view.face_up) if hand is not None}
        self.hands[self.seat] = view.hand
        self.played: list[list[Card]] = [[], [], [], []]
        self.plays = tricks.plays_in(seen.facts)
        for play in self.plays:
            self.played[play.seat].append(play.card)
        self.voids = tricks.voids_shown(seen.facts, 4)
        known = {card for cards in (*self.hands.values(), *self.played) for card in cards}
        self.unseen = [card for card in PACK if card not in known]

    @cached_property
    def scenes(self) -> list[Scene]:
        """By suit, for the card to be played now."""
        course = course_of(self.seen)
        for play in self.plays:
            course.play(bits.number(play.card))
        return [course.scene(suit) for suit in range(4)]

    def standard(self, suit: str) -> Card:
        """A defender's standard lead or signal in a suit."""
        place = SUITS.index(suit)
        holding = bits.holding(bits.packed(self.hands[self.turn]), place)
        return bits.name(16 * place + conventions.standard(self.scenes[place], holding))

    def holding(self, seat: int, suit: str) -> list[Card]:
        """A visible hand's cards in a suit, highest first."""
        return [card for card in self.hands.get(seat % 4, ()) if card[1] == suit]

    def against(self, suit: str) -> list[Card]:
        """The cards of a suit that the other side might still hold."""
        theirs = self.holding(self.turn + 1, suit) + self.holding(self.turn + 3, suit)
        return theirs + [card for card in self.unseen if card[1] == suit]

    def is_master(self, card: Card) -> bool:
        return all(height(other) < height(card) for other in self.against(card[1]))
