"""Every lesson replays through the rules, has all its words, and says what is true of its deal."""

import re
from itertools import pairwise

import pytest

import tapete
from tapete import locales
from tapete.coach.lessons.replay import Correction, correction, replay
from tapete.coach.lessons.script import lessons
from tapete.core.cards import parse_card
from tapete.core.plain import plain
from tapete.games import GAMES
from tests.support.catalogue import messages
from tests.support.lessons import right_answers

every_lesson = pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
# What five lines of the panel hold on a small phone.
LONGEST_TEXT = 150


def scenes(lesson):
    answers = right_answers(lesson)
    return [replay(lesson, answers[:count]) for count in range(len(lesson.steps))]


def wrong_moves(lesson, scene):
    right = [scene.snapshot.game.parse(move) for move in scene.step.ask]
    offers = scene.snapshot.offers(lesson.seat) if right else ()
    return [move for offer in offers for move in offer.moves() if move not in right]


def named_cards(text):
    return {parse_card(card) for card in re.findall(r"(?:10|[2-9AKQJ])[♠♥♦♣]", text)}


def test_each_game_has_its_lessons():
    counts = {game: sum(x.game == game for x in lessons().values()) for game in GAMES}
    assert counts == {"hearts": 9, "cuadrado": 4, "bridge": 4, "spades": 2}


@every_lesson
def test_each_right_answer_leads_to_the_end(lesson):
    assert not lesson.steps[-1].ask
    for number, step in enumerate(lesson.steps):
        for move in step.ask:
            answers = right_answers(lesson)
            answers[number] = move
            assert replay(lesson, answers).step is lesson.steps[-1]


@every_lesson
def test_the_learner_sees_their_move_before_any_jump(lesson):
    assert lesson.steps[0].hands
    for step, following in pairwise(lesson.steps):
        assert not (step.ask and (following.hands or following.cut))


@every_lesson
def test_each_step_and_mistake_has_short_words_and_none_is_spare(lesson):
    needed = {f"{lesson.message}.line"}
    for scene in scenes(lesson):
        needed.add(f"{lesson.message}.{scene.step.name}")
        needed |= {correction(lesson, scene.step, move) for move in wrong_moves(lesson, scene)}
    own = {name for name in messages("en") if name.startswith(f"{lesson.message}.")}
    assert own == {name for name in needed if not name.startswith("lesson-aside.")}
    for name in needed:
        english, spanish = locales.text(name, "en"), locales.text(name, "es")
        assert max(len(english), len(spanish)) <= LONGEST_TEXT, name
        assert named_cards(english) == named_cards(spanish), name
        assert re.findall(r"\d+", english) == re.findall(r"\d+", spanish), name


def view_at(lesson_id, step_name):
    lesson = lessons()[lesson_id]
    (scene,) = (scene for scene in scenes(lesson) if scene.step.name == step_name)
    return plain(scene.snapshot.view(lesson.seat))


@pytest.mark.parametrize(
    ("lesson_id", "step", "points"),
    [
        ("hearts/first", "broken", [0, 0, 1, 0]),
        ("hearts/first", "queen", [0, 14, 1, 0]),
        ("hearts/passing", "end", [0, 0, 0, 13]),
        ("hearts/counting", "end", [0, 4, 1, 0]),
        ("hearts/voids", "end", [0, 0, 0, 13]),
        ("hearts/ducking", "saved", [0, 13, 0, 0]),
        ("hearts/ducking", "end", [0, 13, 0, 5]),
        ("hearts/spades", "flushed", [0, 0, 13, 0]),
        ("hearts/spades", "end", [0, 0, 0, 13]),
        ("hearts/timing", "later", [0, 0, 0, 0]),
        ("hearts/timing", "duck", [0, 5, 0, 4]),
        ("hearts/moon", "gifts", [14, 0, 0, 0]),
        ("hearts/moon", "last", [25, 0, 0, 0]),
        ("hearts/stopping", "end", [4, 18, 0, 0]),
    ],
)
def test_the_points_are_those_that_the_words_give(lesson_id, step, points):
    assert [seat["points"] for seat in view_at(lesson_id, step)["seats"]] == points


@pytest.mark.parametrize(
    ("lesson_id", "scores"),
    [
        ("hearts/first", (0, 18, 1, 7)),
        ("hearts/timing", (0, 5, 14, 7)),
        ("hearts/moon", (0, 26, 26, 26)),
        ("cuadrado/standing", (1, 18)),
        ("bridge/tricks", (100, 0) * 2),
        ("bridge/rubber", (60 + 30 + 40 + 60 + 120 + 30 + 700, 0) * 2),
        ("spades/bidding", (71, 41) * 2),
    ],
)
def test_the_last_sheet_is_the_one_that_the_words_give(lesson_id, scores):
    assert scenes(lessons()[lesson_id])[-1].snapshot.standing.scores == scores


def test_the_first_lesson_is_the_worked_deal():
    hand = view_at("hearts/first", "lead")["hand"]
    assert hand == "4S 9H 6H 4H TD 7D 5D 3D 2D JC 8C 5C 2C".split()


@pytest.mark.parametrize(
    ("lesson_id", "step", "out"),
    [
        ("hearts/counting", "lead", {"QS", "3C"}),
        ("hearts/timing", "duck", {"QS", "5S"}),
    ],
)
def test_the_cards_still_out_are_those_that_the_words_give(lesson_id, step, out):
    (scene,) = (scene for scene in scenes(lessons()[lesson_id]) if scene.step.name == step)
    held = {card for seat in (1, 2, 3) for card in scene.snapshot.view(seat).hand}
    assert {card for card in held if card[1] != "H"} == out


def test_a_wrong_move_is_corrected_and_an_illegal_one_is_refused_by_the_rules():
    lesson = lessons()["hearts/ducking"]
    assert replay(lesson, ["play QC", "play KD"]) == Correction("lesson-hearts-ducking.queen-king")
    with pytest.raises(tapete.IllegalMove) as caught:
        replay(lesson, ["play KD"])
    assert caught.value.code == "must-follow-suit"


@pytest.mark.parametrize("answers", [[""], ["play 3C", "play 7D"], ["play QC"] * 9])
def test_answers_that_do_not_fit_the_lesson_are_refused(answers):
    with pytest.raises(tapete.IllegalMove, match="do not fit this lesson"):
        replay(lessons()["hearts/ducking"], answers)
