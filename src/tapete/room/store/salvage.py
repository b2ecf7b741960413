"""Reading what can still be read of a damaged SQLite database."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any

from tapete.room.store import faults

Row = tuple[Any, ...]

_LAST_ROWID = 2**63 - 1


class Salvage:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        # Without this, SQLite reads nothing of a file that has been cut short.
        connection.execute("PRAGMA writable_schema=ON")
        # The tables in which a page could not be read.
        self.incomplete: set[str] = set()

    def rows(self, table: str) -> Iterator[Row]:
        """One at a time, leaping further and further over damage, then going back to its edge."""
        select = f"SELECT rowid, * FROM {table} WHERE rowid {{}} ? ORDER BY rowid {{}} LIMIT 1"  # noqa: S608
        onward, back = select.format(">", "ASC"), select.format("<", "DESC")
        last, leap = -1, 0
        while last + leap < _LAST_ROWID:
            found = self._fetch(table, onward, last + leap)
            if found is None or (found and found[0][0] <= last + leap):
                leap += 1 + leap // 8
                continue
            edge = found[0][0] if found else last + leap + 1
            while leap and (one := self._fetch(table, back, edge)) and last < one[0][0] < edge:
                edge = one[0][0]
                yield one[0][1:]
            if not found:
                return
            last, leap = found[0][0], 0
            yield found[0][1:]

    def logs(self, known: Iterable[str]) -> Iterator[list[Row]]:
        """The entries of each log that is whole. The known ids lead past damage to the others."""
        following = "SELECT table_id FROM entries WHERE table_id > ? ORDER BY table_id LIMIT 1"
        seen = {"", *known}
        waiting = sorted(seen, reverse=True)
        while waiting:
            log_id = waiting.pop()
            if rows := self._fetch("entries", "SELECT * FROM entries WHERE table_id = ?", log_id):
                yield rows
            for (found,) in self._fetch("entries", following, log_id) or ():
                if found not in seen:
                    seen.add(found)
                    waiting.append(found)

    def _fetch(self, table: str, query: str, value: object) -> list[Row] | None:
        try:
            return self._connection.execute(query, [value]).fetchall()
        except sqlite3.Error as error:
            if faults.cause_of(error) != "damaged":
                raise
            self.incomplete.add(table)
            return None
