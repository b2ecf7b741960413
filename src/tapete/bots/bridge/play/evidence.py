"""What the calls and the cards so far say of each hidden hand."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tapete.bots.bridge.bidding.hand import HIGH_CARD_POINTS
from tapete.bots.bridge.bidding.meaning import Picture, Range
from tapete.bots.bridge.play import bits, reading
from tapete.bots.bridge.play.context import course_of, pictures
from tapete.bots.bridge.play.instinct import Floats, Ints
from tapete.bots.bridge.play.scene import DUMMY, Scene
from tapete.core import tricks
from tapete.core.cards import PACK, SUITS, height
from tapete.core.snapshot import Seen
from tapete.games.bridge.view import BridgeView

# Log-odds against each point, or card of length, outside what the calls showed. Nothing but a
# void is certain, so a player who is off the system bends the samples and never empties them.
_A_POINT, _A_CARD, _A_REVOKE = 1.5, 3.5, 100
# Anyone may play any card now and then.
_WHIM = 0.01


@dataclass(frozen=True, slots=True)
class Choice:
    """A card that a hidden hand chose, or chose for dummy."""

    seat: int
    card: int
    # For each suit that the card might have come from.
    scenes: dict[int, Scene]
    # The cards that had been played before it.
    earlier: int


class Knowledge:
    """Where the cards are known to be. It serves in the auction too."""

    def __init__(self, seen: Seen[BridgeView]) -> None:
        view = self.view = seen.view
        self._seen = seen
        self._plays = tricks.plays_in(seen.facts)
        self.voids = tricks.voids_shown(seen.facts, 4)
        self.played = [bits.packed(p.card for p in self._plays if p.seat == n) for n in range(4)]
        shown = [view.hand if n == view.seat else hand for n, hand in enumerate(view.face_up)]
        self.hidden = [seat for seat in range(4) if shown[seat] is None]
        self.held = [bits.packed(hand or ()) for hand in shown]
        self.loose = bits.packed(PACK) - sum(self.held) - sum(self.played)
        self._ever_hidden = self.loose + sum(self.played[seat] for seat in self.hidden)
        for suit, letter in enumerate(SUITS):
            holders = [seat for seat in self.hidden if letter not in self.voids[seat]]
            if len(holders) == 1:
                cards = self.loose & bits.WHOLE_SUIT << 16 * suit
                self.held[holders[0]] |= cards
                self.loose ^= cards
        self.choices = list(self._choices()) if self._plays else []

    def dealt(self, seat: int) -> int:
        """The cards known to have been dealt to a seat."""
        return self.held[seat] | self.played[seat]

    def pool(self, choice: Choice, suit: int) -> int:
        """The cards of a suit that were still hidden at the time of a choice."""
        return bits.holding(self._ever_hidden & ~choice.earlier, suit)

    def _choices(self) -> Iterator[Choice]:
        contract, course, earlier = self.view.contract, course_of(self._seen), 0
        assert contract is not None
        for play in self._plays:
            card = bits.number(play.card)
            seat = contract.declarer if play.seat == contract.dummy else play.seat
            if seat in self.hidden:
                led = course.trick[0] // 16 if course.trick else None
                suits = [led] if led == card // 16 else [s for s in range(4) if s != led]
                yield Choice(seat, card, {s: course.scene(s) for s in suits}, earlier)
            course.play(card)
            earlier |= 1 << card


class Evidence:
    """Scores the hands that one seat might hold.

    All that is known is a sum over suits, so there is a row for each suit's possible holding:
    its own log-odds, its points, and for each lead or discard the odds of the card that was chosen
    and of all the suit's cards. `holdings` gives each suit's rows their order.
    """

    def __init__(self, known: Knowledge, seat: int, holdings: list[Ints]) -> None:
        picture = pictures(known.view)[seat]
        choices = [choice for choice in known.choices if choice.seat == seat]
        among_suits = [choice for choice in choices if len(choice.scenes) > 1]
        self._choices = len(among_suits)
        self._by_points = -_A_POINT * _outside(np.arange(41), picture.hcp)
        blocks = []
        for suit, loose in enumerate(holdings):
            dealt = loose | bits.holding(known.dealt(seat), suit)
            rows = np.zeros((len(loose), 2 + 2 * self._choices), np.float32)
            rows[:, 0], rows[:, 1] = _by_length(picture, suit, dealt), _points(dealt)
            if SUITS[suit] in known.voids[seat]:
                rows[:, 0] -= _A_REVOKE * np.bitwise_count(loose).astype(np.float32)
            for choice in choices:
                if list(choice.scenes) == [suit]:
                    rows[:, 0] += _log_chance(*_odds(known, choice, suit, dealt))
            for n, choice in enumerate(among_suits):
                if suit in choice.scenes:
                    columns = [2 + n, 2 + self._choices + n]
                    rows[:, columns] = np.transpose(_odds(known, choice, suit, dealt))
            blocks.append(rows)
        self._rows = np.concatenate(blocks)

    def score(self, rows: Ints) -> Floats:
        """Log-odds, for hands given as a row from each suit: `rows` is four by any number."""
        total = self._rows.take(rows, 0).sum(0)
        chosen, out_of = total[:, 2 : 2 + self._choices], total[:, 2 + self._choices :]
        score = total[:, 0] + self._by_points[total[:, 1].astype(np.int64)]
        return np.asarray(score + _log_chance(chosen, out_of).sum(1))


def _odds(known: Knowledge, choice: Choice, suit: int, dealt: Ints) -> tuple[Floats, Floats]:
    scene = choice.scenes[suit]
    if scene.role == DUMMY and scene.dummy.bit_count() <= scene.is_led:
        only_card = np.full(len(dealt), scene.is_led, np.float32)
        return only_card, only_card
    holdings, odds = reading.appeal(scene, known.pool(choice, suit))
    odds = odds[holdings.searchsorted(dealt & ~bits.holding(choice.earlier, suit))]
    return odds[:, choice.card % 16] * (choice.card // 16 == suit), odds.sum(1)


def _log_chance(chosen: Floats, out_of: Floats) -> Floats:
    return np.log(chosen / out_of + np.float32(_WHIM))


def _by_length(picture: Picture, suit: int, dealt: Ints) -> Floats:
    return -_A_CARD * _outside(np.bitwise_count(dealt), picture.lengths[SUITS[suit]])


def _points(holdings: Ints) -> Ints:
    honours = holdings[:, None] >> [height(rank) for rank in HIGH_CARD_POINTS] & 1
    return np.asarray(honours @ [*HIGH_CARD_POINTS.values()])


def _outside(values: np.ndarray, span: Range) -> Floats:
    exact = values.astype(np.float32)
    return np.asarray(np.abs(exact - exact.clip(*span)))
