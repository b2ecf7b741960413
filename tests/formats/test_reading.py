"""Ordinary variations read as a clean file does, and a wrong record is named."""

import re
from dataclasses import replace
from urllib.parse import quote, quote_plus

import pytest

from tapete import BadFile
from tapete.core.errors import message_in
from tapete.formats.board import Outcome
from tapete.formats.pbn.writer import deal_text
from tapete.formats.reading import code_page_of, decode, read
from tests.support.boards import DEAL, LIN, PBN, as_lin_holds, changed, clean, uncommented

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
NAMELESS = {"players": ("",) * 4, "event": "", "alerts": ()}
BOARD = clean(PBN)[0]


def test_both_formats_give_the_same_board():
    assert deal_text(BOARD.hands) == DEAL
    assert (BOARD.number, BOARD.dealer, BOARD.vulnerable) == (1, 0, "None")
    assert (" ".join(BOARD.calls), BOARD.alerts) == ("1C 1S P 2H P 2S P P P", ((3, "forcing"),))
    assert " ".join(BOARD.play) == "5C KC AC 2C AS 2S 4S 5S 9S KS"
    assert (BOARD.outcome, BOARD.score_ns) == (Outcome("2S", 1, 9), -140)
    assert BOARD.players == ("José", "Søren", "Begoña", "Müller")
    assert clean(LIN) == [as_lin_holds(BOARD)]


@pytest.mark.parametrize("text", [PBN, LIN], ids=["pbn", "lin"])
def test_any_encoding_line_end_and_case(text):
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1", "cp1252")
    for encoding in encodings:
        for end in ("\n", "\r\n", "\r", "\r\r\n", " \t\n"):
            assert clean(decode(text.replace("\n", end).encode(encoding))) == clean(text), encoding
    for cased in (text.upper(), text.lower()):
        assert replace(clean(cased)[0], **NAMELESS) == replace(clean(text)[0], **NAMELESS)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(('"None"', f'"{word}"') for word in ("None ", "Love", "-")),
        ("KT7", "K107"),
        ("KT7", "7TK"),
        (" J75.AQ7654.Q65.K", " -"),
        (" J75.AQ7654.Q65.K", ""),
        ("Pass Pass\nPass", "AP"),
        ("Pass Pass\nPass", "Pass AP\nDealt 1 hand"),
        ('[Auction "N"]\n', '[Auction "W"]\n- '),
        ('[Auction "N"]', '\n[Auction "N"]'),
        ("1C 1S", '1C! $13 {a comment\n\nwith [Board "2"] in it} 1S ?!'),
        ("1C 1S", "1C {one {inside} another} 1S"),
        ("1C 1S", "1C ; the rest\n% and a line\n1S"),
        ("\nPass 2S", "\n\nPass 2S"),
        ("\nS4 S5", "\n \nS4 S5"),
        ("1C 1S Pass", "1♣ 1♠ p"),
        ('"9"', '"^9"'),
        ('"9"', '"NS 4"'),
        ('"9"', '"+1"'),
        ('"EW 140"', '"140"'),
        ('[Contract "2S"]', '[Contract "?"]'),
        ('[Dealer "N"]\n', ""),
        ('[Dealer "N"]\n', '[ Dealer\n"north" ] '),
        ('[Dealer "N"]', "[Dealer “N”]"),
        ("- - S9 SK\n*", "-- -- S9 SK"),
        ("*\n", "*\n\n{PAR 7NT}\n"),
        ("*\n", "*\nGenerated 40 hands [seed 3]\n\nTime needed 0.1 s"),
        ("[Event", 'Dealt by "Big Deal" [v2]\n\n[Event'),
    ],
)
def test_a_variation_of_pbn_changes_nothing(old, new):
    assert uncommented(clean(changed(PBN, old, new))) == [BOARD]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A8764,|", "A8764,SKQT32HKD943CJT32|"),
        ("HT92", "H2910"),
        ("mb|1C|mb|1S|mb|p|", "mb|1c1sp|"),
        ("pc|C5|", "pc|C9|up|1|nt|a chat|with a bar|pc|C5|"),
        ("pg||\n", "pg|\n"),
        ("pc|SA|", "pn|Begoña,Müller,José,Søren|sv|o|pc|SA|"),
        ("pn|", "Saved on Tuesday\n\npn|"),
        ("st||", "nt|see https://example.org/?x|"),
    ],
)
def test_a_variation_of_lin_changes_nothing(old, new):
    assert uncommented(clean(changed(LIN, old, new))) == clean(LIN)


