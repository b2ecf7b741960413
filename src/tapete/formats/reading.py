"""Reads a bridge file, whatever its format and encoding."""

import json
import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tapete.core.errors import BadFile
from tapete.formats.board import Board
from tapete.formats.limits import LIMIT, LONGEST_RECORD, MEGABYTE, RecordTooLong, Tally
from tapete.formats.lin.handviewer import LINK, read_links
from tapete.formats.lin.reader import read_lin
from tapete.formats.lin.scanner import fields_of
from tapete.formats.pbn.reader import read_pbn
from tapete.formats.problems import Found, Problem, Reporter

CODE_PAGES = range(1250, 1259)
_WESTERN = 1252

_CHARSET = re.compile(rb"^%.*charset=(?:windows-|cp)(125[0-8])", re.IGNORECASE | re.MULTILINE)
# A name in a LIN file may look like a tag, but it cannot start a line.
_PBN = re.compile(r'^[ \t]*+\[[ \t]*+\w++\s*+["“]', re.MULTILINE)
_LIN = re.compile(r"md[ \t]*+\|", re.IGNORECASE)
# Marks where files were joined, the end of a DOS file, and what phones add to a suit symbol.
_INVISIBLE = re.compile("[\ufeff\u200b\x1a\x00\ufe0e\ufe0f]")

# Beautiful Soup warns of an empty file, which would be printed beside our own message.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


@dataclass(frozen=True, slots=True)
class Reading:
    # Empty only where every record is wrong.
    boards: list[Board]
    problems: list[Problem]


def too_large(limit: int) -> BadFile:
    return BadFile("file-too-large", megabytes=f"{limit / MEGABYTE:.3g}")


def code_page_of(data: bytes) -> int | None:
    """None for Unicode, or else the code page that the header names, or else the Western one."""
    _, encoding = _decoded(data, _WESTERN)
    return None if encoding.startswith("utf") else _named_code_page(data)


def decode(data: bytes, code_page: int | None = None) -> str:
    """The text of a record or a bridge file. `code_page` is for one that is not Unicode."""
    return _decoded(data, code_page or _named_code_page(data))[0]


def _named_code_page(data: bytes) -> int:
    named = _CHARSET.search(data[:2000])
    return int(named[1]) if named else _WESTERN


def _decoded(data: bytes, code_page: int) -> tuple[str, str]:
    """The text, and the name of the encoding in which it was read."""
    # Beautiful Soup takes a tenth of a second to load.
    from bs4 import UnicodeDammit

    # Latin-1 takes any bytes, so no statistical detector is tried: they misread these files.
    encodings = [json.detect_encoding(data), f"cp{code_page}", "latin-1"]
    found = UnicodeDammit(data, user_encodings=encodings)
    return found.unicode_markup or "", found.original_encoding or ""


def read(
    text: str, progress: Callable[[float], None] = lambda _share: None, most_boards: int = LIMIT
) -> Reading:
    """Every board of a PBN or LIN file, or of handviewer links. Raises `BadFile` if it has none."""
    reading = Reading([], [])
    for found in read_each(text, progress, most_boards):
        if isinstance(found, Board):
            reading.boards.append(found)
        else:
            reading.problems.append(found)
    return reading


def read_each(
    text: str, progress: Callable[[float], None] = lambda _share: None, most_boards: int = LIMIT
) -> Iterator[Board | Problem]:
    """The same, one at a time."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _INVISIBLE.sub("", text).replace("\xa0", " ")
    tally, has_records = Tally(text, most_boards), False
    try:
        for at, found in _records(text):
            tally.add(found)
            if found:
                has_records = has_records or isinstance(found, Board) or found.fatal
                yield found
            progress(at / max(1, len(text)))
    except RecordTooLong as long:
        # Any other kind of file looks like one endless record.
        if has_records or _PBN.search(text) or _LIN.search(text):
            line = str(text.count("\n", 0, long.at) + 1)
            raise BadFile("file-record-too-long", line=line, most=LONGEST_RECORD) from None
    if not has_records:
        raise BadFile("file-without-boards")


def _records(text: str) -> Found:
    if _PBN.search(text):
        return read_pbn(text)
    link, deal = LINK.search(text), _LIN.search(text)
    # A LIN file, or any other, may also mention an address.
    if link and (not deal or link.start() < deal.start() < link.end()):
        before = text[: link.start()].strip()
        if not before or ("|" not in before and "handviewer" in link[0].lower()):
            return read_links(text)
    return read_lin(Reporter(text), fields_of(text)) if deal else read_pbn(text)
