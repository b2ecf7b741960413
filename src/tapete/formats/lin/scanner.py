"""Splits LIN text into fields, and fields into records."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

# An offset in the text, a key in lower case, and its value.
Field = tuple[int, str, str]

# A value may run over several lines, or lack its closing bar at the end of one.
_FIELD = re.compile(
    r"(?<![A-Za-z])([A-Za-z]{2})[ \t]*+\|([^|\n]*+(?:\n(?![A-Za-z]{2}\|)[^|\n]*+)*+)\|?"
)
# Room for the results of the longest match.
_LONGEST = 4000
# After a record's deal, any of these opens the next record.
_OPENERS = frozenset(("md", "qx", "vg"))
# These may stand before their own deal or after it.
_HEADINGS = frozenset(("pn", "ah", "sv"))
_STEPS = frozenset(("mb", "an", "ub", "pc", "up"))
_WANTED = _OPENERS | _HEADINGS | _STEPS | {"rs", "mc"}


@dataclass(slots=True)
class Record:
    heads: dict[str, tuple[int, str]] = field(default_factory=dict)
    steps: list[Field] = field(default_factory=list)

    def value(self, key: str) -> str:
        return self.heads.get(key, (0, ""))[1]


def fields_of(text: str) -> Iterator[Field]:
    for found in _FIELD.finditer(text):
        if (key := found[1].lower()) in _WANTED:
            value = found[2][:_LONGEST]
            yield found.start(), key, value if value.isalnum() else " ".join(value.split())


def records_of(fields: Iterable[Field]) -> Iterator[Record]:
    # What follows a late heading tells whether it opens the next record or corrects this one.
    record, late = Record(), Record()
    for at, key, value in fields:
        if key in _STEPS:
            if "ah" in late.heads and "ah" in record.heads:
                yield record
                record, late = late, Record()
            elif late.heads:
                record.heads |= late.heads
                late = Record()
            record.steps.append((at, key, value))
            continue
        started = "md" in record.heads or record.steps
        # A label may follow its own deal, before any call.
        own_label = key == "qx" and not ("qx" in record.heads or record.steps or late.heads)
        if key in _OPENERS and started and not own_label:
            yield record
            record, late = late, Record()
        if key in _HEADINGS and started and (key in record.heads or record.steps or late.heads):
            late.heads[key] = at, value
        else:
            record.heads["result" if key == "rs" and "md" in record.heads else key] = at, value
    record.heads = late.heads | record.heads
    yield record
