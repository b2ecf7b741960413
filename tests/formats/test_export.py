"""Our PBN is in the standard's export form."""

from dataclasses import replace
from datetime import date

import pytest

from tapete.formats.board import Comment, Entrant, Outcome, PairResult, date_text
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import random_board
from tapete.formats.reading import read
from tests.support.boards import LIN, changed, clean

BOARD = random_board(1, 1)


def lines_of(text: str) -> list[str]:
    """Each ends in CR LF, and has at most 255 characters with them."""
    lines = text.splitlines(keepends=True)
    assert all(line.endswith("\r\n") and len(line) <= 255 for line in lines)
    return lines


@pytest.mark.parametrize("words", ["mañana " * 99, '"' * 300, "#" + "\\a" * 200], ids=len)
def test_long_values_that_were_read_fit_and_read_back(words: str) -> None:
    heading = f"vg|{words},{words},I,1,1,{words},0,{words},0|"
    boards = clean(heading + changed(changed(LIN, "forcing", words), "José", words))
    assert lines_of(write_pbn(boards))[:2] == ["% PBN 2.1\r\n", "% EXPORT\r\n"]
    assert clean(write_pbn(boards)) == boards


def test_a_long_row_goes_on_in_the_next_line() -> None:
    names = "Ana / " * 39 + "Luis"
    lines = (PairResult((n, "9"), Outcome("3NT", 0, 9), 400, names=(names, names)) for n in "12")
    board = replace(BOARD, traveller=tuple(lines), entrants=(Entrant("1", names, "NS"),) * 2)
    assert len(lines_of(write_pbn([board]))) > 25
    assert clean(write_pbn([board])) == [board]


def test_a_comment_made_here_stays_a_comment() -> None:
    board = replace(BOARD, commentary=(Comment(7, 'Ana}\r\n[Board "9"]' + " y" * 200),))
    assert lines_of(write_pbn([board]))
    for write, start in ((write_pbn, "Ana} "), (write_lin, "Ana)")):
        said = Comment(0, start + '\n[Board "9"]' + " y" * 200)
        assert clean(write([board])) == [replace(BOARD, commentary=(said,))]


def test_a_date_and_awards_are_written_and_read_back() -> None:
    traveller = (
        PairResult(("1", "2"), Outcome("3NT", 0, 9), 400, imps=(7, -7)),
        PairResult(("3", "4"), percentages=(60, 40)),
        PairResult(("5", "6"), imps=(-3, -3)),
        PairResult(("7", "8"), imps=(0, 3)),
    )
    board = replace(BOARD, date=date_text(date(2026, 3, 9)), traveller=traveller)
    text = write_pbn([board])
    assert '[Date "2026.03.09"]' in text
    assert "Score_NS;IMP_NS;IMP_EW;Percentage_NS;Percentage_EW" in text
    assert "5 6 - - - - -3 -3 - -" in text
    assert read(text).boards == [board]
