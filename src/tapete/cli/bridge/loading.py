"""From a command's FILE argument to its boards."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from tapete.cli.bridge.terminal import progress, read_bytes, warn
from tapete.core.errors import BadFile, quoted
from tapete.locales.system import terminal_language

if TYPE_CHECKING:
    from tapete.formats.board import Board

File = Annotated[
    str,
    typer.Argument(metavar="FILE"),
]
Encoding = str | None

_LINK = re.compile(r"https?://|www\.\S*\?", re.IGNORECASE)
_LONG_TEXT = 1_000_000


def load(file: str, encoding: str | None) -> list["Board"]:
    """The boards that are right. What is wrong goes to standard error."""
    from tapete.formats import reading

    text = file if _LINK.match(file) else _text(file, encoding)
    with progress("cli-progress.reading", wanted=len(text) > _LONG_TEXT) as reached:
        found = reading.read(text, reached)
    for problem in found.problems:
        warn(problem.in_words(terminal_language()))
    if not found.boards:
        raise typer.Exit(2)
    return found.boards


def _text(file: str, encoding: str | None) -> str:
    from tapete.formats import reading

    data = read_bytes(file)
    try:
        return data.decode(encoding, "replace") if encoding else reading.decode(data)
    except (LookupError, UnicodeError):
        raise BadFile("file-unknown-encoding", name=quoted(encoding)) from None
