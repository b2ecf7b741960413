"""Handviewer links, which carry their board with them. They are parsed, never fetched."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from tapete.core.errors import BadFile
from tapete.formats.limits import LONGEST_RECORD, RecordTooLong
from tapete.formats.lin.reader import read_lin
from tapete.formats.lin.scanner import Field, fields_of
from tapete.formats.problems import Flaw, Found, Reporter, Warn

LINK = re.compile(r"(?:https?://|www\.|handviewer\.html)(.*)", re.IGNORECASE)
# BBO leaves `&` unescaped in names and explanations.
_PARAMETER = re.compile(r"&(?=\w++=)")
_COMMENT = re.compile(r"\{[^{}]*+\}")
_EXPLAINED = re.compile(r"([^(]+)(?:\(([^)]*)\)?)?")
_FROM_SOUTH = "swne"


def read_links(text: str) -> Found:
    """One link to a line."""
    reporter = Reporter(text)
    for link in LINK.finditer(text):
        if len(link[0]) > LONGEST_RECORD:
            raise RecordTooLong(link.start())
        at, given = link.start(), _parameters(link[1].partition("?")[2].strip())
        if "lin" in given:
            yield from read_lin(reporter, ((at, k, v) for _, k, v in fields_of(given["lin"])))
        elif any(seat in given for seat in _FROM_SOUTH):
            yield from read_lin(reporter, _fields(given, at))
        else:
            yield from reporter.attempt(at, None, partial(_refuse, at))


def _refuse(at: int, _warn: Warn) -> None:
    raise Flaw(at, BadFile("file-link-without-cards"))


def _parameters(query: str) -> dict[str, str]:
    # Where spaces are written some other way, a plus is a plus, as in "5+ hearts".
    if " " not in query and "%20" not in query:
        query = query.replace("+", " ")
    pairs = (part.partition("=") for part in _PARAMETER.split(query.replace("&amp;", "&")))
    return {name.lower(): unquote(value) for name, _, value in pairs}


def _fields(given: dict[str, str], at: int) -> Iterator[Field]:
    """The link's other form, with a parameter for each part of the board."""

    def value(name: str, default: str = "") -> str:
        return " ".join(_COMMENT.sub("", given.get(name, "")).split()) or default

    dealer = value("d", "n").lower()[0]
    yield at, "pn", ",".join(value(f"{seat}n").replace(",", ";") for seat in _FROM_SOUTH)
    yield at, "md", f"{_FROM_SOUTH.find(dealer) + 1}{','.join(map(value, _FROM_SOUTH))}"
    yield at, "ah", value("b")
    yield at, "sv", value("v")
    if re.fullmatch(r"-[1-7][cdhsn]x{0,2}[nesw]", value("a"), re.IGNORECASE):
        yield at, "rs", value("a")[1:]
    else:
        for calls, explanation in _EXPLAINED.findall(value("a").rstrip("?")):
            yield at, "mb", calls.lstrip("!*")
            yield at, "an", explanation
    yield at, "pc", value("p")
    yield at, "mc", value("c")
