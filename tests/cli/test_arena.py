import json
import subprocess

import pytest

from tapete.bots.arena.run import interval
from tests.cli.test_serve import TAPETE, mistake


def arena(*arguments):
    return json.loads(subprocess.check_output([*TAPETE, "arena", *arguments, "--json"]))


def test_equal_players_cancel_out_exactly():
    result = arena(
        "hearts", "beginner", "beginner", "--deals", "8", "--option", "passing=left,hold"
    )
    assert (result["deals"], result["margin"], result["ci95"]) == (8, 0, [0, 0])
    assert set(result["ms_per_move"]) == {"A", "B"}


def test_the_better_player_has_a_positive_margin_on_any_number_of_cores():
    contest = ("cuadrado", "expert", "beginner", "--deals", "30", "--option", "seats=2")
    one, two = arena(*contest, "--jobs", "1"), arena(*contest, "--jobs", "2")
    assert 0 < one["ci95"][0] < one["margin"] < one["ci95"][1]
    assert (one["margin"], one["wins"]) == (two["margin"], two["wins"])
    assert arena(*contest, "--seed", "1")["margin"] != one["margin"]


def test_alone_among_equals_wins_a_fair_share():
    assert arena("cuadrado", "baseline", "baseline", "--alone", "--deals", "3")["wins"] == 0.25


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["harts", "club", "club"], "hearts"),
        (["hearts", "clubb", "club"], "nearest is “club”"),
        (["hearts", "club", "club", "--option", "target"], "NAME=VALUE"),
        (["hearts", "club", "club", "--option", "target=high"], "whole number"),
        (["hearts", "club", "club", "--deals", "0"], "--deals"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in mistake("arena", *arguments)


def test_the_interval_is_students():
    # The mean is 3.5 and its standard error 0.7638; t at five degrees of freedom is 2.571.
    assert interval([1, 2, 3, 4, 5, 6]) == pytest.approx((1.5367, 5.4633), abs=0.005)
    assert interval([1]) is None
