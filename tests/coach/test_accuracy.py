"""Accuracy, its trend and its variants, and which mistakes are blunders."""

from dataclasses import replace

import pytest

import tapete
from tapete.bots.strategy import LEVELS
from tapete.coach import blunders
from tapete.coach.review import accuracy, levels
from tapete.coach.review.deal import finished_deal
from tapete.coach.review.opening import read_finished
from tapete.coach.review.variants import variant_of
from tapete.coach.review.verdicts import judging
from tapete.core.snapshot import Snapshot
from tapete.games import GAMES
from tapete.room.reviews.store import ReviewedDeal
from tapete.room.reviews.trends import trends
from tapete.room.searches import within
from tests.support.reviews import stern
from tests.support.scripts import finish


def variant(game, preset=None, **options):
    return variant_of(Snapshot.open(GAMES[game], preset, options))


def deals(*accuracies, **fields):
    """The latest first."""
    one = replace(ReviewedDeal(0, "classic", 0.0, False), **fields)
    return [replace(one, ended=-age, accuracy=figure) for age, figure in enumerate(accuracies)]


def test_a_decision_halves_with_each_smallest_mistake():
    assert [accuracy.of_decision(cost, 8) for cost in (0, 8, 16, 10**6)] == [100, 50, 25, 0]


def test_one_blunder_loses_only_its_own_share_and_less_than_many_slips():
    blunder = accuracy.of_deal(accuracy.of_decision(cost, 0.75) for cost in [26] + [0] * 9)
    slips = accuracy.of_deal(accuracy.of_decision(cost, 0.75) for cost in [1] * 5 + [0] * 5)
    assert slips < blunder == 90


def test_what_could_not_be_valued_counts_neither_way():
    assert [accuracy.of_deal(scores) for scores in ([], [None], [None, 40.0])] == [None, None, 40]


def test_accuracy_is_on_the_scale_of_the_scoring(monkeypatch):
    monkeypatch.setattr(
        "tapete.coach.review.verdicts.judge", lambda *asked: replace(stern(*asked), cost=0.75)
    )
    found = []
    for preset in ("classic", "spot"):
        match = finish(
            tapete.new("hearts", preset, seed=1, deals=1), [tapete.bot("beginner", 1)] * 4
        )
        found.append(
            judging(finished_deal(read_finished(match.record().encode()), 1), 1)().accuracy
        )
    assert 50 == found[0] < found[1]


def test_an_average_has_students_interval_within_the_scale():
    assert accuracy.average([70, 80, 90]) == accuracy.Average(3, 80, 55.2, 100)
    assert accuracy.average([90, 90]) == accuracy.Average(2, 90, 0, 100)


def test_a_variant_is_how_a_deal_is_played_and_not_how_long_the_match_is():
    assert variant("hearts", "short", deals=2, first=3) == "classic"
    assert variant("hearts", seats=3) == "three"
    assert variant("hearts", "jack", moon="new") == "jack moon=new"
    assert variant("hearts", passing=["left", "hold"]) == "classic passing=left,hold"
    assert variant("bridge", "duplicate", board=7) == variant("bridge")


def test_the_levels_are_of_real_variants_and_of_no_other():
    assert levels.measured().keys() == GAMES.keys()
    for game, measured in levels.measured().items():
        assert measured.keys() <= {variant(game, preset) for preset in GAMES[game].presets}
        for scores in measured.values():
            assert tuple(scores) == LEVELS
            assert all(one.deals > 2 and one.low <= one.mean <= one.high for one in scores.values())
    usual, ours = trends("hearts", deals(80) + deals(70, variant="classic moon=new"))
    assert (usual.levels, ours.levels) == (levels.measured()["hearts"]["classic"], {})


def test_a_trend_averages_the_latest_twenty_and_leaves_out_helped_deals():
    (trend,) = trends("hearts", deals(100, 100, helped=True) + deals(*[80] * 20, *[20] * 5))
    first, *_, last = trend.points
    assert (first.accuracy, first.average.deals) == (20, 1)
    assert (last.average, trend.helped, trend.change) == (accuracy.Average(20, 80, 80, 80), 2, None)


@pytest.mark.parametrize(("gain", "change"), [(10, "up"), (4, "unclear"), (-10, "down")])
def test_a_change_is_told_only_if_it_is_more_than_noise(gain, change):
    before = [60, 80] * 10
    (trend,) = trends("hearts", deals(*(figure + gain for figure in before), *before))
    assert trend.change == change


@pytest.mark.parametrize(
    ("cost", "is_sure", "seconds", "is_asked"),
    [(1.5, True, 600, True), (1.4, True, 600, False), (9, False, 600, False), (9, True, -1, False)],
)
def test_a_blunder_is_costly_sure_and_found_in_time(monkeypatch, cost, is_sure, seconds, is_asked):
    seen = tapete.new("hearts", seed=1).seen_by(0)
    move = next(seen.offers[0].moves())
    found = replace(stern(seen, move), cost=cost, mistake=is_sure)
    monkeypatch.setattr(blunders, "judge", lambda *_: found)
    assert within(seconds, lambda: blunders.blunder(seen, move)) == (found if is_asked else None)


@pytest.mark.parametrize("game", ["hearts", "spades", "cuadrado"])
def test_every_daily_deal_is_of_the_classic_variant(game):
    days = (tapete.daily(game, f"2027-01-0{day}") for day in range(1, 5))
    assert {variant_of(match._snapshot) for match in days} == {"classic"}