def test_headings_before_a_deal_belong_to_it():
    first, second = clean(LIN + "sv|b|ah|Board 9|md|1SAKQJT98765432|\n")
    assert ([first], second.number, second.vulnerable) == (clean(LIN), 9, "All")


def test_a_code_page_that_the_header_names():
    text = "%Content-type: text/x-pbn; charset=windows-1250\n" + changed(PBN, "José", "Michał")
    assert clean(decode(text.encode("cp1250", "replace")))[0].players[0] == "Michał"


@pytest.mark.parametrize(
    ("data", "chosen", "text", "assumed"),
    [
        *(
            ("Michał ♠".encode(name), 1251, "Michał ♠", None)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
        ),
        ("“José”\r".encode("cp1252"), None, "“José”\r", 1252),
        ("Пётр".encode("cp1251"), 1251, "Пётр", 1252),
        ("% charset=cp1251\nПётр".encode("cp1251"), None, "% charset=cp1251\nПётр", 1251),
        ("% charset=cp1251\nJosé".encode("cp1252"), 1252, "% charset=cp1251\nJosé", 1251),
        # Windows-1252 has no character 0x81.
        (b"Jos\xe9\x81", None, "José\x81", 1252),
        (b"", None, "", None),
    ],
)
def test_a_chosen_code_page_beats_the_header_and_unicode_beats_both(data, chosen, text, assumed):
    assert (decode(data, chosen), code_page_of(data)) == (text, assumed)


def test_a_handviewer_link_in_any_of_its_forms():
    line = LIN.replace("\n", "")
    for spelt in (line, quote(line), quote_plus(line)):
        assert clean(f"{VIEWER}bbo=y&lin={spelt}") == clean(LIN)
    parts = (
        "s=s864ht92daj82cq95&w=sj75haq7654dq65ck&n=sa9hj83dkt7ca8764&d=n&v=-&b=1"
        "&a=1c1sp2h(forcing)p2sppp&p=c5ckcac2{a note}sas2s4s5s9sk&c=9"
        f"&sn={quote('Begoña')}&wn=Müller&nn=José&en=Søren"
    )
    assert clean(f"{VIEWER}{parts}\n" * 2) == clean(LIN) * 2
    (problem,) = read(f"{VIEWER}linurl=https://example.org/1.lin").problems
    assert (problem.cause.code, problem.fatal) == ("file-link-without-cards", True)


def test_values_are_inherited_and_a_second_room_takes_the_deal():
    first = changed(PBN, "Copa", "##Copa")
    second = '[Board "1"]\n[North "#"]\n[Room "closed"]\n[Contract "3N"]\n[Declarer "S"]\n'
    _, closed = clean(f"{first}\n{second}")
    assert (closed.hands, closed.dealer, closed.vulnerable) == (BOARD.hands, 0, "None")
    assert (closed.event, closed.players[0], closed.room) == ("Copa de otoño", "José", "Closed")
    assert (closed.outcome, closed.score_ns) == (Outcome("3NT", 2), None)


def test_a_row_of_a_traveller_that_cannot_be_read_is_a_warning():
    table = '[ScoreTable "PairId_NS;PairId_EW;Score_NS"]\n1 2 50\n3 4\n\n5 6 -100\n7 8 top\n'
    found = read(PBN + table)
    assert [line.score_ns for line in found.boards[0].traveller] == [50, -100]
    assert [(problem.line, problem.fatal) for problem in found.problems] == [
        (26, False),
        (29, False),
    ]


def test_boards_need_no_blank_line_between_them():
    assert clean(PBN * 3) == [BOARD] * 3


def test_hidden_hands_stay_hidden_and_may_play():
    (board,) = clean(changed(PBN, DEAL, "N:A9.J83.KT7.A8764 - 864.T92.AJ82.Q95 -"))
    assert (board.hands[1], board.hands[3], board.play) == (None, None, BOARD.play)


