"""What we write reads back the same, here and in endplay."""

from dataclasses import replace

import pytest

from tapete.formats.board import Entrant, Outcome, PairResult
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import deal_text, write_pbn
from tests.support.boards import PBN, as_lin_holds, clean, random_boards, real, real_counts

NAMES = ('"] [Deal "N:', "#", "a\\", "x|md|1,y", "{ ; %", "?", "##李", 'Ana\n\n[Board "9"]')


def test_played_boards_read_back():
    boards = random_boards()
    assert {len(board.play) for board in boards} > {0, 52}
    assert clean(write_pbn(boards)) == boards
    assert clean(write_lin(boards)) == boards


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text(name):
    board = replace(clean(PBN)[0], players=(name,) * 4, event=name, alerts=((0, name),))
    words = " ".join(name.split())
    tidy = replace(board, players=(words,) * 4, event=words, alerts=((0, words),))
    assert clean(write_pbn([board] * 2)) == [tidy] * 2
    (again,) = clean(write_lin([board]))
    assert again.players == (words.replace("|", "¦").replace(",", ";"),) * 4
    assert (again.hands, again.play) == (board.hands, board.play)


def test_a_traveller_and_its_pairs_read_back():
    traveller = (
        PairResult(("1", "A 2"), Outcome("3NTX", 2, 7), -300, (12.5, 87.5)),
        PairResult(("3", "4"), Outcome("Pass"), 0),
        PairResult(("5", "6"), percentages=(60, 60)),
    )
    board = replace(clean(PBN)[0], traveller=traveller, entrants=(Entrant("1", 'Ana "{" %', "NS"),))
    assert clean(write_pbn([board])) == [board]


def test_a_contract_with_no_auction_survives_lin():
    board = replace(as_lin_holds(clean(PBN)[0]), calls=(), alerts=(), room="Closed")
    assert clean(write_lin([board] * 2)) == [board] * 2


@pytest.mark.parametrize("source", ["played", *real_counts()])
def test_endplay_reads_what_we_write(source):
    pytest.importorskip("endplay")
    from endplay.config import suppress_unicode
    from endplay.parsers import lin, pbn

    boards = random_boards() if source == "played" else real(source).boards
    # endplay has no way to hold a LIN deal that lacks its dealer or a hand.
    whole = [board for board in boards if board.whole_deal and board.dealer is not None]
    for ours, theirs in (
        *zip(boards, pbn.loads(write_pbn(boards)), strict=True),
        *zip(whole, lin.loads(write_lin(whole)), strict=True),
    ):
        hands = [hand.to_pbn() if len(hand) else "-" for _, hand in theirs.deal]
        assert hands == deal_text(ours.hands)[2:].split()
        assert (theirs.board_num, len(theirs.auction)) == (ours.number, len(ours.calls))
        with suppress_unicode():
            assert tuple(str(card)[::-1] for card in theirs.play) == ours.play
        if ours.play and ours.calls and ours.score_ns is not None:
            sign = -1 if ours.outcome.declarer % 2 else 1
            assert sign * theirs.contract.score(theirs.vul) == ours.score_ns
