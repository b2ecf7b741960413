"""What a seat can be sure of in Hearts, under any of its rules."""

from typing import Any

from tapete.coach import counting
from tapete.coach.reasons.sight import Sight, is_above
from tapete.core import tricks
from tapete.core.cards import Card, height
from tapete.core.snapshot import Seen
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import QUEEN
from tapete.games.hearts.view import HeartsView

# With this many low spades a high one is called guarded, and with this many it is safe to keep.
FAIR_GUARDS, GUARDS = 3, 4


class HeartsPosition(Sight):
    def __init__(self, seen: Seen[HeartsView]) -> None:
        view = self.view = seen.view
        assert view.seat is not None
        super().__init__(seen, view.seat, view.hand)
        self.rules, self._values = view.rules, scoring.values(view.rules)
        self.rivals = [seat for seat in range(view.rules.seats) if seat != self.seat]
        self.at_stake = view.carried_points + sum(self.cost(play.card) for play in self.trick)
        self.is_clean = not view.carried_points and not any(self.cost(p.card) for p in self.trick)
        self.points_out = sum(max(0, self.cost(c)) for cards in self.out.values() for c in cards)
        self.queen_out = QUEEN in self.out["S"]
        self.points_barred = not view.tricks_played and not view.rules.first_trick_points
        self.may_shoot = view.rules.moon != "off" and set(counting.moon_cards(seen)) <= {self.seat}
        # A rival with every point so far, and the same once they have enough to be feared.
        self.threat = counting.moon_threat(seen, cards_needed=0)
        self.feared = counting.moon_threat(seen)

    def cost(self, card: Card) -> int:
        return self._values.get(card, 0)

    def is_costly_spade(self, card: Card) -> bool:
        return card[1] == "S" and self.cost(card) > 0

    def standing(self, card: Card) -> dict[str, Any]:
        """How it ranks among the cards still out, as a message's arguments."""
        lower, out = self.lower(card), len(self.out[card[1]])
        return {"lower": lower, "out": out, "beats": "all" if lower == out else "some"}

    @property
    def has_queen_in_trick(self) -> bool:
        return any(play.card == QUEEN for play in self.trick)

    @property
    def winning_seat(self) -> int | None:
        best = tricks.winning(self.trick) if self.trick else None
        return best.seat if best else None

    @property
    def is_stopped(self) -> bool:
        """Whether this trick has points that the rival who may shoot can no longer win."""
        is_beaten = self.threat not in (*self.later, self.winning_seat) and self.rules.packs == 1
        return is_beaten and any(self.cost(play.card) > 0 for play in self.trick)

    @property
    def is_moon_lead(self) -> bool:
        """A point or two proves little, unless whoever took them all now leads a heart."""
        return self.led == "H" and self.trick[0].seat == self.threat

    @property
    def is_bonus_live(self) -> bool:
        bonus = self.rules.bonus
        return bool(bonus and bonus in (*self.hand, *self.live(bonus[1])))

    @property
    def can_flush(self) -> bool:
        """Two queens could cancel, and leave the trick to a low spade."""
        return self.out["S"].count(QUEEN) == 1

    @property
    def highest_loser(self) -> Card | None:
        """Of the cards that are sure to lose this trick, the costliest and then the highest."""
        losers = [card for card in self.legal if self.cost(card) >= 0 and self.stays_under(card)]
        return max(losers, key=lambda card: (self.cost(card), height(card)), default=None)

    def highest_plain(self, suit: str) -> Card | None:
        """The highest legal card of a suit, other than a costly spade or the bonus."""
        plain = (c for c in self.legal if self.cost(c) >= 0 and not self.is_costly_spade(c))
        return next((card for card in plain if card[1] == suit), None)

    def is_same(self, card: Card, other: Card | None) -> bool:
        return other is not None and (card == other or self.are_equal(card, other))

    def is_highest(self, card: Card) -> bool:
        return self.is_same(card, self.highest_plain(card[1]))

    def is_exposed(self, card: Card) -> bool:
        """Whether winning with it is a known danger: a queen under it, or a void behind it."""
        caught = self.catches_queen(card) and any(map(self.may_hold_queen, self.later))
        dumped = bool(self.void_in(card[1]) and self.points_out)
        return self.is_costly_spade(card) or ((caught or dumped) and not self.points_barred)

    def danger_besides(self, suit: str) -> Card | None:
        """The card that a void in this suit would best be used to throw."""
        others = [card for card in self.hand if card[1] != suit and self.cost(card) >= 0]
        spades = [c for c in others if self.is_costly_spade(c) or self.catches_queen(c)]
        high = [c for c in others if self.out[c[1]] and self.share_beaten(c) >= 1 / 2]
        plain = [card for card in high if not self.is_guard(card)]
        return max(spades or plain, key=lambda c: (self.cost(c), height(c)), default=None)

    def is_low(self, card: Card) -> bool:
        """Whether someone still to play will probably have to beat it."""
        followers = len(self.later) - len(self.void_in(card[1]))
        return self.share_beaten(card) <= 1 / 3 and self.lower(card) < followers

    def is_safe_lead(self, card: Card) -> bool:
        """Whether it will probably lose, or win a trick that all can follow to."""
        return self.is_low(card) or (self.is_fresh(card[1]) and not self.is_exposed(card))

    def guards(self) -> int:
        return sum(is_above(QUEEN, card) for card in self.hand)

    def is_guard(self, card: Card) -> bool:
        """A spade below the queen is no danger while she is still to fall."""
        return is_above(QUEEN, card) and (self.queen_out or QUEEN in self.hand)

    def catches_queen(self, card: Card) -> bool:
        return self.queen_out and is_above(card, QUEEN)

    def void_in(self, suit: str) -> list[int]:
        """Those still to play to this trick who have shown out of a suit."""
        return [seat for seat in self.later if suit in self.voids[seat]]

    def may_hold_queen(self, seat: int) -> bool:
        passed_on = self.rules.packs == 1 and QUEEN in self.view.passed
        elsewhere = passed_on and seat != self.view.passes_to
        return self.queen_out and "S" not in self.voids[seat] and not elsewhere

    def queen_thrower(self, suit: str) -> int | None:
        """Someone still to play who has none of a suit, and may hold the queen."""
        may_throw = (seat for seat in self.void_in(suit) if self.may_hold_queen(seat))
        return None if self.points_barred else next(may_throw, None)

    def leader_after(self, card: Card) -> int | None:
        best = tricks.winning((*self.trick, tricks.Play(self.seat, card)))
        return best.seat if best else None

    def goes_ahead(self, card: Card) -> bool:
        return self.leader_after(card) == self.seat

    def must_win(self, card: Card) -> bool:
        may_follow = len(self.void_in(card[1])) < len(self.later)
        threatened = may_follow and self.lower(card) < len(self.out[card[1]])
        return self.goes_ahead(card) and not threatened

    def stays_under(self, card: Card) -> Card | None:
        """A card in the trick that is sure to beat it: with two packs, one with no twin to come."""
        cancelled = tricks.cancelled(self.trick)
        above = [
            play.card
            for play in self.trick
            if play.card[1] == self.led
            and is_above(play.card, card)
            and play.card not in cancelled
            and not (self.later and play.card in self.out[card[1]])
        ]
        return max(above, key=height, default=None)

    def is_exit(self, card: Card) -> bool:
        """Whether, if it is led, someone must beat it."""
        in_no_hand = self.view.dead_hand_size + self._hidden_kitty()
        enough = len(self.out[card[1]]) > in_no_hand
        return self.rules.packs == 1 and enough and not self.lower(card)

    def is_out_of_it(self) -> bool:
        """Whether it can win no more tricks, and has no choice of points to give away."""
        alike = self.rules.packs == 1 and len(set(map(self.cost, self.hand))) == 1
        return (
            alike
            and not any(map(self.goes_ahead, self.legal))
            and not any(map(self.lower, self.hand))
        )

    def are_equal(self, card: Card, other: Card) -> bool:
        return self.cost(card) == self.cost(other) and super().are_equal(card, other)

    def is_fresh(self, suit: str) -> bool:
        """Whether all those still to play are likely to follow suit."""
        enough = len(self.out[suit]) >= 2 * len(self.rivals) and not self.view.dead_hand_size
        return enough and suit != "H" and not self.void_in(suit) and not self.view.kitty_size

    def _hidden_kitty(self) -> int:
        return self.rules.spare_cards * (self.rules.spare == "kitty" and not self.view.kitty)
