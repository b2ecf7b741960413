"""Breaks what is too long for a line of PBN, in a way that reading can undo."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from tapete.formats.text import LONGEST

# Room for the longest value and its quotation marks.
WIDTH = LONGEST + 3


def filled(words: Iterable[str]) -> list[str]:
    """As few lines as hold the words, with a space between each two."""
    lines: list[str] = []
    for word in words:
        if lines and not overflows(lines[-1], word):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def overflows(line: str, word: str) -> bool:
    return len(line) + 1 + len(word) > WIDTH


def wrapped(text: str) -> Iterator[str]:
    """A line that goes on in the next one ends in a space."""
    for line in text.split("\n"):
        *broken, last = filled(line.split(" "))
        yield from (f"{part} " for part in broken)
        yield last


def unwrapped(text: str) -> str:
    lines = text.split("\n")
    ended = (line if _goes_on(line, after) else f"{line}\n" for line, after in pairwise(lines))
    return "".join(ended) + lines[-1]


def _goes_on(line: str, following: str) -> bool:
    return line.endswith(" ") and overflows(line[:-1], following.partition(" ")[0])
