"""What a diagram is made of. It holds every card, and says which ones its reader had not seen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tapete.coach.phrases import LABELS, Phrase
from tapete.coach.review.deal import PlayedDeal, ReviewPosition
from tapete.core.cards import Card, without
from tapete.core.moves import Move
from tapete.core.tricks import PLAY, Trick


@dataclass(frozen=True, slots=True)
class Cards:
    # None is an empty slot.
    cards: tuple[Card | None, ...] = ()
    # The indexes in `cards` of those that the reader had not seen.
    unseen: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Holding:
    hand: Cards
    # What the seat has played to the trick, is passing, or has drawn.
    front: Cards
    notes: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    label: Phrase
    cards: Cards


@dataclass(frozen=True, slots=True)
class Auction:
    dealer: int
    calls: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagram:
    """The table as a move is made: a card being played is already in front of its seat."""

    seats: tuple[Holding, ...]
    # The seat whose cards are being used, which may be dummy.
    turn: int | None
    # In a position with a move, the first note says how far the deal has come.
    notes: tuple[Phrase, ...]
    piles: tuple[Pile, ...] = ()
    auction: Auction | None = None
    # Whether the hands are numbered slots, which must not be sorted.
    slots: bool = False


def worded(move: Move, _mover: int, _language: str) -> Phrase:
    """The message `move.<verb>`, for a move whose arguments are cards or one number."""
    numbers = [int(word) for word in move.args if word.isdecimal()]
    cards = " ".join(LABELS[word] for word in move.args if word in LABELS)
    return Phrase(f"move.{move.verb}", {"number": numbers[0]} if numbers else {"cards": cards})


@dataclass(frozen=True, slots=True)
class Sketch:
    """How one game is drawn in a review."""

    # A position, for a reader at this seat.
    position: Callable[[ReviewPosition, int], Diagram]
    # The deal at a glance, with nothing hidden.
    ending: Callable[[PlayedDeal], Diagram]
    # What the deal came to for a seat, on the scale of its expert's estimates.
    worth: Callable[[PlayedDeal, int], float]
    # A seat's move in a language, for a review that is printed as text.
    wording: Callable[[Move, int, str], Phrase] = worded


def shown(cards: Sequence[Card], seen: bool, but: Iterable[Card] = ()) -> Cards:
    """Cards that are all seen, or else all unseen but for some."""
    known = {cards.index(card) for card in but if card in cards}
    return Cards(tuple(cards), tuple(n for n in range(len(cards)) if not (seen or n in known)))


def laid(
    at: ReviewPosition, hands: Sequence[Sequence[Card]], trick: Trick, turn: int | None
) -> list[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Each seat's hand and its card in the trick, once `turn` has played the position's card."""
    card = at.act.move.args if at.act and at.act.move.verb == PLAY else ()
    return [
        (without(hand, card), card)
        if card and seat == turn
        else (tuple(hand), tuple(play.card for play in trick if play.seat == seat))
        for seat, hand in enumerate(hands)
    ]


def note(name: str, **details: str | int) -> Phrase:
    return Phrase(f"review-note.{name}", details)
