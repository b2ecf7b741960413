"""Whatever the readers are given, they raise nothing but `BadFile`."""

import re
from random import Random

import pytest

from tapete import BadFile
from tapete.core.errors import message_in
from tapete.formats.lin.writer import write_lin
from tapete.formats.pairs import standings
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.reading import decode, read
from tests.support.boards import LIN, PBN

TABLE = """[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS;Percentage_NS"]
1 2 2S E 9 "-140" 50
3 4 - - - A60 -
[TotalScoreTable "PairId;Names"]
1 "Ana;Luis"
"""
VUGRAPH = "vg|Cup,Final,I,1,1,Home,0,Away,0|rs|2SE+1,3NSx-2|qx|o1|" + LIN + "qx|c1|mb|p|"
LINK = "https://example.org/handviewer.html?s=s864ht92daj82cq95&d=e&v=b&a=1c(x)ppp&p=d2&c=7"
SAMPLES = {"pbn": f"{PBN}{TABLE}\n{{A\n b}}{PBN}", "lin": "nt|A^- b|" + VUGRAPH, "link": LINK}
ODD = (*'[]{}"\\|,;%#^=*+-?!&:.\n 0²٣ßİ\x00', "\n\n", "##", "AP", "^R", "9" * 5000, "ub|3|", "md|")


def damaged(text, dice):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(pieces))
        other = dice.choice((dice.choice(ODD), dice.choice(pieces), pieces[at][1:], ""))
        pieces[at : at + dice.choice((0, 1, 1, 1, 9))] = [other]
    return "".join(pieces)


def survives(text):
    """Whether any board loads. Those that do can be ranked, and written so as to read back."""
    try:
        found = read(text)
        for problem in found.problems:
            assert "\n" not in str(problem) + message_in(problem.cause, "es")
    except BadFile:
        return False
    if found.boards:
        assert read(write_pbn(found.boards)).boards == found.boards, text
        assert len(read(write_lin(found.boards)).boards) == len(found.boards), text
        try:
            assert standings(found.boards)
        except BadFile as error:
            assert error.code == "file-no-results"  # noqa: PT017
    return bool(found.boards)


@pytest.mark.parametrize("kind", SAMPLES)
def test_damaged_text(kind):
    dice = Random(kind)
    assert sum(survives(damaged(SAMPLES[kind], dice)) for _ in range(500)) > 50


@pytest.mark.parametrize("kind", SAMPLES)
def test_text_cut_anywhere(kind):
    text = SAMPLES[kind]
    assert {survives(text[:end]) for end in range(len(text) + 1)} == {True, False}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_damaged_bytes(encoding):
    dice, outcomes = Random(encoding), set()
    for _ in range(40):
        data = bytearray(dice.choice((PBN, LIN)).encode(encoding))
        at = dice.randrange(len(data))
        data[at : at + dice.randrange(4)] = dice.randbytes(dice.randrange(4))
        try:
            text = decode(bytes(data))
        except BadFile:
            text = ""
        outcomes.add(survives(text))
    assert outcomes == {True, False}
