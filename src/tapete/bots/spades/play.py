"""Card play: make the contract, keep a nil, cover partner's, and attack an opponent's."""

from collections.abc import Sequence

from tapete.core import tricks
from tapete.core.cards import PACK, Card, height, of_suit
from tapete.core.events import Fact
from tapete.games.spades.rules import NIL, TRICKS, TRUMPS
from tapete.games.spades.scoring import BAG_LIMIT
from tapete.games.spades.view import SpadesView


class Turn:
    def __init__(
        self, view: SpadesView, remembered: Sequence[Fact], legal: Sequence[Card], minds_bags: bool
    ) -> None:
        assert view.seat is not None
        self.view, self.seat, self.minds_bags = view, view.seat, minds_bags
        self.partner = (view.seat + 2) % 4
        self.legal = sorted(legal, key=lambda card: (card[1] == TRUMPS, height(card)))
        gone = {play.card for play in tricks.plays_in(remembered)}
        gone |= {*view.hand, *(play.card for play in view.trick)}
        self.out = [card for card in PACK if card not in gone]
        self.voids = tricks.voids_shown(remembered, 4)
        self.best = tricks.leading(view.trick, TRUMPS) if view.trick else None
        best = self.best
        self.winners = [c for c in self.legal if not best or tricks.beats(c, best.card, TRUMPS)]
        self.losers = [card for card in self.legal if card not in self.winners]
        self.later = tricks.still_to_play(view.trick, self.seat, 4)

    def card(self) -> Card:
        if self.view.on_nil(self.seat):
            return self._duck()
        if self.view.on_nil(self.partner):
            return self._cover()
        opponents = (self.seat + 1) % 4, (self.seat + 3) % 4
        target = next(filter(self.view.on_nil, opponents), None)
        if target is not None and (card := self._attack(target)):
            return card
        return self._win() if self._wants_tricks() else self._duck()

    def _wants_tricks(self) -> bool:
        view = self.view
        if view.bids[self.seat] == NIL:
            return False
        ours, theirs = view.needed(self.seat), view.needed(self.seat + 1)
        left = TRICKS - sum(view.tricks)
        if view.rules.overtricks == "set":
            sure = sum(card[1] == TRUMPS and self._is_master(card) for card in view.hand)
            return ours > (sure if self.minds_bags and left > sure else 0) or ours < 0 < theirs
        if ours > 0 or not self.minds_bags:
            return True
        # Setting the other side is worth some bags, unless those would make ten.
        bags = (view.sheet[-1].sides[self.seat % 2].bags if view.sheet else 0) - ours
        return 0 < theirs <= left and left - theirs < (1 if bags >= BAG_LIMIT - 2 else 3)

    def _is_master(self, card: Card) -> bool:
        return all(height(other) < height(card) for other in of_suit(self.out, card[1]))

    def _will_stand(self, card: Card) -> bool:
        """Whether the opponents still to play are unlikely to beat a card."""
        rivals = [seat for seat in self.later if seat != self.partner]
        led = self.view.trick[0].card[1] if self.view.trick else card[1]
        scarce = len(of_suit(self.out, led)) < 2
        short = [
            s for s in rivals if (scarce or led in self.voids[s]) and TRUMPS not in self.voids[s]
        ]
        if card[1] != led:
            return not short or self._is_master(card)
        ruffed = short and led != TRUMPS and of_suit(self.out, TRUMPS)
        return not rivals or (self._is_master(card) and not ruffed)

    def _win(self) -> Card:
        best = self.best
        if best is None:
            return self._lead()
        partner_has_it = best.seat == self.partner and self.view.bids[self.partner] != NIL
        if partner_has_it and (self._will_stand(best.card) or height(best.card) >= 12):
            return self._throw(self.losers or self.legal)
        if standing := [card for card in self.winners if self._will_stand(card)]:
            return standing[0]
        if self.winners and len(self.view.trick) == 2:
            return self.winners[-1] if self.winners[0][1] != TRUMPS else self.winners[0]
        return self._throw(self.legal)

    def _throw(self, cards: Sequence[Card]) -> Card:
        def worth(card: Card) -> tuple[bool, bool, int]:
            length = len(of_suit(self.view.hand, card[1]))
            return card[1] == TRUMPS, self._is_master(card), height(card) + length

        return min(cards, key=worth)

    def _lead(self) -> Card:
        def appeal(card: Card) -> float:
            holding = of_suit(self.view.hand, card[1])
            if self._will_stand(card):
                return 30.0 + len(of_suit(self.out, card[1])) - 12 * (card[1] == TRUMPS)
            partner_ruffs = (
                card[1] in self.voids[self.partner] and TRUMPS not in self.voids[self.partner]
            )
            bares_honour = height(holding[0]) in (12, 13) and not self._is_master(holding[0])
            short = 4 - len(holding) if of_suit(self.view.hand, TRUMPS) else 0
            return (
                8 * partner_ruffs
                + short
                - 3 * bares_honour
                - 6 * (card[1] == TRUMPS)
                - height(card) / 4
            )

        return max(self.legal, key=appeal)

    def _duck(self) -> Card:
        if self.losers:
            return max(self.losers, key=lambda card: (card[1] == TRUMPS, height(card)))
        if not self.later:
            return self.winners[-1]
        return min(self.legal, key=self._share_beaten)

    def _share_beaten(self, card: Card) -> float:
        out = of_suit(self.out, card[1])
        lower = sum(height(other) < height(card) for other in out)
        return (lower / len(out) if out else 1.0) + height(card) / 100

    def _cover(self) -> Card:
        best = self.best
        if best is None:
            return max(
                self.legal, key=lambda c: self._share_beaten(c) + (c[1] in self.voids[self.partner])
            )
        if self.partner in self.later:
            if self.winners and height(best.card) < 13:
                ruffing = self.winners[0][1] != self.view.trick[0].card[1]
                return self.winners[0] if ruffing else self.winners[-1]
            return self._throw(self.legal)
        if self.winners and (best.seat == self.partner or self.view.needed(self.seat) > 0):
            return self.winners[0]
        return self._throw(self.losers or self.legal)

    def _attack(self, target: int) -> Card | None:
        """Leave the trick with the nil bidder, or low enough for them to win it."""
        best = self.best
        if best and best.seat == target:
            return self._duck() if self.losers else None
        if (
            target not in self.later
            or self.view.needed(self.seat) >= TRICKS - sum(self.view.tricks) - 2
        ):
            return None
        if best is None:
            cards = [card for card in self.legal if card[1] not in self.voids[target]]
            return min(cards, key=self._share_beaten, default=None)
        return self._duck() if height(best.card) <= 8 else None
