"""What each reason of Cuadrado states."""

from tapete.games.cuadrado.rules import POINTS, rank
from tests.support.secrets import hidden_cards


class Cuadrado:
    def __init__(self, snapshot, seat, move):
        self.seat, self.move, self.deal = seat, move, snapshot.state.deal
        self.table = {
            (owner, slot): place.card
            for owner, square in enumerate(self.deal.squares)
            for slot, place in enumerate(square)
            if place.card
        }
        self.own = [card for (owner, _), card in self.table.items() if owner == seat]
        self.hidden = hidden_cards(snapshot, seat)
        self.snapshot, self.total = snapshot, sum(POINTS[card] for card in self.own)
        self.unseen = len(self.own) - len(self.seen(*self.own))
        words = " ".join(move.args).split()
        self.places = [tuple(map(int, w.split("."))) if "." in w else (seat, int(w)) for w in words]
        self.named = [self.table[place] for place in self.places]
        self.top = self.deal.discards[-1] if self.deal.discards else None
        # A second joker, or a discard dealt out again, has been seen but cannot be placed.
        self.is_plain = not self.deal.picks and (
            "JK" in self.hidden or "JK" not in self.table.values()
        )

    def seen(self, *cards):
        return [card for card in cards if card not in self.hidden]

    def seen_like(self, card):
        return [other for other in self.seen(*self.table.values()) if rank(other) == rank(card)]

    def held_like(self, card, whose):
        return [other for other in self.seen_like(card) if (other in self.own) == (whose == "own")]

    def names(self, *seen):
        """Whether the cards that the move names have been seen, each as given."""
        return [card not in self.hidden for card in self.named] == list(seen)

    def is_highest_seen(self, card):
        return all(POINTS[other] <= POINTS[card] for other in self.seen(*self.own))

    def is_to_come(self, card):
        return any(rank(other) == rank(card) for other in self.hidden)

    def snaps(self, owner):
        return self.places[0][0] == owner and self.named[0] in self.seen_like(self.top)


AVERAGE = 5.8

CHECKS = {
    "snap": lambda t: t.snaps(t.seat),
    "steal": lambda t, name: t.snaps(name),
    "no-match": lambda t, top: top == t.top and not t.seen_like(top),
    "leave": lambda t: t.seen_like(t.top),
    "guess": lambda t: t.move.verb != "snap" and t.deal.race,
    "stand": lambda t, cards: cards == len(t.own),
    "stand-low": lambda t, cards: cards == len(t.own) and not t.unseen and t.total <= 6,
    "too-soon": lambda t, unseen: unseen == t.unseen > 0,
    "too-high": lambda t, most: not t.unseen and t.total > most,
    "not-lowest": lambda t: not t.unseen and t.total <= 6,
    "improve": lambda t: t.total <= 6 and any(POINTS[card] > AVERAGE for card in t.seen(*t.own)),
    "last-turn": lambda t, name: t.deal.stood == name and t.move.verb == "draw",
    "no-cards": lambda t, card: not t.own,
    "keep-unseen": lambda t, card: t.names(False) and POINTS[card] < AVERAGE,
    "keep-to-know": lambda t, card, points: t.names(False) and points == POINTS[card] > AVERAGE,
    "wait-for-match": lambda t: (
        t.names(False)
        and any(t.is_highest_seen(card) and t.is_to_come(card) for card in t.seen(*t.own))
    ),
    "keep-lower": lambda t, card: (
        t.names(True) and t.is_highest_seen(*t.named) and POINTS[card] < POINTS[t.named[0]]
    ),
    "keep-to-snap": lambda t, card, whose: (
        t.names(True)
        and (
            len(t.held_like(*t.named, whose)) + (whose == "own" and rank(card) == rank(*t.named))
            > (whose == "own")
        )
    ),
    "beats-a-snap": lambda t: t.move.verb == "keep" and t.seen_like(t.deal.drawn),
    "discard-to-snap": lambda t, card, whose: t.held_like(card, whose),
    "power": lambda t, card, power, points: (
        points == POINTS[card] and rank(card) in ("9" if power == "peek" else ("J", "Q"))
    ),
    "discard": lambda t, card, points, unseen: (
        (points, unseen) == (POINTS[card], t.unseen) and t.is_highest_seen(card)
    ),
    "peek": lambda t: t.names(False),
    "no-peek": lambda t: t.deal.power == "peek" and not t.unseen,
    "no-swap": lambda t: t.deal.power != "peek" and all(POINTS[c] < AVERAGE for c in t.own),
    "swap-kept": lambda t, name, own: (
        t.names(own == "highest", False)
        and t.places[1][0] == name
        and t.named[1] not in hidden_cards(t.snapshot, name)
        and (own == "unseen" or (t.is_highest_seen(t.named[0]) and not t.unseen))
    ),
    "swap-lower": lambda t, name: (
        t.names(True, True) and POINTS[t.named[0]] > POINTS[t.named[1]] and t.places[1][0] == name
    ),
    "swap-high": lambda t, name: (
        t.names(True, False) and POINTS[t.named[0]] > AVERAGE and t.places[1][0] == name
    ),
    "swap-for-low": lambda t, name: (
        t.names(False, True) and POINTS[t.named[1]] < AVERAGE and t.places[1][0] == name
    ),
    "swap-to-see": lambda t: t.names(False, False) and t.deal.power == "open-swap",
    "give-unseen": lambda t: t.names(False),
    "give-highest": lambda t: t.names(True) and t.is_highest_seen(*t.named),
}
CHECKS = {f"why-cuadrado-{code}": check for code, check in CHECKS.items()}
