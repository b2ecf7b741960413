"""Bridge files for tests: one small board in each format, and the real ones beside the checkout."""

import csv
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import tapete
from tapete.formats import reading
from tapete.formats.board import Board
from tapete.formats.played import boards_of
from tests.support.process import ROOT

DEAL = "N:A9.J83.KT7.A8764 KQT32.K.943.JT32 864.T92.AJ82.Q95 J75.AQ7654.Q65.K"
PBN = f"""[Event "Copa de otoño"]
[Board "1"]
[West "Müller"]
[North "José"]
[East "Søren"]
[South "Begoña"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "{DEAL}"]
[Declarer "E"]
[Contract "2S"]
[Result "9"]
[Score "EW 140"]
[Auction "N"]
1C 1S Pass 2H =1=
Pass 2S Pass Pass
Pass
[Note "1:forcing"]
[Play "S"]
C5 CK CA C2
S4 S5 SA S2
- - S9 SK
*
"""
LIN = """pn|Begoña,Müller,José,Søren|st||
md|3S864HT92DAJ82CQ95,SJ75HAQ7654DQ65CK,SA9HJ83DKT7CA8764,|ah|Board 1|sv|o|
mb|1C|mb|1S|mb|p|mb|2H!|an|forcing|mb|p|mb|2S|mb|p|mb|p|mb|p|
pc|C5|pc|CK|pc|CA|pc|C2|pg||
pc|SA|pc|S2|pc|S4|pc|S5|pg||
pc|S9|pc|SK|mc|9|
"""

REAL = ROOT.parent / "shared/bridge-data"
needs_real_files = pytest.mark.skipif(not REAL.exists(), reason="the real files are not here")


def real_counts():
    if not REAL.exists():
        return {}
    rows = csv.DictReader((REAL / "SOURCES.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return {r["file"]: int(r["records"]) for r in rows if r["file"].endswith((".pbn", ".lin"))}


@cache
def real(name):
    return reading.read(reading.decode((REAL / name).read_bytes()))


def clean(text):
    """The boards of a text that has nothing wrong with it."""
    found = reading.read(text)
    assert [str(problem) for problem in found.problems] == []
    return found.boards


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def uncommented(boards):
    return [replace(board, commentary=()) for board in boards]


def as_lin_holds(board):
    kept = ("hands", "number", "dealer", "vulnerable", "calls", "alerts", "play", "outcome")
    return Board(
        **{name: getattr(board, name) for name in (*kept, "players", "room", "commentary")}
    )


@cache
def random_boards():
    """Sixteen boards of legal nonsense, with doubles, claims and passes."""
    match, dice = tapete.new("bridge", "duplicate", seed=5, deals=16), Random(5)
    while not match.over:
        seat = match.waiting[0]
        moves = match.legal(seat)
        plain = [move for move in moves if not move.startswith("claim")][:13]
        if "call P" in moves and dice.random() < 0.6:
            plain = ["call P"]
        match.play(seat, dice.choice(moves if dice.random() < 0.04 else plain))
    return [replace(b, players=("Ana", "Luis", "Eva", "Tom")) for b in boards_of(match._snapshot)]
