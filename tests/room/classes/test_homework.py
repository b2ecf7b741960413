"""Homework: each pupil plays the boards alone with bots, and the teacher sees how they did."""

import pytest

from tests.support.classes import EAST, NORTH, SOUTH, WEST, board, concede, open_class

pytestmark = pytest.mark.anyio


async def test_she_sees_each_pupil_s_results_and_play_and_they_see_only_their_own(home):
    (teacher,) = await open_class(home, homework="lesson")
    eva, leo = await teacher.bring("Eva"), await teacher.bring("Leo")
    first = await concede(eva)
    await home.restart(down=7 * 86_400)
    for pupil in (eva, leo):
        await concede(pupil)
    results = (await teacher.read())["results"]
    lines = [(one["people"][SOUTH], one["board"], one["score_ns"]) for one in results]
    assert lines == [(1, 1, -650), (1, 2, -600), (2, 1, -650)]
    info, review = await leo.read(), f"tables/{first.table_id}/reviews/1/2"
    assert ([one["name"] for one in info["people"]], len(info["results"])) == (["Ana", "Leo"], 1)
    assert (await teacher.browser.get(review))["seats"][SOUTH]["name"] == "Eva"
    assert (await leo.browser.get(review))["code"] == "board-hidden"
    listed = [(await pupil.browser.get("tables"))[0] for pupil in (eva, leo)]
    assert [(one["your_turn"], one["summary"]["names"]) for one in listed] == [
        (False, ["Ana"]),
        (True, ["Ana"]),
    ]
    await teacher.act("deal", board=1, table=0)
    assert (await eva.read())["next"]["board"] == 1


@pytest.mark.parametrize(
    ("seat", "fixed", "expected"),
    [
        ("lesson", {"calls": []}, NORTH),
        ("lesson", {"calls": ["1NT", "P"]}, SOUTH),
        ("lesson", {"calls": ["P", "1D", "P", "P", "P"]}, EAST),
        ("leader", {}, WEST),
        ("lesson", {"calls": [], "dealer": EAST, "theme": "stayman"}, WEST),
        ("east", {}, EAST),
    ],
)
async def test_a_pupil_sits_where_the_lesson_is(home, seat, fixed, expected):
    (teacher,) = await open_class(home, homework=seat, boards=[board(**fixed)])
    guest = await (await teacher.bring("Eva")).sit()
    assert guest.table["your_seat"] == expected
    assert [one["person"] for one in guest.table["seats"]].count(True) == 1
