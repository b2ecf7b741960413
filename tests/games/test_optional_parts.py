"""A game with rules alone: no bots of its own, no pad, no coach and no environment."""

from dataclasses import replace

import pytest

import tapete
from examples.whist import WHIST
from tapete import coach, locales
from tapete.bots.arena.contest import Contest
from tapete.bots.arena.matchup import Matchup
from tapete.bots.strategy import LEVELS
from tapete.coach.judging import judge
from tapete.coach.review.deal import finished_deal
from tapete.coach.review.opening import read_finished
from tapete.core.errors import message_in
from tapete.games import GAMES
from tapete.pettingzoo import env
from tests.support.scripts import finish


@pytest.fixture(autouse=True)
def _with_the_example(monkeypatch):
    monkeypatch.setitem(GAMES, "whist", WHIST)


def played(level="club", seed=0):
    return finish(tapete.new("whist", seed=1), [tapete.bot(level, seed)] * 3)


@pytest.mark.parametrize("level", LEVELS)
def test_its_bots_finish_a_match_and_repeat_only_with_the_same_seed(level):
    assert played(level).record() == played(level).record() != played(level, seed=1).record()


def test_the_arena_compares_its_bots():
    with Matchup(Contest("whist", ("club", "expert"))) as matchup:
        result = matchup.play(1)
    # All levels are the same player, so exchanging their seats cancels out.
    assert result.wins == 0.5


def test_the_coach_covers_only_the_games_that_it_knows():
    assert [name for name in GAMES if not coach.covers(name)] == ["whist"]


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda: tapete.advise(tapete.new("whist").seen_by(0)), "no-coach"),
        (lambda: judge(tapete.new("whist").seen_by(0), "play 2C"), "no-coach"),
        (lambda: finished_deal(played()._snapshot, 1), "no-coach"),
        (lambda: read_finished(played().record().encode()), "no-coach"),
        (lambda: tapete.sample(tapete.new("whist").seen_by(0), 1), "no-sampler"),
        (lambda: env("whist"), "no-environment"),
    ],
)
def test_a_missing_part_is_refused_by_name_in_each_language(ask, code):
    with pytest.raises(tapete.BadRules) as caught:
        ask()
    assert caught.value.code == code
    assert all("whist" in message_in(caught.value, language) for language in locales.LANGUAGES)


def test_half_a_pad_is_refused():
    assert (WHIST.tally, WHIST.pad_type) == (None, None)
    with pytest.raises(AssertionError, match="a pad needs"):
        replace(WHIST, pad_type=tuple)
