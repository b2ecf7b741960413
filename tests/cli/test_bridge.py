import io
import json
from dataclasses import replace

import pytest

from tapete.bots.bridge.play import solver
from tapete.cli import main
from tapete.formats import limits
from tapete.formats.board import Outcome
from tapete.formats.pbn.writer import write_pbn
from tests.support.boards import DEAL, LIN, PBN, clean


@pytest.fixture
def bridge(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "one.pbn").write_text(PBN, "cp1252")

    def run(*arguments, given="", status=0):
        monkeypatch.setattr("sys.argv", ["tapete", "bridge", *arguments])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        with pytest.raises(SystemExit) as end:
            main()
        printed = capsys.readouterr()
        assert (end.value.code or 0) == status, printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out, printed.err

    return run


def test_read_takes_a_file_standard_input_or_a_link(bridge):
    (record,), warnings = bridge("read", "one.pbn", "--json")
    assert warnings == ""
    assert record == {
        "board": 1,
        "dealer": "N",
        "vulnerable": "None",
        "deal": DEAL,
        "auction": "1C 1S P 2H P 2S P P P".split(),
        "play": "5C KC AC 2C AS 2S 4S 5S 9S KS".split(),
        "contract": "2S",
        "declarer": "E",
        "tricks": 9,
        "score_ns": -140,
        "players": {"N": "José", "E": "Søren", "S": "Begoña", "W": "Müller"},
        "event": "Copa de otoño",
        "room": None,
        "commentary": [],
    }
    link = "https://www.bridgebase.com/tools/handviewer.html?lin=" + LIN.replace("\n", "")
    assert bridge("read", link, "--json")[0] == [record | {"event": None}]
    table = bridge("read", "-", given=LIN)[0].splitlines()
    assert table[1].split()[:7] == ["1", "N", "None", "2S", "E", "9", "-140"]


