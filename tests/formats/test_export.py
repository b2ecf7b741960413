"""Our PBN is in the standard's export form."""

from datetime import date
from dataclasses import replace

from tapete.formats.board import Outcome, PairResult, date_text
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import random_board
from tapete.formats.reading import read

BOARD = random_board(1, 1)


def test_a_date_and_awards_are_written_and_read_back() -> None:
    traveller = (
        PairResult(("1", "2"), Outcome("3NT", 0, 9), 400),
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
