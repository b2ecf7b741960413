"""A file that is past a limit is refused as soon as that shows."""

import pytest

from tapete.core.errors import BadFile, details_of
from tapete.formats import limits, reading
from tapete.formats.limits import LIMIT, LONGEST_RECORD
from tests.support.boards import LIN, PBN, clean

TRAVELLER = '[Board "1"]\n[ScoreTable "PairId_NS;PairId_EW"]\n' + "1 2\n" * 1000 + "\n"


def refusal(text):
    """The cause, and the share of the text that was gone through."""
    reached = [0.0]
    with pytest.raises(BadFile) as refused:
        reading.read(text, reached.append)
    return refused.value, reached[-1]


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        (f"{LIN}\nmd|1S|", "mb|p|"),
        (f"{LIN}\nmd|1S|", "nt|a few words|"),
        ("www.example.org/handviewer.html?lin=md|1S|", "mb|p|"),
        (f'{PBN}\n[Board "2"]\n[Auction "N"]\n', "Pass "),
        (f'{PBN}\n[Board "2"]\n', "{a few words of comment}"),
        (f'{PBN}\n[Board "2"]\n{{', "a\n"),
    ],
    ids=["calls", "lin-comments", "link", "auction", "pbn-comments", "open-comment"],
)
def test_an_endless_record_is_named_by_its_line(start, repeated):
    error, _ = refusal(start + repeated * (3 * LONGEST_RECORD // len(repeated) // 2))
    assert error.code == "file-record-too-long"
    line = start.split("\n")[int(details_of(error)["line"]) - 1]
    assert "md|1S|" in line or line == '[Board "2"]'


def test_a_long_file_of_another_kind_has_no_boards():
    assert refusal("Dear all,\n" * LONGEST_RECORD)[0].code == "file-without-boards"


def test_a_long_auction_within_the_limit_names_its_first_wrong_call():
    (problem,) = reading.read(LIN.partition("mb|")[0] + f"mb|{'p' * 3000}|" * 200).problems
    assert (problem.cause.code, problem.fatal) == ("file-call-after-end", True)


def test_empty_records_are_refused_at_the_start_of_a_large_file():
    error, share = refusal('[A "b"]\n' * (LIMIT // 8))
    assert (error.code, share < 0.01) == ("file-too-many-empty", True)


@pytest.mark.parametrize(
    "text",
    [TRAVELLER * 20, f'[Event "##{"a" * 200}"]\n' + '[Deal "N:- - - -"]\n\n' * 1000],
    ids=["rows", "inherited"],
)
def test_a_file_that_would_swell_in_memory_is_refused(text, monkeypatch):
    assert reading.read(text).boards
    monkeypatch.setattr(limits, "LIMIT", 1)
    assert refusal(text)[0].code == "file-too-dense"


def test_a_traveller_of_five_thousand_tables_is_read():
    row = f'1 2 4S N 10 420 "{"A Long Name - " * 5}"\n'
    columns = "PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS;Names_NS"
    (board,) = clean(f'[Board "1"]\n[ScoreTable "{columns}"]\n{row * 5000}')
    assert len(board.traveller) == 5000
