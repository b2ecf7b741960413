"""Splits PBN text into records of tags, without comments or the text around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from tapete.core.errors import BadFile
from tapete.formats.limits import LONGEST_RECORD, RecordTooLong
from tapete.formats.pbn.lines import unwrapped
from tapete.formats.problems import Flaw
from tapete.formats.text import one_line

_STRING = r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"'
_TOKEN = re.compile(
    rf"""[ \t]*+(?:
      \[\s*+(?P<name>\w++)\s*+(?P<value>{_STRING})\s*+\](?:\n(?=\[))?
    # Quotes that are not escaped, or that a word processor has curled.
    | \[[ \t]*+(?P<loose_name>\w++)[ \t]*+(?P<loose_value>["“”].*["“”])[ \t]*+\]
    | \[[ \t]*+(?P<damaged>\w*+).*
    | (?P<blank>\n(?:[^\S\n]*+\n)++)
    | (?P<brace>\{{)
    | ;(?P<remark>.*)
    # The place of the comment that follows, as our writer gives it.
    | %After[ ](?P<after>[0-9]{{1,3}})\n(?=\{{)
    | %Exact[ ](?P<exact>\S++)
    | %.* | \n | \}}
    # A `%` after a digit is a percentage, not a comment.
    | (?P<data>(?:[^\[{{}};%"\n]++|(?<=[0-9])%|{_STRING}|".*|\n(?=[ \t]*+[^\s%]))++)
    | \Z)""",
    re.VERBOSE,
)
# Most of a file is lines of tidy tags with nothing under them, which are quicker to take together.
_TIDY_TAGS = re.compile(
    r"(?:\[(?!(?i:note|auction|play|(?:total)?scoretable) )\w++ "
    r'"[^"\\\n]{0,255}+(?<! )"\]\n(?=\[)){2,40}+'
)
_LINE = re.compile(r".*\n")
# After a blank line, a section goes on only with a call, a card or a row of figures.
_GOES_ON = re.compile(
    r"(?:pass|ap|xx?|[1-7](?:nt?|[shdc])|[shdc](?:10|[2-9tjqka])|-+|[0-9]+ +[-0-9]+)(?!\S)",
    re.IGNORECASE,
)
_TAG_LINE = re.compile(r'\n[ \t]*+\[\w++[ \t]*+"')
_REST_OF_COMMENT = re.compile(r"[^{}\[]*+\}")
_ESCAPE = re.compile(r'\\(["\\])')
# Room for the longest list of a table's columns.
_LONGEST = 2000
_SECTIONS = frozenset(("auction", "play", "scoretable", "totalscoretable"))
# Without these a board would be read wrongly, and not only with less detail.
_VITAL = frozenset(
    ("board", "deal", "dealer", "vulnerable", "auction", "play", "contract", "declarer", "result")
)


class RawComment(NamedTuple):
    at: int
    # How many calls and cards come before it, where the file says.
    after: int | None
    text: str


@dataclass(slots=True)
class Record:
    """Tags by their names in lower case. Each `int` is an offset in the text."""

    at: int
    values: dict[str, str] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)
    # The text under a tag, in the pieces that comments leave.
    sections: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    comments: list[RawComment] = field(default_factory=list)
    # Our writer's `%Exact` lines: comments as they were typed, percent-encoded, between commas.
    exact: list[str] = field(default_factory=list)
    warnings: list[tuple[int, BadFile]] = field(default_factory=list)
    damage: Flaw | None = None

    def value(self, name: str) -> str:
        """Empty where it is missing or unknown."""
        value = self.values.get(name)
        return one_line(value) if value and value != "?" else ""

    def place(self, name: str) -> int:
        return self.places.get(name, self.at)

    def require_short(self, end: int) -> None:
        if end - self.at > LONGEST_RECORD:
            raise RecordTooLong(self.at)

    def takes(self, run: re.Match[str]) -> bool:
        """Add a run of tidy tags, unless one is repeated, which may open another record."""
        parts = run[0].split('"')
        names = "".join(parts[::2]).lower()[1:-3].split(" ]\n[")
        values = dict(zip(names, parts[1::2], strict=True))
        if len(values) < len(names) or not self.values.keys().isdisjoint(names):
            return False
        self.values.update(values)
        starts = accumulate(map(len, _LINE.findall(run[0])), initial=run.start())
        self.places.update(zip(names, starts, strict=False))
        return True

    def ends_before(self, name: str, after_blank: bool) -> bool:
        """Some files have no blank line between boards, and some have one before a section."""
        if name in self.values:
            return after_blank or name in ("board", "deal", next(iter(self.values)))
        return after_blank and name != "note" and name not in _SECTIONS


def unescaped(string: str) -> str:
    """What stands between the quotes."""
    return _ESCAPE.sub(r"\1", string[1:-1]) if "\\" in string else string[1:-1]


def scan(text: str) -> Iterator[Record]:
    record, braces, at, after_blank = Record(0), _Braces(text), 0, False
    section: list[tuple[int, str]] | None = None
    last_section = ""
    # Those after a blank line are the next record's, if it follows with no other blank line.
    comments: list[RawComment] = []
    after: int | None = None
    while at < len(text):
        if not after_blank and (run := _TIDY_TAGS.match(text, at)) and record.takes(run):
            at, section = run.end(), None
        token = _TOKEN.match(text, at)
        assert token
        start, at, kind = at, token.end(), token.lastgroup
        record.require_short(at)
        if kind == "data":
            if section is not None and (not after_blank or _GOES_ON.match(token[kind])):
                section.append((token.start(kind), token[kind]))
                after_blank = False
        elif kind == "blank":
            after_blank = True
            record.comments += comments
            comments = []
        elif kind == "after":
            after = int(token[kind])
        elif kind == "exact":
            record.exact.append(token[kind])
        elif kind in ("brace", "remark"):
            words, closed = token[kind], True
            if kind == "brace":
                at, closed = braces.skip(at)
                record.require_short(at)
                words = unwrapped(text[token.end() : at - 1])
            if closed:
                (comments if after_blank else record.comments).append(
                    RawComment(start, after, words)
                )
            else:
                record.warnings.append((start, BadFile("file-open-comment")))
            after = None
        elif kind:
            name = (token["name"] or token["loose_name"] or token["damaged"]).lower()
            if kind == "damaged" and name not in _VITAL:
                section = None
                continue
            if record.ends_before(name, after_blank):
                yield record
                record = Record(start)
            record.comments += comments
            comments = []
            value = "" if kind == "damaged" else unescaped(token[kind])[:_LONGEST].rstrip()
            after_blank, section = False, None
            if kind == "damaged":
                record.damage = Flaw(start, BadFile("file-damaged-tag", tag=name.title()))
            if name == "note":
                number, _, words = value.partition(":")
                # The play numbers its notes afresh.
                if last_section == "auction" or number.strip() not in record.notes:
                    record.notes[number.strip()] = one_line(words)
            elif name not in record.values:
                record.values[name], record.places[name] = value, start
                if name in _SECTIONS:
                    last_section, section = name, record.sections.setdefault(name, [])
    record.comments += comments
    yield record


class _Braces:
    """Finds where comments end, so that one left open does not swallow the boards after it."""

    def __init__(self, text: str) -> None:
        self._text, self._close, self._last_open = text, -1, -1

    def skip(self, at: int) -> tuple[int, bool]:
        """The end of the comment that opens before `at`, and whether it was closed."""
        text = self._text
        if self._close < at:
            self._close = close if (close := text.find("}", at)) >= 0 else len(text)
            self._last_open = text.rfind("{", at, self._close) if close >= 0 else len(text)
        if self._last_open < at:
            return self._close + 1, True
        if tag := _TAG_LINE.search(text, at, self._last_open):
            return at + len(text[at : tag.start()].rstrip()), False
        # The standard does not nest comments, but commentators do.
        rest = _REST_OF_COMMENT.match(text, self._close + 1)
        return rest.end() if rest else self._close + 1, self._close < len(text)
