from collections import Counter
from itertools import combinations

import pytest

from tapete.room.tournaments.bridge.movements import assignments


@pytest.mark.parametrize("tables", range(2, 21))
@pytest.mark.parametrize("movement", ["fixed", "mitchell", "howell"])
def test_each_pair_plays_each_board_once_and_meets_a_pair_in_one_round(movement, tables):
    boards = range(5, 45)
    schedule = assignments(movement, tables, boards)
    played = Counter((pair, m.board) for m in schedule for pair in m.pairs)
    assert played == Counter((pair, board) for pair in range(2 * tables) for board in boards)
    rounds = {(frozenset(m.pairs), m.round) for m in schedule}
    expected = {"fixed": tables, "mitchell": tables**2, "howell": tables * (2 * tables - 1)}
    assert len(rounds) == len({pairs for pairs, _ in rounds}) == expected[movement]
    assert [m.pairs for m in schedule[:tables]] == [(2 * t, 2 * t + 1) for t in range(tables)]


def test_in_a_mitchell_north_south_stay_and_east_west_go_up_a_table():
    second_round = [m.pairs for m in assignments("mitchell", 3, [1, 2, 3]) if m.round == 1]
    assert second_round == [(0, 5), (2, 1), (4, 3)]


@pytest.mark.parametrize("tables", range(2, 11))
def test_a_howell_compares_any_two_pairs_about_equally(tables):
    schedule = assignments("howell", tables, range(2 * tables - 1))
    alongside = Counter(
        frozenset((one.pairs[side], other.pairs[side]))
        for one, other in combinations(schedule, 2)
        for side in (0, 1)
        if one.board == other.board
    )
    spread = max(alongside.values()) - min(alongside.values())
    assert spread == 0 if tables in (2, 4, 6, 10) else spread <= 4


def test_with_few_boards_the_last_rounds_go():
    assert [m.round for m in assignments("howell", 3, [1, 2]) if m.table == 0] == [0, 1]
