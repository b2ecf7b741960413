"""A sentence as data, so that each reader gets it in their language and with their names."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tapete import locales
from tapete.coach.profiles import profile
from tapete.core.cards import PACK

SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
# In Spanish `2C` would read as the two of hearts.
LABELS = {card: card[0].replace("T", "10") + SYMBOLS[card[1]] for card in PACK} | {"JK": "★"}


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message and its arguments. Those in `seats` are seat numbers, to be shown as names."""

    code: str
    details: dict[str, str | int] = field(default_factory=dict)
    seats: dict[str, int] = field(default_factory=dict)
    # The sentences that follow it. They have none of their own.
    more: tuple["Phrase", ...] = ()

    @property
    def sentences(self) -> tuple["Phrase", ...]:
        return (replace(self, more=()), *self.more)


def joined(*phrases: Phrase | None) -> Phrase:
    """Those that are given, one after another. There must be at least one."""
    first, *rest = (sentence for phrase in phrases if phrase for sentence in phrase.sentences)
    return replace(first, more=tuple(rest))


def say(phrase: Phrase, language: str, names: Sequence[str]) -> str:
    return " ".join(_say(sentence, language, names) for sentence in phrase.sentences)


def _say(phrase: Phrase, language: str, names: Sequence[str]) -> str:
    # A message words the joker itself.
    details = {
        key: LABELS[value] if isinstance(value, str) and value in PACK else value
        for key, value in phrase.details.items()
    }
    named = {key: names[seat] for key, seat in phrase.seats.items()}
    return locales.text(phrase.code, language, **details, **named)


def seat_names(game: str, seats: int, language: str) -> list[str]:
    """What to call the seats when the players have no names."""
    if profile(game).names_seats:
        return [locales.text(f"{game}-seat-{seat}", language) for seat in range(seats)]
    return [locales.text("coach-seat", language, seat=seat) for seat in range(seats)]
