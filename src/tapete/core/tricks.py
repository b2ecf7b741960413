"""Trick-taking: following suit, and who wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.core.cards import Card, height, of_suit


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


Trick = tuple[Play, ...]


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
