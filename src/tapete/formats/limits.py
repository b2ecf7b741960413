"""What one file may hold. A real file is far below each, and a file past one is refused whole."""

from tapete.core.errors import BadFile
from tapete.formats.board import Board
from tapete.formats.problems import Problem

MEGABYTE = 1 << 20
LIMIT = 20 * MEGABYTE
# In characters, with the text around it. A traveller of 5,000 tables fits twice.
LONGEST_RECORD = 1_000_000
_MOST_EMPTY_RECORDS = 10_000
# What a file's boards may take up, against the largest file. Inherited values and rows of a few
# letters could otherwise make gigabytes of it.
_MOST_GROWTH = 4
_BYTES_PER_ROW, _BYTES_PER_COMMENT = 200, 50


class RecordTooLong(Exception):
    def __init__(self, at: int) -> None:
        self.at = at


class Tally:
    """Counts what a text turns into, and raises `BadFile` as soon as that is too much."""

    def __init__(self, text: str, most_boards: int) -> None:
        self._most_boards, self._bytes_left = most_boards, _MOST_GROWTH * max(LIMIT, len(text))
        self._boards = self._problems = self._empty = 0

    def add(self, found: Board | Problem | None) -> None:
        if found is None:
            self._empty += 1
        elif isinstance(found, Problem):
            self._problems += 1
            self._bytes_left -= _BYTES_PER_ROW
        else:
            self._boards += 1
            self._bytes_left -= _size_of(found)
        if max(self._boards, self._problems) > self._most_boards:
            raise BadFile("file-too-many-boards", most=self._most_boards)
        if self._empty > _MOST_EMPTY_RECORDS:
            raise BadFile("file-too-many-empty", most=_MOST_EMPTY_RECORDS)
        if self._bytes_left < 0:
            raise BadFile("file-too-dense")


def _size_of(board: Board) -> int:
    """Roughly, in bytes."""
    texts = (*board.players, *board.teams, *board.pairs, board.event, board.site, board.date)
    notes = (board.room, board.scoring, *(text for _, text in board.alerts))
    return (
        sum(map(len, texts + notes))
        + _BYTES_PER_ROW * (1 + len(board.traveller) + len(board.entrants))
        + _BYTES_PER_COMMENT * len(board.commentary)
    )
