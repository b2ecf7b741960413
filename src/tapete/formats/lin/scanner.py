"""Splits LIN text into fields, and fields into records."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tapete.formats.limits import LONGEST_RECORD, RecordTooLong
from tapete.formats.notation import whole_number

# An offset in the text, a key in lower case, and its value.
Field = tuple[int, str, str]

# A value may run over several lines, or lack its closing bar at the end of one.
_FIELD = re.compile(
    r"(?<![A-Za-z])([A-Za-z]{2})[ \t]*+\|([^|\n]*+(?:\n(?![A-Za-z]{2}\|)[^|\n]*+)*+)\|?"
)
CALL = re.compile(r"(PASS|DBL|RDBL|XX|[1-7](?:NT|.)|[^\s-])\s*([!*]*)")
_TABLE = re.compile(r"([oc]?) ?0*([0-9]+)")
# Enough for four calls with their explanations.
_LAST_STEPS = 12
# Room for the results of the longest match.
_LONGEST = 4000
# After a record's deal, any of these opens the next record.
_OPENERS = frozenset(("md", "qx", "vg"))
# These may stand before their own deal or after it.
_HEADINGS = frozenset(("pn", "ah", "sv"))
_STEPS = frozenset(("mb", "an", "ub", "pc", "up"))
# A new text, and more of the same one.
_COMMENTS = frozenset(("nt", "at"))
PARAGRAPH = "^-^-"
_WANTED = _OPENERS | _HEADINGS | _STEPS | {"rs", "mc"}


@dataclass(slots=True)
class Record:
    heads: dict[str, tuple[int, str]] = field(default_factory=dict)
    steps: list[Field] = field(default_factory=list)
    # How many of the steps come before each comment, and its pieces.
    comments: list[tuple[int, list[str]]] = field(default_factory=list)

    def value(self, key: str) -> str:
        return self.heads.get(key, (0, ""))[1]

    def comment(self, key: str, text: str) -> None:
        goes_on = key == "at" and not text.startswith(PARAGRAPH)
        if goes_on and self.comments and self.comments[-1][0] == len(self.steps):
            self.comments[-1][1].append(text)
        else:
            self.comments.append((len(self.steps), [text]))

    def take_comments(self, late: "Record") -> None:
        self.comments += ((len(self.steps), pieces) for _, pieces in late.comments)
        late.comments = []

    def absorb(self, late: "Record") -> None:
        """Headings that turn out to be this record's. A caption does not renumber the board."""
        self.take_comments(late)
        late.heads.pop("bookmark", None)
        if not _board_named(late) and (self.steps or _board_named(self)):
            late.heads.pop("ah", None)
        self.heads |= late.heads


def fields_of(text: str) -> Iterator[Field]:
    for found in _FIELD.finditer(text):
        if (key := found[1].lower()) in _COMMENTS:
            yield found.start(), key, found[2]
        elif key in _WANTED:
            value = found[2][:_LONGEST]
            yield found.start(), key, value if value.isalnum() else " ".join(value.split())


def records_of(fields: Iterable[Field]) -> Iterator[Record]:
    # What follows a late heading tells whether it opens the next record or belongs to this one.
    record, late, began = Record(), Record(), None
    for at, key, value in fields:
        began = at if began is None else began
        if at + len(value) - began > LONGEST_RECORD:
            raise RecordTooLong(began)
        if key in _COMMENTS:
            (late if late.heads else record).comment(key, value)
            continue
        if key in _STEPS:
            if late.heads:
                if _is_another_table(record, late, key):
                    yield record
                    record, began = late, at
                else:
                    record.absorb(late)
                late = Record()
            record.steps.append((at, key, value))
            continue
        started = "md" in record.heads or bool(record.steps)
        if key == "qx" and not _table(value):
            key = "bookmark"
        # A lesson may repeat its label, as a place to jump to.
        repeated = key == "qx" and _table(value) == _table(record.value("qx"))
        # A label may follow its own deal, before any call.
        own_label = key == "qx" and not ("qx" in record.heads or record.steps or late.heads)
        if key in _OPENERS and started and not (own_label or repeated):
            if key != "md":
                record.take_comments(late)
                # A closing caption must not number the next board.
                if _board_named(late) in (None, _board_named(record)):
                    late.heads.pop("ah", None)
            yield record
            record, late, started, began = late, Record(), False, at
        is_late = key in _HEADINGS and (key in record.heads or record.steps or late.heads)
        if started and (is_late or repeated or key == "bookmark"):
            late.heads[key] = at, value
        else:
            record.heads["result" if key == "rs" and "md" in record.heads else key] = at, value
    record.take_comments(late)
    record.heads = {k: head for k, head in late.heads.items() if k != "bookmark"} | record.heads
    yield record


def _table(label: str) -> str:
    """The room and the board that a label names. Empty for any other bookmark."""
    found = _TABLE.match(label.lower())
    return (found[1] or "o") + found[2] if found else ""


def _board_named(record: Record) -> int | None:
    return whole_number(record.value("ah").lower().partition("board")[2])


def _is_another_table(record: Record, late: Record, key: str) -> bool:
    """Whether a step after late headings, with no deal of its own, starts a record."""
    ours, theirs = _board_named(record), _board_named(late)
    if ours and theirs and ours != theirs:
        return True
    headed = "qx" in late.heads or ("ah" in late.heads and "ah" in record.heads)
    return headed and key == "mb" and _has_ended_auction(record.steps)


def _has_ended_auction(steps: list[Field]) -> bool:
    last: list[str] = []
    for _, key, value in steps[:-_LAST_STEPS:-1]:
        if key in ("pc", "ub"):
            if not last:
                return key == "pc"
            break
        if key == "mb":
            last[:0] = (call for call, _ in CALL.findall(value.upper()))
    return len(last) > 3 and {"P", "PASS"}.issuperset(last[-3:])
