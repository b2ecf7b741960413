"""Trick-taking: dealing, following suit, and who wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from tapete.core.cards import Card, height, in_order, of_suit
from tapete.core.events import Event, Fact

# The verb with which a card is played to a trick.
PLAY = "play"


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


Trick = tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Fact):
    """`cards` is empty for those who may not see them."""

    deal: int
    cards: tuple[Card, ...] = ()
    kind: Literal["dealt"] = "dealt"
    rest: ClassVar[float] = 1.0


@dataclass(frozen=True, slots=True)
class Played(Fact):
    seat: int
    card: Card
    kind: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class TrickWon(Fact):
    trick: Trick
    winner: int
    kind: Literal["trick-ended"] = "trick-ended"
    rest: ClassVar[float] = 1.5
    recallable: ClassVar[bool] = True


def deal_hands(
    pack: Sequence[Card], seats: int, size: int, deal: int
) -> tuple[tuple[tuple[Card, ...], ...], Event]:
    """Seat 0 takes the first whole hand, seat 1 the next, and so on."""
    hands = tuple(in_order(pack[seat * size : (seat + 1) * size]) for seat in range(seats))
    private = tuple((seat, Dealt(deal, hand)) for seat, hand in enumerate(hands))
    return hands, Event(Dealt(deal), private)


def suit_led(trick: Trick) -> str | None:
    return trick[0].card[1] if trick else None


def following(hand: Sequence[Card], trick: Trick) -> list[Card]:
    """The cards of the suit led, or the whole hand where it has none or is on lead."""
    return (of_suit(hand, trick[0].card[1]) if trick else []) or list(hand)


def cancelled(trick: Trick) -> tuple[Card, ...]:
    """Cards that their twin from a second pack has met in this trick."""
    cards = [play.card for play in trick]
    return tuple(card for card in dict.fromkeys(cards) if cards.count(card) > 1)


def winning(trick: Trick) -> Play | None:
    """The highest card of the suit led that is not cancelled."""
    led, void = suit_led(trick), cancelled(trick)
    contenders = [play for play in trick if play.card[1] == led and play.card not in void]
    return max(contenders, key=lambda play: height(play.card), default=None)


def beats(card: Card, best: Card, trumps: str | None) -> bool:
    return height(card) > height(best) if card[1] == best[1] else card[1] == trumps


def leading(trick: Trick, trumps: str | None) -> Play:
    """The play that is winning a trick from one pack."""
    best = trick[0]
    for play in trick[1:]:
        if beats(play.card, best.card, trumps):
            best = play
    return best


def still_to_play(trick: Trick, seat: int, seats: int) -> list[int]:
    """Those who come after the seat that plays next."""
    return [(seat + step) % seats for step in range(1, seats - len(trick))]


def plays_in(facts: Iterable[Fact]) -> list[Played]:
    return [fact for fact in facts if isinstance(fact, Played)]


def voids_shown(facts: Sequence[Fact], seats: int) -> list[set[str]]:
    """By seat, the suits that it has failed to follow."""
    plays = plays_in(facts)
    voids: list[set[str]] = [set() for _ in range(seats)]
    for order, play in enumerate(plays):
        led = plays[order - order % seats].card[1]
        if play.card[1] != led:
            voids[play.seat].add(led)
    return voids
