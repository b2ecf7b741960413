from itertools import pairwise

import pytest

from tapete.games.bridge.comparing import (
    Outcome,
    marks,
    ranking,
    victory_points,
    with_session_awards,
)


def board(number, *scores):
    return [Outcome(number, f"N{n}", f"E{n}", score) for n, score in enumerate(scores, start=1)]


@pytest.mark.parametrize(("margin", "points"), [(0, 10), (1, 10.22), (14, 12.78), (22, 14.09)])
def test_the_published_victory_points_for_32_boards(margin, points):
    assert victory_points(margin, 32) == (points, round(20 - points, 2))
    assert victory_points(-margin, 32) == (round(20 - points, 2), points)


@pytest.mark.parametrize("boards", [1, 2, 7, 8, 16, 24, 32, 64])
def test_no_imp_is_worth_more_than_the_one_before_and_the_scale_ends_at_20(boards):
    scale = [round(100 * victory_points(margin, boards)[0]) for margin in range(150)]
    steps = [after - before for before, after in pairwise(scale)]
    assert steps == sorted(steps, reverse=True)
    assert scale[-1] == 2000


def test_two_for_each_score_beaten_and_one_for_each_tie():
    marked = marks(board(1, 420, 450, 420, -50))
    assert [mark.points for mark in marked] == [(3, 3), (6, 0), (3, 3), (0, 6)]
    assert [mark.percent[0] for mark in marked] == [50, 100, 50, 0]


def test_a_board_played_less_often_takes_neubergs_formula():
    marked = marks(board(1, 1, 2, 3, 4) + board(2, 100, 200, 300))[4:]
    assert [mark.points[0] for mark in marked] == pytest.approx([1 / 3, 3, 17 / 3])


def test_an_award_stands_outside_the_comparison():
    awarded = Outcome(1, "N3", "E3", 7600, awarded=(60, 60))
    low, high, given = marks([*board(1, 100, 200), awarded])
    assert (low.points, high.points) == ((0.5, 3.5), (3.5, 0.5))
    assert (given.points, given.percent) == ((2.4, 2.4), (60, 60))


def test_a_lone_score_is_an_average():
    assert marks(board(1, 620))[0].percent == (50, 50)


def test_a_ranking_for_each_direction_shares_tied_places():
    marked = marks(board(1, 100, 200, 50) + board(2, 200, 100, 50))
    north, east = ranking(marked, [0]), ranking(marked, [1])
    assert [(p.rank, p.pair, p.percent) for p in north] == [
        (1, "N1", 75),
        (1, "N2", 75),
        (3, "N3", 0),
    ]
    assert (east[0].pair, east[0].boards, east[0].points) == ("E3", 2, 8)
    assert len(ranking(marked)) == 6


@pytest.mark.parametrize(
    ("pair", "award", "worth"),
    [
        ("N1", 60, 100),
        ("N1", 50, 50),
        ("N1", 40, 40),
        ("N2", 60, 60),
        ("N2", 40, 0),
        ("N9", 60, 60),
    ],
)
def test_an_award_is_no_nearer_to_average_than_the_pairs_other_boards(pair, award, worth):
    awarded = Outcome(2, "E9", pair, awarded=(50, award))
    *_, given = with_session_awards(marks([*board(1, 200, 100), awarded]))
    assert (given.percent, given.points) == ((50, worth), (1, worth / 50))
