"""The whole position, hidden cards and all, read from the rules' state and nothing of the coach.

A checker takes one of these and a reason's arguments, and says whether all that it states is so.
"""

from tapete.core.game import Act


def rank(card):
    return "23456789TJQKA".index(card[0]) + 2


def suited(cards, suit):
    return [card for card in cards if card[1] == suit]


def above(cards, card):
    return [other for other in suited(cards, card[1]) if rank(other) > rank(card)]


def below(cards, card):
    return [other for other in suited(cards, card[1]) if rank(other) < rank(card)]


class WholeDeal:
    def __init__(self, snapshot, seat, move):
        self.state, self.rules, self.move = snapshot.state, snapshot.rules, move
        self.deal = deal = snapshot.state.deal
        self.seat = seat if deal.turn is None else deal.turn
        self.hands, self.hand, seats = deal.hands, deal.hands[self.seat], self.rules.seats
        self.legal = snapshot.offers(seat)[0].choices
        self.trick = [play.card for play in deal.trick]
        self.led = self.trick[0][1] if self.trick else None
        self.later = [(self.seat + n) % seats for n in range(1, seats - len(self.trick))]
        self.rivals = [other for other in range(seats) if other != self.seat]
        acts = [step for step in snapshot.inputs if isinstance(step, Act)]
        self.plays = [(act.seat, act.move.args[0]) for act in acts if act.move.verb == "play"]

    def held_by(self, seats):
        return [card for seat in seats for card in self.hands[seat]]

    def has_shown_out(self, seat, suit):
        seats = self.rules.seats
        return any(
            player == seat and card[1] != suit == self.plays[order - order % seats][1][1]
            for order, (player, card) in enumerate(self.plays)
        )

    def are_equals(self):
        heights = [rank(card) for card in self.legal]
        live = suited(self.held_by(self.rivals) + self.trick, self.legal[0][1])
        one_suit = len({card[1] for card in self.legal}) == 1
        return one_suit and not any(min(heights) <= rank(card) <= max(heights) for card in live)
