"""The play as one seat knows it."""

from tapete.core import tricks
from tapete.core.cards import PACK, Card, height
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView


class Table:
    def __init__(self, seen: Seen[BridgeView]) -> None:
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
        self.plays = [fact for fact in seen.facts if isinstance(fact, tricks.Played)]
        for play in self.plays:
            self.played[play.seat].append(play.card)
        self.voids = tricks.voids_shown(seen.facts, 4)
        known = {card for cards in (*self.hands.values(), *self.played) for card in cards}
        self.unseen = [card for card in PACK if card not in known]

    def holding(self, seat: int, suit: str) -> list[Card]:
        """A visible hand's cards in a suit, highest first."""
        return [card for card in self.hands.get(seat % 4, ()) if card[1] == suit]

    def against(self, suit: str) -> list[Card]:
        """The cards of a suit that the other side might still hold."""
        theirs = self.holding(self.turn + 1, suit) + self.holding(self.turn + 3, suit)
        return theirs + [card for card in self.unseen if card[1] == suit]

    def is_master(self, card: Card) -> bool:
        return all(height(other) < height(card) for other in self.against(card[1]))
