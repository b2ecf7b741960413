"""The play of a bridge deal, as declarer or a defender sees it."""

from collections.abc import Sequence

from tapete.bots.bridge.play import bits, conventions
from tapete.bots.bridge.play.context import PlayContext, pictures
from tapete.bots.bridge.play.scene import Scene
from tapete.coach.reasons.trumps import HONOUR, Partnership
from tapete.core.cards import SUITS, Card, height, of_suit
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView, tricks_won

# With fewer cards than this in hand, it is too late for signals and standard leads.
LATE = 6


class BridgePosition(Partnership):
    def __init__(self, seen: Seen[BridgeView]) -> None:
        context = self.context = PlayContext(seen)
        super().__init__(seen, context.turn, context.hands, context.trumps)
        contract, won = context.contract, tricks_won(seen.view, self.seat)
        self.declaring, self.declarer = context.declaring, contract.declarer
        self.dummy, self.left = contract.dummy, (self.seat + 1) % 4
        self.is_opening_lead = not context.plays
        # The tricks that this side still needs, to make the contract or to beat it.
        self.needed = (6 + contract.level if self.declaring else 8 - contract.level) - won
        self.partner_led = [p.card[1] for p in context.plays[::4] if p.seat == self.partner]

    def scene(self, suit: str) -> Scene:
        return self.context.scenes[SUITS.index(suit)]

    def dummys(self, suit: str) -> list[Card]:
        """Nothing, until dummy is down."""
        return of_suit(self.hands.get(self.dummy, ()), suit)

    def winners(self, cards: Sequence[Card]) -> list[Card]:
        return list(filter(self.is_master, cards))

    def has_losers(self, seat: int) -> bool:
        """Whether one of declarer's hands has a side card that the winners of neither cover."""
        return any(
            len(self.may_hold(seat, suit)) > len(self.winners(self.both(suit)))
            for suit in SUITS
            if suit != self.trumps
        )

    def should_wait(self, card: Card) -> bool:
        """A defender does not spend a lone top card on a small one, unless it sets the contract."""
        if self.declaring or len(self.trick) != 1 or not self.follows:
            return super().should_wait(card)
        is_lone = self.winners(self.legal) == [card]
        return is_lone and height(self.trick[0].card) < HONOUR and self.needed > 1

    def conventional(self, suit: str) -> Card | None:
        """A defender's standard lead or signal in a suit, unless there is a trick to fight for."""
        place = SUITS.index(suit)
        found = conventions.expected(self.scene(suit), bits.holding(bits.packed(self.hand), place))
        return bits.name(16 * place + found) if found else None

    def ruffer(self, suit: str, seats: Sequence[int]) -> int | None:
        """A defender's partner has no trump if the auction gives declarer all those unseen."""
        if self.trumps and not self.declaring and self.partner in seats:
            shown = pictures(self.context.view)[self.declarer].least(self.trumps)
            played = of_suit(self.context.played[self.declarer], self.trumps)
            if shown - len(played) >= len(self.out[self.trumps]):
                seats = [seat for seat in seats if seat != self.partner]
        return super().ruffer(suit, seats)
