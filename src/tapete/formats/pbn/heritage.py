"""Tags that take their value from an earlier record."""

from tapete.formats.pbn.scanner import Record

_INHERITED = frozenset(
    ("event", "site", "date", "board", "north", "east", "south", "west", "dealer", "vulnerable",
     "deal", "scoring", "room", "hometeam", "visitteam", "pairns", "pairew")
)  # fmt: skip
# A file may make up a new tag on every line.
_MOST_NAMES = 10_000


class Heritage:
    """`#` repeats a tag's last value, and `##` also hands it to the records that lack the tag."""

    def __init__(self) -> None:
        self._last: dict[str, str] = {}
        self._standing: set[str] = set()

    def apply(self, record: Record) -> None:
        values = record.values
        if self._standing or "#" in "".join(values.values()):
            self._standing.difference_update(values)
            for name, value in values.items():
                if value.startswith("##") and name in _INHERITED:
                    self._standing.add(name)
                if value == "#" or value.startswith("##"):
                    values[name] = value[2:] or self._last.get(name, "")
            values.update({name: self._last[name] for name in self._standing.difference(values)})
        if len(self._last) > _MOST_NAMES:
            self._last = {name: self._last[name] for name in _INHERITED.intersection(self._last)}
        self._last.update(values)
