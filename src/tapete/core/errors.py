"""Errors carry a code and details. Their words live in the catalogues, as `error-<code>`."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial

from tapete import locales

_QUOTED_LENGTH = 40


class TapeteError(ValueError):
    """A mistake in what was asked. `code` is stable; the message names the cause."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self._details = details

    def __str__(self) -> str:
        return message_in(self, "en")

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), self.code, **self._details), ()


class IllegalMove(TapeteError):
    """A readable move that the rules forbid now."""


class BadNotation(TapeteError):
    """Text that is not a card or a move."""


class BadRules(TapeteError):
    """A game, preset, option, level or stacked pack that cannot be played."""


class BadFile(TapeteError):
    """A file that cannot be read."""


def details_of(error: TapeteError) -> dict[str, str | int]:
    return error._details


def message_in(error: TapeteError, language: str) -> str:
    return locales.text(f"error-{error.code}", language, **error._details)


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    shown = value if isinstance(value, str) and value.isprintable() else repr(value)
    return shown if len(shown) <= _QUOTED_LENGTH else f"{shown[:_QUOTED_LENGTH]}…"


def unknown(kind: str, name: object, valid: Iterable[str]) -> BadRules:
    """The error for a misspelt name, with the nearest valid one."""
    names = list(valid)
    nearest = get_close_matches(quoted(name).lower(), names, n=1, cutoff=0)[0]
    return BadRules(f"unknown-{kind}", name=quoted(name), nearest=nearest, valid=", ".join(names))