def test_a_wrong_record_is_a_line_on_standard_error(bridge):
    records, warnings = bridge("read", "-", "--json", given=PBN.replace("S4", "H2") + "\n" + PBN)
    assert len(records) == 1
    assert warnings.startswith("tapete: Board 1, line 21 (left out): A revoke")


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        ("read missing.pbn", "", "Cannot open missing.pbn"),
        ("read .", "", "Cannot open"),
        ("read -", "a shopping list", "no bridge board"),
        ("read -", PBN.replace("A9.", "AK."), "Board 1, line 9"),
        ("read -", " " * limits.LIMIT + PBN, "limit of 20 MB"),
        ("read one.pbn --encoding klingon", "", "no encoding “klingon”"),
        ("convert one.pbn one.doc", "", ".pbn or .lin"),
        ("convert one.pbn ./one.pbn", "", "not overwritten"),
        ("convert one.pbn nowhere/one.lin", "", "Cannot open"),
        ("analyse one.pbn --board 7", "", "no board 7"),
        ("results -", f'[Deal "{DEAL}"]', "no results"),
        ("deal 0", "", "N"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_gets_one_line(bridge, arguments, given, cause):
    out, error = bridge(*arguments.split(), given=given, status=2)
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


def test_convert_there_and_back(bridge, tmp_path):
    bridge("convert", "one.pbn", "one.LIN")
    assert clean((tmp_path / "one.LIN").read_text("utf-8")) == clean(LIN)
    assert clean(bridge("convert", "one.LIN", "-")[0]) == clean(LIN)


def test_convert_keeps_commentary_and_ends_lines_as_pbn_does(bridge, tmp_path):
    bridge("convert", "-", "out.pbn", given=LIN + "nt|Well played.|")
    data = (tmp_path / "out.pbn").read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n") == data.count(b"\r") > 20
    (record,), _ = bridge(
        "read", "-", "--json", given=bridge("convert", "out.pbn", "-", "--to", "lin")[0]
    )
    assert record["commentary"] == [{"after": 19, "text": "Well played."}]


def test_deal_numbers_its_boards_and_repeats_only_with_a_seed(bridge):
    boards = clean(bridge("deal", "5", "--seed", "3")[0])
    assert [(board.number, board.dealer, board.vulnerable) for board in boards[3:]] == [
        (4, 3, "All"),
        (5, 0, "NS"),
    ]
    assert len({board.whole_deal for board in boards}) == 5
    assert clean(bridge("deal", "2", "--seed", "3", "--first", "4")[0]) == boards[3:]
    assert bridge("deal", "1") != bridge("deal", "1")


def test_deal_takes_a_theme_hands_and_a_card(bridge):
    flags = ["--theme", "stayman", "--dealer", "s", "--vulnerable", "all", "--auction"]
    flags += ["--system", "two-over-one", "--option", "ns_notrump=12-14", "--north", "0 clubs"]
    for board in clean(bridge("deal", "2", *flags)[0]):
        assert (board.dealer, board.vulnerable, board.calls[:3]) == (2, "All", ("1NT", "P", "2C"))
        assert sum("JQKA".find(card[0]) + 1 for card in board.hands[2]) < 15
        assert "C" not in {suit for _, suit in board.hands[0]}
    printed, complaint = bridge("deal", "2", "--theme", "staiman", status=2)
    assert (printed, "The nearest is “stayman”" in complaint) == ("", True)


def ranked(rows):
    return [(row["direction"], row["rank"], row["pair"], row["percent"]) for row in rows]


def test_results_from_a_record_for_each_table(bridge):
    (board,) = clean(PBN)
    tables = [
        replace(board, players=tuple(names), outcome=Outcome("2S", 1, tricks))
        for names, tricks in (("abcd", 8), ("efgh", 9), ("kjil", 9))
    ]
    assert ranked(bridge("results", "-", "--json", given=write_pbn(tables))[0]) == [
        ("NS", 1, "a - c", 100),
        ("NS", 2, "e - g", 25),
        ("NS", 2, "i - k", 25),
        ("EW", 1, "f - h", 75),
        ("EW", 1, "j - l", 75),
        ("EW", 3, "b - d", 0),
    ]


def test_results_from_a_traveller_with_an_award_and_each_direction_numbered_from_one(bridge):
    table = """[ScoreTable "PairId_NS\\2R;PairId_EW\\2R;Score_NS;Score_EW"]
        1 2 - "140"
        2 3 "50" -
        3 1 60% A-
    [TotalScoreTable "PairId;Direction;Names"]
        2 "N-S" "Ana;Luis"
        2 "E-W" "Eva;Tom"
    """
    rows, _ = bridge("results", "-", "--json", given=PBN + table)
    # Two scores where three were expected: Neuberg makes the top 3.5 of 4.
    assert ranked(rows) == [
        ("NS", 1, "2", 87.5),
        ("NS", 2, "3", 60),
        ("NS", 3, "1", 12.5),
        ("EW", 1, "2", 87.5),
        ("EW", 2, "1", 40),
        ("EW", 3, "3", 12.5),
    ]
    assert (rows[0]["names"], rows[3]["names"]) == ("Ana - Luis", "Eva - Tom")


@pytest.mark.skipif(not solver.installed(), reason="DDS is not installed")
def test_analyse_names_par_and_the_costly_card(bridge):
    out, _ = bridge("analyse", "-", given=PBN.replace("S9 SK", "S9 S3"))
    assert "  E  4  8  7  5  4\n" in out
    assert "Par: NS -100 (2NTX NS -1, 3CX NS -1)" in out
    assert "Trick 3: E's 3S cost" in out


def test_with_no_solver_analyse_says_so_and_shows_the_boards(bridge, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    out, warning = bridge("analyse", "one.pbn")
    assert out == f"Board 1: {DEAL}\n  Played: 2S E +1 (NS -140)\n\n"
    assert "DDS solver is missing" in warning
