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
# After a record's deal, any of these opens the next record; the last two only if repeated.
_OPENERS, _HEADINGS = ("md", "qx", "vg"), ("pn", "ah")
_WANTED = frozenset((*_OPENERS, *_HEADINGS, "sv", "rs", "mb", "an", "ub", "pc", "up", "mc"))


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
    record = Record()
    for at, key, value in fields:
        heads = record.heads
        started = "md" in heads or record.steps
        if key in _OPENERS or key in _HEADINGS:
            # A label may follow its own deal, before any call.
            late_label = key == "qx" and "qx" not in heads and not record.steps
            repeated = key in heads or key in _OPENERS or (key == "pn" and record.steps)
            if started and repeated and not late_label:
                yield record
                record = Record()
        if key in ("mb", "an", "ub", "pc", "up"):
            record.steps.append((at, key, value))
        else:
            record.heads["result" if key == "rs" and "md" in heads else key] = at, value
    yield record
