"""Files as teachers and clubs write them: captions, questions, loose notation and commentary."""

from dataclasses import replace
from pathlib import Path

import pytest

from tapete.formats.board import Comment, Outcome
from tapete.formats.lin.writer import write_lin
from tapete.formats.pairs import standings
from tapete.formats.pbn.writer import deal_text, write_pbn
from tapete.formats.reading import read
from tests.support.boards import DEAL, LIN, PBN, as_lin_holds, changed, clean, uncommented

(BOARD,) = clean(LIN)


def sample(name):
    return (Path(__file__).parent / "samples" / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["two-headings.lin", "bookmark.lin"])
def test_a_heading_or_a_bookmark_is_not_a_board(name):
    (board,) = clean(sample(name))
    assert (board.number, board.vulnerable, board.outcome) == (1, "All", Outcome("3NT", 0))


@pytest.mark.parametrize("mark", ["ah|Trick 2|", "ah|Board 1|", "qx|d7,help|", "qx|o1,again|"])
@pytest.mark.parametrize("before", ["mb|1C|", "mb|2S|", "mb|p|\n", "pc|C5|", "pc|SA|", "mc|9|"])
def test_a_caption_anywhere_changes_nothing(mark, before):
    text = "qx|o1|" + changed(LIN, before, f"{mark}nt|Look.|{before}") + mark
    boards = clean(f"{text}\nqx|o2|" + LIN.replace("Board 1", "Board 2"))
    assert uncommented(boards) == [replace(BOARD, room="Open", number=n) for n in (1, 2)]
    assert [len(board.commentary) for board in boards] == [1, 0]


@pytest.mark.parametrize("heading", ["qx|c1|", "ah|Board 1|", "qx|o1|"])
def test_a_second_auction_with_no_deal_is_another_table(heading):
    first, second = clean(f"qx|o1|{LIN}{heading}mb|pppp|")
    assert (first.calls, second.calls, second.hands) == (BOARD.calls, ("P",) * 4, BOARD.hands)


def test_a_question_is_not_a_call():
    assert clean(sample("question.lin"))[0].calls == ("1D", "P")
    for asked in ("mb|?|", "mb|?|an|Your call|ub|1|", "mb|1H?|ub|2|"):
        assert clean(changed(LIN, "mb|1S|", f"{asked}mb|1S|")) == [BOARD]


def test_the_play_is_read_as_far_as_it_is_known():
    found = read(sample("suit-only.lin"))
    assert [(len(board.calls), board.play) for board in found.boards] == [(10, ("QS",))]
    assert [(p.cause.code, p.fatal) for p in found.problems] == [("file-gap", False)]
    for text in (
        *(changed(LIN, "pc|S4|pc|S5|", new) for new in ("pc|ss5|", "pc|Sx|pc|S5|", "pc|?|pc|s|")),
        *(changed(PBN, "S4 S5", new) for new in ("S S5", "Sx S5")),
    ):
        assert read(text).boards[0].play == BOARD.play[:6]
    assert clean(changed(LIN, "pc|S4|", "pc|s|up|1|pc|S4|")) == [BOARD]


def test_a_traveller_names_its_pairs():
    boards = clean(sample("names-in-traveller.pbn"))
    names = {"1": "Uno-Dos", "2": "Tres-Cuatro", "3": "Cinco-Seis", "4": "Siete-Ocho"}
    assert {line.pair: line.names for line in standings(boards)} == names
    assert clean(write_pbn(boards)) == boards
    unnumbered = clean(sample("names-in-traveller.pbn").replace("PairId", "Table"))
    assert {line.pair for line in standings(unnumbered)} == set(names.values())


def test_suit_letters_and_a_dot_too_many():
    for name, north in (("suit-letters", "AK5.Q73.J842.K63"), ("extra-dot", "AK5.Q73.KJ87642.")):
        assert deal_text(clean(sample(f"{name}.pbn"))[0].hands).startswith(f"N:{north} ")
    for hand in ("♠A9♥J83♦KT7♣A8764", "CA8764.DK107.HJ83.SA9", "A9..J83.KT7.A8764"):
        assert deal_text(clean(changed(PBN, "A9.J83.KT7.A8764", hand))[0].hands) == DEAL


@pytest.mark.parametrize("hand", [".AK5.Q73.KJ87642.", "AK5.Q73.D842.K63", "D53.D73.D842.D63"])
def test_a_hand_with_two_meanings_is_refused(hand):
    found = read(f'[Deal "N:{hand} - - -"]')
    assert (found.boards, found.problems[0].cause.code) == ([], "file-unreadable")


def test_commentary_is_read_from_lin_with_its_place():
    text = "nt|^*BLesson^*N 1|" + changed(LIN, "mb|1S|", "mb|1S|nt|Five !S, |pg||at|\nor @Sx.|")
    text = changed(text, "pc|CK|", "pc|CK|pc|C4|nt|No!She ducks.|up|1|nt| |")
    assert clean(text)[0].commentary == (
        Comment(0, "Lesson 1"),
        Comment(2, "Five ♠,\nor ♠x."),
        Comment(11, "No!She ducks."),
    )


def test_commentary_is_read_from_pbn_with_its_place():
    text = changed(changed(PBN, "1S", "1S {Five \\S.}"), "SA", "SA ; The ace.\n")
    first, second = clean(f"{{Before}}\n{text}\n{{Below}}\n\n{{Next}}\n{PBN}")
    assert first.commentary == (
        Comment(0, "Before"),
        Comment(2, "Five ♠."),
        # It stands in the third column, but leads to the second trick.
        Comment(14, "The ace."),
        Comment(19, "Below"),
    )
    assert second.commentary == (Comment(0, "Next"),)


@pytest.mark.parametrize(
    "words",
    ["  ♠ AK\n♠ Q   ♠ 2\n\n% 50; <b>", 'a\n[Board "9"] (b', "x" * 900, "¿Por qué no? " * 600],
    ids=["diagram", "tag", "word", "long"],
)
def test_commentary_survives_both_ways(words):
    said = words.replace("\n", "^-")
    boards = clean(f"nt|{said}|nt|More|{changed(LIN, 'pc|CK|', 'pc|CK|nt|One|nt|{Two}|')}") * 2
    assert "".join(boards[0].commentary[0].text.split()) == "".join(words.split())
    pbn = write_pbn(boards)
    assert max(map(len, pbn.splitlines(keepends=True))) <= 255
    assert clean(pbn) == boards
    assert clean(write_lin(clean(pbn))) == list(map(as_lin_holds, boards))
