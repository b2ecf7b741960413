"""A person's name as a file shows it."""

from tapete import locales
from tapete.room.players import FORMER
from tapete.room.tables.log import Seat


def shown_name(person: Seat, language: str) -> str:
    nameless = "former-player" if person.player == FORMER else "guest"
    return person.name or locales.text(nameless, language)
