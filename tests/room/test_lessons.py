"""A lesson's steps, as a browser gets them."""

import pytest

from tapete.coach.lessons.script import lessons
from tapete.room.config import Config
from tapete.room.lessons import stage
from tests.support.client import Client
from tests.support.lessons import right_answers
from tests.support.process import RoomProcess


def stage_at(lesson_id, step):
    lesson = lessons()[lesson_id]
    return stage(lesson, right_answers(lesson)[:step], Config(database=""))


def test_a_step_shows_the_answer_and_each_move_and_only_then_makes_offers():
    shown = stage_at("hearts/ducking", 1)
    played = [[f.card for f in p.facts if f.kind == "played"] for p in shown.pictures]
    assert played == [[], ["QC"], ["AC"], ["8D"], ["QS"], ["5D"]]
    assert [bool(picture.play.offers) for picture in shown.pictures] == [False] * 5 + [True]
    assert (shown.jumps, shown.solution) == (False, "play 7D")


def test_a_step_that_is_only_read_offers_nothing_and_deals_once():
    (dealt,), (again,) = (stage_at("bridge/auction", step).pictures for step in (0, 1))
    assert [fact.kind for fact in dealt.facts] == ["dealt"]
    assert (again.facts, again.play.offers, again.play.waiting) == ((), (), ())


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room")) as room:
        yield Client(room.url)


@pytest.mark.parametrize(
    ("lesson_id", "answers", "status", "code"),
    [
        ("hearts/nothing", [], 404, "no-such-lesson"),
        ("hearts/ducking", "play QC", 400, "bad-message"),
        ("hearts/ducking", ["dance"], 400, "bad-move"),
        ("hearts/ducking", ["play AC"], 400, "card-not-held"),
        ("hearts/ducking", [""] * 50, 400, "lesson-changed"),
    ],
)
def test_bad_answers_are_refused_with_their_cause(client, lesson_id, answers, status, code):
    reply = client.http.post(f"/api/lessons/{lesson_id}", json={"answers": answers})
    assert (reply.status_code, reply.json()["code"]) == (status, code)
