"""The deals of a match played here, written down."""

import tapete
from tapete.core.cards import PACK
from tapete.formats.board import Outcome
from tapete.formats.lin.writer import write_lin
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import boards_of


def rubber():
    """North holds the spades. A claimed slam, a passed-out deal, and a third in play."""
    match = tapete.new("bridge", seed=1, decks=[PACK])
    moves = ["call 6S", "call P", "call P", "call P", "play AH", "play 2D"]
    for move in moves:
        match.play(match.waiting[0], move)
    match.play(0, "claim 13")
    for move in ["accept", "accept", *["call P"] * 5]:
        match.play(match.waiting[0], move)
    return boards_of(match._snapshot)


def test_only_finished_deals_become_boards_with_the_rubbers_vulnerability():
    slam, passed = rubber()
    assert (slam.number, slam.dealer, slam.vulnerable) == (1, 0, "None")
    assert (slam.play, slam.outcome) == (("AH", "2D"), Outcome("6S", 0, 13))
    assert (passed.number, passed.dealer, passed.vulnerable) == (2, 1, "NS")
    assert (passed.calls, passed.score_ns) == (("P",) * 4, 0)


def test_a_claim_and_a_passed_out_board_are_exported_as_the_standard_says():
    pbn = write_pbn(rubber()).replace("\r\n", "\n")
    assert '[Play "E"]\nHA D2 - -\n*\n' in pbn
    assert '[Declarer ""]\n[Contract "Pass"]\n[Result ""]\n' in pbn
    assert "pc|HA|pc|D2|mc|13|" in write_lin(rubber())
