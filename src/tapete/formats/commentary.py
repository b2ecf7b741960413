"""A board's commentary as plain text, whichever format it came in."""

import re
from collections.abc import Iterable
from textwrap import dedent

from tapete.formats.board import Board, Comment
from tapete.formats.notation import SYMBOLS
from tapete.formats.text import CONTROLS, LONGEST

# LIN's line break, and the one that some programs put in PBN.
_BREAK = re.compile(r"\^-|\\n")
# LIN's bold, italics and underlining, and their end.
_STYLE = re.compile(r"\^\*[BIUNHbiunh]")
# `!S` and `@S` in LIN, `\S` in PBN. Not in "Well done!She" or in an address.
_SUIT = re.compile(r"(?:[!\\]|(?<![a-z])@)([SHDCshdc])(?![a-wyzß-ÿ])")
_LONG_WORD = re.compile(rf"\S{{{LONGEST}}}(?=\S)")
# Such as a no-break space, which reading drops from the start of a comment.
_ODD_SPACE = re.compile(r"[^\S \n]")
_NO_CONTROLS = CONTROLS | {ord("\n"): "\n"}
# PBN cannot escape a brace inside a comment.
_PLAIN = _NO_CONTROLS | {ord("{"): "(", ord("}"): ")"}


def commentary(found: Iterable[tuple[int, str]], steps: int) -> tuple[Comment, ...]:
    """From each text and its place, on a board that has `steps` calls and cards."""
    comments = [Comment(min(after, steps), text) for after, raw in found if (text := _plain(raw))]
    return tuple(sorted(comments, key=lambda comment: comment.after))


def writable(board: Board) -> tuple[Comment, ...]:
    """Commentary that was not read from a file may hold anything, such as a player's name."""
    found = ((comment.after, comment.text) for comment in board.commentary)
    return commentary(found, len(board.calls) + len(board.play)) if board.commentary else ()


def altered(board: Board) -> list[str]:
    """The comments that would not be read back as they are, such as a teacher's with braces."""
    texts = (comment.text for comment in board.commentary)
    return [text for text in texts if _read_back(text) != text or _ODD_SPACE.search(text)]


def restored(comments: tuple[Comment, ...], originals: Iterable[str]) -> tuple[Comment, ...]:
    """An original counts only while its comment stands: another program may have edited that."""
    by_reading = {_words(_read_back(text)): text.translate(_NO_CONTROLS) for text in originals}
    # One that is all markup leaves no comment behind.
    unwritten = (Comment(0, ""),) if by_reading.get("", "").strip() else ()
    read = unwritten + comments
    return tuple(Comment(c.after, by_reading.get(_words(c.text), c.text)) for c in read)


def _words(text: str) -> str:
    return " ".join(text.split())


def _read_back(text: str) -> str:
    # It is made plain when it is written, and again when it is read.
    return _plain(_plain(text))


def _plain(text: str) -> str:
    text = _BREAK.sub("\n", _STYLE.sub("", text)).expandtabs(4).translate(_PLAIN)
    text = _SUIT.sub(lambda found: SYMBOLS[found[1].upper()], text)
    # A diagram needs its lines and their indents.
    return dedent("\n".join(map(_line, text.split("\n")))).strip("\n")


def _line(line: str) -> str:
    """A long one is left with single spaces, at which PBN can break it and join it again."""
    line = line.rstrip()
    return " ".join(_LONG_WORD.sub(r"\g<0> ", line).split()) if len(line) > LONGEST else line
