"""After a rule changes, an old record is still played by the old one."""

import json
import pickle
from dataclasses import replace

import pytest

import tapete
from tapete.coach.review.deal import finished_deal
from tapete.coach.review.opening import read_finished
from tapete.coach.review.report import Report
from tapete.core import record
from tapete.core.cards import PACK
from tapete.formats.played import boards_of
from tapete.games import GAMES, find
from tapete.games.bridge import BRIDGE
from tapete.games.spades import SPADES
from tests.support.scripts import finish, play_all
from tests.support.secrets import replay

BOTS = [tapete.bot("beginner", seed=0)] * 4
BONUS = 1000


def apply_with_a_bonus(state, step):
    after, events = SPADES.apply(state, step)
    if after.standing.deals > state.standing.deals:
        scores = tuple(score + BONUS for score in after.standing.scores)
        after = replace(after, standing=replace(after.standing, scores=scores))
    return after, events


SPADES_2 = replace(SPADES, rules_version=2, earlier=(SPADES,), apply=apply_with_a_bonus)


def new_match():
    return tapete.new("spades", seed=1, deals=2)


def header_of(match):
    return json.loads(match.record().splitlines()[0])


@pytest.fixture
def old(monkeypatch):
    """A match that was finished under version 1. Version 2 has come since."""
    match = finish(new_match(), BOTS)
    monkeypatch.setitem(GAMES, "spades", SPADES_2)
    return match


def test_a_new_match_gets_the_current_rules_and_the_same_options(old):
    new = finish(new_match(), BOTS)
    assert header_of(new) == {**header_of(old), "rules_version": 2}
    assert new.view(0)["rules"] == old.view(0)["rules"]
    assert tapete.load(new.record()).scores == new.scores != old.scores


def test_an_old_record_keeps_its_scores_and_is_saved_unchanged(old):
    loaded = tapete.load(old.record())
    for match in (loaded, pickle.loads(pickle.dumps(loaded))):
        assert (match.scores, match.record()) == (old.scores, old.record())
        assert match.seen_by(0).rules_version == 1
    assert replay(loaded._snapshot, loaded._snapshot.history())[-1].standing.scores == old.scores


def test_an_old_record_is_played_on_by_the_old_rules(old):
    begun = "".join(old.record().splitlines(keepends=True)[:20])
    match = finish(tapete.load(begun, seed=1), BOTS)
    assert (match.scores, match.record()) == (old.scores, old.record())


def test_a_header_alone_keeps_its_version(old):
    assert record.header(record.open_header(header_of(old), find)) == header_of(old)


def test_a_review_of_the_same_moves_follows_each_records_version(old):
    texts = (old.record(), old.record().replace('"rules_version": 1', '"rules_version": 2'))
    before, after = (finished_deal(read_finished(text.encode()), 1) for text in texts)
    assert after.points == tuple(points + BONUS for points in before.points)
    assert Report(before, "en").as_data(0, [])["points"] == before.points[0]
    assert finished_deal(tapete.load(old.record())._snapshot, 2).end.standing.scores == old.scores
    assert record.header(before.positions[5].snapshot) == header_of(old)


def view_with_all_vulnerable(state, seat):
    return replace(BRIDGE.view(state, seat), vulnerable=(True, True))


def test_exported_boards_follow_the_records_version(monkeypatch):
    def passed_out():
        return play_all(tapete.new("bridge", decks=[PACK]), "call", "P P P P").record()

    before = passed_out()
    changed = replace(BRIDGE, rules_version=2, earlier=(BRIDGE,), view=view_with_all_vulnerable)
    monkeypatch.setitem(GAMES, "bridge", changed)
    boards = [boards_of(tapete.load(text)._snapshot)[0] for text in (before, passed_out())]
    assert [board.vulnerable for board in boards] == ["None", "All"]


def test_a_version_cannot_be_raised_without_keeping_the_old_rules():
    with pytest.raises(AssertionError, match="every older version"):
        replace(SPADES, rules_version=2)
