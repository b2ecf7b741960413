"""Files from a dozen other programs."""

import re
from collections import defaultdict

import pytest

import tapete
from tapete.formats.lin.writer import write_lin
from tapete.formats.pairs import standings
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.reading import decode, read
from tapete.games.bridge.scoring import imps
from tests.support.boards import REAL, as_lin_holds, needs_real_files, real, real_counts

pytestmark = needs_real_files
each_file = pytest.mark.parametrize("name", real_counts())

# The reference files try out records with no deal, marked irregularities and an ending.
EXPECTED = {"file-no-deal", "file-irregular", "file-ending"}


@each_file
def test_every_record_loads_and_every_recorded_score_is_ours(name):
    found = real(name)
    assert len(found.boards) == real_counts()[name]
    assert {p.cause.code for p in found.problems} <= (EXPECTED if "reference" in name else set())


@each_file
def test_it_reads_back_and_reads_the_same_from_windows(name):
    boards = real(name).boards
    assert read(write_pbn(boards)).boards == boards
    assert [(b.hands, b.calls, b.play, b.score_ns) for b in read(write_lin(boards)).boards] == [
        (b.hands, b.calls, b.play, b.score_ns) for b in boards
    ]
    text = decode((REAL / name).read_bytes())
    assert read(decode(text.replace("\n", "\r\n").encode("utf-16"))).boards == boards
    for cased in (text.upper(), text.lower()):
        assert [(b.hands, b.play, b.outcome) for b in read(cased).boards] == [
            (b.hands, b.play, b.outcome) for b in boards
        ]


def test_lin_loses_nothing_of_its_own():
    boards = real("vugraph_usbf_2010.lin").boards
    assert read(write_lin(boards)).boards == [as_lin_holds(board) for board in boards]
    assert (boards[1].room, boards[1].players[2]) == ("Closed", "Player5")


def replayed(board):
    deck = [card for hand in board.whole_deal for card in hand]
    options = {"deals": 1, "first": board.dealer, "vulnerable": board.vulnerable}
    match = tapete.new("bridge", "duplicate", decks=[deck], **options)
    for move in [f"call {call}" for call in board.calls] + [f"play {card}" for card in board.play]:
        match.play(match.waiting[0], move)
    if not match.over:
        match.play(board.outcome.declarer, f"claim {board.outcome.tricks}")
        while not match.over:
            match.play(match.waiting[0], "accept")
    return match.scores[0]


def test_complete_records_replay_through_the_rules():
    boards = [board for name in real_counts() for board in real(name).boards]
    complete = [b for b in boards if b.whole_deal and b.calls[-3:] == ("P",) * 3]
    complete = [board for board in complete if board.score_ns is not None]
    assert len(complete) == 329
    assert [replayed(board) for board in complete] == [board.score_ns for board in complete]


def test_the_recorded_imps_of_a_teams_event_are_ours():
    name = "realbridge_2021_qual.pbn"
    recorded = re.findall(r'\[ScoreIMP "NS (-?\d+)', (REAL / name).read_text("utf-8"))
    rooms = defaultdict(list)
    for board, stated in zip(real(name).boards, recorded, strict=True):
        rooms[board.number, frozenset(board.teams)].append((board.score_ns, int(stated)))
    matches = [both for both in rooms.values() if len(both) == 2]
    assert len(matches) == 149
    for (one, stated), (other, against) in matches:
        assert (imps(one - other), imps(other - one)) == (stated, against)


def test_the_recorded_imps_of_a_butler_event_are_ours():
    name = "ruter_butler.pbn"
    rows = re.findall(r"(?m)^\d \d .* (-?\d+) +-?\d+ +(-?\d+)$", (REAL / name).read_text("utf-8"))
    lines = [line for board in real(name).boards for line in board.traveller]
    assert len(lines) == 168
    for line, (stated, datum) in zip(lines, rows, strict=True):
        assert imps(line.score_ns - int(datum)) == int(stated)
    first = standings(real(name).boards)[0]
    assert (first.pair, first.names) == ("3", "Spiller Ø3 - Spiller Å3")
