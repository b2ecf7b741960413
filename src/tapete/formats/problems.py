"""What is wrong with a record, and where."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tapete import locales
from tapete.core.errors import BadFile, message_in
from tapete.formats.board import Board


@dataclass(frozen=True, slots=True)
class Problem:
    board: int | None
    line: int
    cause: BadFile
    # Whether the record was left out. If not, this is a warning.
    fatal: bool

    def __str__(self) -> str:
        return self.in_words("en")

    def in_words(self, language: str) -> str:
        return locales.text(
            "files-problem",
            language,
            kind="skipped" if self.fatal else "warning",
            board=str(self.board or "none"),
            line=str(self.line),
            cause=message_in(self.cause, language),
        )


class Flaw(Exception):
    """A record cannot be used. `at` is an offset in the text."""

    def __init__(self, at: int, cause: BadFile) -> None:
        self.at, self.cause = at, cause


Warn = Callable[[int, BadFile], None]
# What a reader finds, after the offset that it has reached. None is a record with nothing in it.
Found = Iterator[tuple[int, Board | Problem | None]]

_WARNINGS_KEPT = 1000


class Reporter:
    """Turns each record of a text into its board, or into what is wrong with it."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._line = text, 0, 1

    def attempt(self, at: int, number: int | None, build: Callable[[Warn], Board | None]) -> Found:
        warnings: list[tuple[int, BadFile]] = []

        def warn(where: int, cause: BadFile) -> None:
            if len(warnings) < _WARNINGS_KEPT:
                warnings.append((where, cause))

        try:
            board = build(warn)
        except Flaw as flaw:
            yield at, Problem(number, self._line_of(flaw.at), flaw.cause, fatal=True)
            return
        for where, cause in warnings:
            yield at, Problem(number, self._line_of(where), cause, fatal=False)
        if board or not warnings:
            yield at, board

    def _line_of(self, offset: int) -> int:
        # Counting from the last answer keeps a file full of faults linear.
        count = self._text.count
        self._line += count("\n", self._offset, offset) - count("\n", offset, self._offset)
        self._offset = offset
        return self._line
