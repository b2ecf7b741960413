"""Par, the value of each card, and the cards that cost a trick."""

from random import Random

import pytest

from tapete.bots.bridge.play import solver
from tapete.coach.boards import double_dummy
from tapete.coach.boards.par import Par, ParContract, par
from tests.support.boards import PBN, REAL, clean, needs_real_files, random_boards

needs_solver = pytest.mark.skipif(not solver.installed(), reason="DDS is not installed")
VULNERABLE = ("None", "All", "NS", "EW")


def table(**north_south):
    """Six tricks for everyone, but for these strains."""
    flat = dict.fromkeys(("S", "H", "D", "C", "NT"), (6,) * 4)
    return flat | {strain: (ns, 13 - ns) * 2 for strain, ns in north_south.items()}


def test_a_sacrifice_is_par_only_when_it_is_cheaper():
    tricks = table(H=10, S=5)
    assert par(tricks, 0, "NS") == Par(300, (ParContract("4SX", (1, 3), 8),))
    assert par(tricks, 0, "EW") == Par(420, (ParContract("4H", (0, 2), 10),))


def test_the_dealer_decides_when_both_sides_make_one_no_trump():
    tricks = table() | {"NT": (7,) * 4}
    assert [par(tricks, dealer, "All").score_ns for dealer in range(4)] == [90, -90, 90, -90]
    assert par(table(), 0, "All") == Par(0, ())


@needs_real_files
def test_par_is_endplays_on_a_thousand_solved_deals():
    dds = pytest.importorskip("endplay.dds")
    from endplay._dds import ddTableResults
    from endplay.dds.ddtable import DDTable
    from endplay.types import Player, Vul

    lines = (REAL / "dds_list1000.txt").read_text().splitlines()
    tables = [list(map(int, line.split()[1:])) for line in lines if line.startswith("TABLE")]
    assert len(tables) == 1000
    dice = Random(1)
    for figures in tables:
        theirs, ours = ddTableResults(), {}
        for row, strain in enumerate(("S", "H", "D", "C", "NT")):
            ours[strain] = theirs.resTable[row][:] = figures[4 * row : 4 * row + 4]
        dealer, vulnerable = dice.randrange(4), dice.choice(VULNERABLE)
        expected = dds.par(DDTable(theirs), Vul.find(vulnerable), Player(dealer))
        found = par(ours, dealer, vulnerable)
        assert found.score_ns == expected.score, figures
        theirs = {(("S", "H", "D", "C", "NT")[c.denom], c.declarer) for c in expected if c.level}
        assert theirs == {
            (c.contract.strip("1234567X"), seat) for c in found.contracts for seat in c.declarers
        }, figures


@needs_solver
def test_the_values_start_at_the_table_and_the_slips_add_up_to_the_result():
    board = next(board for board in random_boards() if len(board.play) == 52)
    contract = board.outcome.played
    steps = double_dummy.steps(board.hands, contract, board.play)
    assert steps[0].best == solver.declarer_tricks(board.hands, contract.trumps, contract.declarer)
    assert [step.values[card] for step, card in zip(steps, board.play, strict=True)] == [
        *(step.best for step in steps[1:]),
        board.outcome.tricks,
    ]
    slips = double_dummy.slips(steps, board.play)
    gifts = [-s.cost if s.seat % 2 == contract.declarer % 2 else s.cost for s in slips]
    assert slips
    assert steps[0].best + sum(gifts) == board.outcome.tricks


@needs_solver
def test_a_play_can_be_taken_up_part_way():
    (board,) = clean(PBN)
    play = (*board.play[:9], "3S")
    whole = double_dummy.steps(board.hands, board.outcome.played, play)
    rest = double_dummy.steps(board.hands, board.outcome.played, play, 9)
    assert rest == whole[9:]
    assert [(step.seat, list(step.values)) for step in rest] == [
        (1, ["KS", "QS", "TS", "3S"]),
        (2, ["8S", "6S"]),
    ]
