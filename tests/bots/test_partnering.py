"""Calls that end a partnership: each kind, with several hands, in every system."""

from dataclasses import replace
from random import Random

import pytest

from tapete.bots.bridge import calls
from tapete.bots.strategy import WORK
from tapete.games.bridge.conventions import SYSTEMS
from tests.support.bidding import explanation_of, view_of

KINDS = {
    "runs from a redoubled take-out double": [
        ("AQ84.6.KJ73.KT52", "1H X XX P P", "1S"),
        ("KJ4.AQ7.62.KT952", "1D X XX P P", "2C"),
        ("6.KQ84.AJT3.KJ72", "2S X XX P P", "3C"),
        ("K973.Q852.4.KJ73", "1D P P X XX P P", "1H"),
    ],
    "answers a cue bid with a major": [
        ("6.KQ84.AJT3.KJ72", "2S X P 3S P", "4H"),
        ("KQ84.6.AJT3.KJ72", "2H X P 3H P", "3S"),
        ("6.KQ84.AJT3.KJ72", "1S X P 2S P", "3H"),
        ("KQ84.6.AJT3.KQ72", "3H X P 4H P", "4S"),
    ],
    "goes back to the agreed suit": [
        ("Q842.K73.J965.73", "1H P 2H P 4D P", "4H"),
        ("K73.Q8.J9652.732", "1S P 2S P 4H P", "4S"),
        ("K73.Q8.73.J96532", "1S P 2S P 5C P", "5S"),
        ("A3.AKJ852.KQJ4.6", "1H P 2H P 4D P 5D P", "5H"),
        ("AKJ852.A3.6.KQJ4", "1S P 2S P 4C P 5C P", "5S"),
    ],
    "does not pass what may be artificial": [
        ("Q9752.J83.K4.972", "1D P 1S P 4H P", "4S"),
        ("J83.Q9752.972.K4", "1C P 1H P 4D P", "4H"),
        ("AQ4.KJ3.K972.Q85", "1N P 4H P", "4S"),
        ("AQ975.J3.842.KQJ", "1S 2C 4C P", "4S"),
        ("AQ975.4.K842.KJ4", "1S P 2C P 2D P 4H P", "5D"),
    ],
    "doubles what it can beat": [
        ("853.KQJT6.72.AK4", "1H P 3H P 4H", "X"),
        ("QJT9.A53.A72.864", "1S P 2S P 4S", "X"),
        ("KQJT.A53.872.864", "1S P 4S", "X"),
        ("A53.8642.972.864", "2N P 7N P P", "X"),
        ("AK3.8642.972.864", "1N P 6N P P", "X"),
        ("A53.8642.972.864", "1S P 3S P 7S P P", "X"),
    ],
    "doubles for the lead": [
        ("98.743.62.AQJT85", "2N P 3C", "X"),
        ("98.743.KQJT5.862", "1N P 2D", "X"),
        ("98.743.KQJ5.8632", "1S P 3S P 4N P 5D", "X"),
    ],
    "shows a long suit with extra values": [
        ("T42.Q9.AKQJ72.A4", "1D P 1S P", "3D"),
        ("A4.J92.K7.AKJT73", "1C P 1H P", "3C"),
        ("K92.AKJT73.A4.J7", "1H P 1S P", "3H"),
    ],
    "leaves alone a partner who has been passing": [
        ("K4.AQJ73.A92.Q74", "1H 1S P 2S P P 3H P", "P"),
        ("AQ4.KJ73.AK92.74", "1C X P 1H P 2H P P 3C", "P"),
        ("AKJ73.K4.KQ92.74", "1S 2H P 3H P P 3S P", "P"),
    ],
}


@pytest.fixture(autouse=True)
def half_the_work():
    token = WORK.set(0.5)
    yield
    WORK.reset(token)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", [calls.club, calls.expert])
def test_a_partner(level, kind):
    for system in SYSTEMS:
        for cards, before, right in KINDS[kind]:
            view = view_of(cards, before, ns_system=system, ew_system=system)
            assert level(view, Random(0)) == right, (system, cards, before)


def test_a_hand_that_was_misread_corrects_once_and_partner_believes_it():
    # These hearts were meant as natural, and taken as a transfer.
    assert calls.club(view_of("4.QJT973.862.753", "1N P 2H P 2S P"), Random(0)) == "3H"
    assert (
        calls.club(view_of("AQ4.K82.K972.A85", "1N P 2H P 2S P 3H P 4S P 5H P"), Random(0)) == "P"
    )


def rubber_view(cards, before, part_score):
    """South is to call, after East has dealt."""
    view = view_of(cards, before, first=1)
    rules = replace(view.rules, scoring="rubber")
    return replace(view, rules=rules, part_scores=(part_score, 0))


@pytest.mark.parametrize("level", [calls.beginner, calls.club, calls.expert])
@pytest.mark.parametrize(
    ("cards", "before", "part_score", "call"),
    [
        ("AKJ85.4.KQ32.AQ4", "P 1S P 2S P", 0, "4S"),
        ("AKJ85.K4.KQ3.QJ4", "P 1S P 2S P", 90, "P"),
        ("AKJ85.K4.KQ3.QJ4", "P 1S P 2S P", 40, "P"),
        ("AKJ85.K4.KQ3.QJ4", "P 1S P 2S P", 30, "3S"),
        ("K84.A93.QJ52.J73", "P P P 1N P", 60, "P"),
        ("K84.A93.QJ52.J73", "P P P 1N P", 30, "2NT"),
        ("AKJ5.K4.KQ83.QJ4", "P 1D P 1S P", 30, "3S"),
    ],
)
def test_a_part_score_lowers_what_game_needs(level, cards, before, part_score, call):
    assert level(rubber_view(cards, before, part_score), Random(0)) == call


def test_a_part_score_drops_no_force_and_no_slam():
    assert calls.club(rubber_view("AQ985.K4.K83.974", "P 1S P 2C P", 90), Random(0)) != "P"
    assert calls.club(rubber_view("AQ4.KQ3.AJ52.K73", "P P P 1N P", 90), Random(0)) == "6NT"
    assert explanation_of(rubber_view("...", "P 1S P 2S P", 90), "P").name == "game-in-hand"


def test_the_expert_bids_a_thin_vulnerable_game_at_imps_and_not_at_matchpoints():
    def call(goal):
        view = view_of("AQ4.KJ3.Q972.K85", "1N P 2N P", vulnerable="All", goal=goal)
        return calls.expert(view, Random(0))

    assert (call("imps"), call("matchpoints")) == ("3NT", "P")