@pytest.mark.parametrize(
    ("calls", "tags", "outcome", "score"),
    [
        ("1S X 2S AP", "", Outcome("2S", 0), None),
        ("1S P 4S P P P", "", Outcome("4S", 0), None),
        ("7N AP", '[Result "13"]', Outcome("7NT", 0, 13), 1520),
        ("AP", "", Outcome("Pass"), 0),
    ],
)
def test_what_other_programs_got_wrong(calls, tags, outcome, score):
    (board,) = clean(f'[Deal "{DEAL}"]\n[Vulnerable "-"]{tags}\n[Auction "N"]\n{calls}\n')
    assert (board.outcome, board.score_ns) == (outcome, score)


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cause"),
    [
        (PBN, "A9.J83", "AK.J83", 9, "KS is dealt twice"),
        (PBN, "A9.J83", "A.J83", 9, "North has 12 cards"),
        (PBN, "KT7", "RT7", 9, "“RT7” is not a list of ranks"),
        (PBN, 'Q65.K"]', "Q6", 9, "The Deal tag is incomplete"),
        (PBN, '"None"', '"Nadie"', 8, "“Nadie” is not a vulnerability"),
        (PBN, '[Dealer "N"]', '[Dealer "O"]', 7, "“O” is not a seat"),
        (PBN, '[Dealer "N"]', '[Dealer "E"]', 14, "North calls first, but the dealer is East"),
        (PBN, '"9"', '"14"', 12, "“14” is not a number of tricks"),
        (PBN, "Pass 2S", "Pass 1S", 16, "East cannot call 1S"),
        (PBN, "Pass 2S", "Pass X", 16, "East cannot call X"),
        (PBN, "Pass 2S", "Pass 2ST", 16, "“2ST” is not a call"),
        (PBN, "\nPass\n", "\nPass 3C\n", 17, "3C comes after it has ended"),
        (PBN, "S4 S5", "H2 S5", 21, "A revoke in trick 2: South plays 2H while holding a spade"),
        (PBN, "S4 S5", "S5 S4", 21, "South plays 5S and does not hold it"),
        (PBN, "S9 SK", "SA SK", 22, "North plays AS, which was already played"),
        (LIN, "SA9H", "SA8H", 2, "8S is dealt twice"),
        (LIN, "mb|2S", "mb|r", 3, "East cannot call XX"),
        (LIN, "pc|S4", "pc|H2", 5, "A revoke in trick 2"),
        (LIN, "pc|SK", "pc|PK", 6, "“PK” is not a card"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else None,
)
def test_a_wrong_record_is_named_and_the_rest_load(text, old, new, line, cause):
    wrong = re.sub(r'(Board "?)1', r"\g<1>2", changed(text, old, new))
    found = read(f"{text}\n{wrong}\n{text}")
    (problem,) = found.problems
    assert found.boards == clean(text) * 2
    assert str(problem).startswith(f"Board 2, line {text.count(chr(10)) + 1 + line} (left out): ")
    assert cause in str(problem)
    assert message_in(problem.cause, "es") != str(problem.cause)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("EW 140", "EW 110", 13, "is -110 for North-South, and ours is -140"),
        ('"2S"', '"2SX"', 11, "gives 2SX E as the contract, but the auction ends in 2S E"),
        ("- - S9 SK", "- S7 S9 SK", 22, "missing from trick 3"),
        ('[Board "1"]', '[Board "1"] {never closed', 2, "never closed"),
    ],
)
def test_a_doubtful_record_loads_with_a_warning(old, new, line, cause):
    found = read(f"{changed(PBN, old, new)}\n{PBN}{{a comment}}")
    (problem,) = found.problems
    assert (uncommented(found.boards), problem.fatal, problem.line) == ([BOARD] * 2, False, line)
    assert cause in str(problem)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("old", "new"), [("1S", "1♠"), ("José", "Michał")])
def test_utf16_needs_no_byte_order_mark(encoding, old, new):
    text = changed(PBN, old, new)
    assert decode(text.encode(encoding)) == text


def test_padding_is_not_taken_for_utf16():
    assert clean(decode(changed(PBN, "1S", "1♠").encode() + bytes(4097))) == [BOARD]


def test_a_result_that_the_play_rules_out_is_kept_with_a_warning():
    found = read(changed(LIN, "mc|9", "mc|12"))
    assert found.boards[0].outcome.tricks == 12
    assert [problem.cause.code for problem in found.problems] == ["file-other-tricks"]


@pytest.mark.parametrize("data", [b"", b" \n", b"% PBN 2.1\n", b'[Board "1"]', b"%PDF\x00\xff\x81"])
def test_a_file_with_no_board_is_refused(data):
    with pytest.raises(BadFile, match="no bridge board"):
        read(decode(data))
