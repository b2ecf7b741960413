"""Only the teacher is sent the four hands, and only a class has a teacher."""

import json
import re

import pytest

from tests.support.classes import SOUTH, Attender, board, concede, open_class, refusal
from tests.support.events import open_event
from tests.support.groups import request_id
from tests.support.secrets import disguised_deal

pytestmark = pytest.mark.anyio

CARD = re.compile(r'"[2-9TJQKA][SHDC]"')
WATCHED = 1
TEACHER_ACTIONS = {
    "pause": {"on": True},
    "announce": {"id": "x" * 16, "text": "Hello"},
    "deal": {"id": "x" * 16, "board": 1},
    "undo": {"table_id": "x", "inputs_kept": 1, "take_backs": 0},
    "answer": {"table": 0},
    "place": {"place": 0, "person": 1},
    "resize": {"tables": 3},
    "adjust": {"setting": "notes_first", "on": True},
    "set-boards": {"boards": [board()], "edition": 1},
    "link-homework": {"homework": "cl-abcdefghjkmn"},
    "close": {},
}


async def bytes_sent(build, steps):
    """To a pupil and to a stranger, and then to the teacher."""
    home, pack = build(), steps[0].cards
    hands = [pack[first : first + 13] for first in range(0, 52, 13)]
    boards = [board(1, hands=hands, calls=[], note=" ".join(pack)), board(2, hands=hands)]
    teacher, *pupils = await open_class(home, range(4), boards=boards)
    readers = pupils[WATCHED], Attender(home, teacher.class_id)
    pages, hers = [await reader.watch() for reader in readers], await teacher.watch()
    seats = [await pupil.sit() for pupil in pupils]
    for step in steps[1:]:
        assert await seats[step.seat].move(str(step.move)) is None
    table = (await teacher.read())["tables"][0]
    undo = {name: table["progress"]["undo"][name] for name in ("inputs_kept", "take_backs")}
    await teacher.act("undo", table_id=table["table_id"], **undo)
    await teacher.act("pause", on=True)
    await teacher.act("announce", id="x" * 16, text="Stop and think")
    answers = [await pupils[WATCHED].act("call", on=True)]
    await seats[WATCHED].move("play QS", token="none")
    await home.clock.advance(2)
    for reader in readers:
        paths = (
            f"tables/{table['table_id']}/{path}" for path in ("files/boards.pbn", "reviews/1/0")
        )
        answers += [await reader.read(), *[await reader.browser.get(path) for path in paths]]
    back = await home.again(seats[WATCHED])
    sent = [*seats[WATCHED].raw, *back.raw, *pages[0].raw, *pages[1].raw, json.dumps(answers)]
    return [
        "\n".join(texts).replace(teacher.class_id, "ID").replace(hers.info["code"], "CODE")
        for texts in (sent, hers.raw)
    ]


async def test_a_pupil_s_bytes_depend_on_no_unseen_card(build):
    real, other = disguised_deal("bridge", "duplicate", WATCHED)
    (pupil, teacher), (same, differing) = [await bytes_sent(build, one) for one in (real, other)]
    assert pupil == same
    assert teacher != differing
    assert all(word in pupil for word in ("class-paused", "Stop and think", '"take_backs":1'))


async def test_nobody_else_can_teach_or_look_at_another_table(home):
    teacher, one, two = await open_class(home, [SOUTH, 4 + SOUTH])
    seat = await one.sit()
    assert len(set(CARD.findall(json.dumps(await teacher.read())))) == 52
    for other in (two, Attender(home, teacher.class_id)):
        assert not CARD.search(json.dumps(await other.read()))
        for kind, fields in TEACHER_ACTIONS.items():
            assert (await other.act(kind, **fields))["code"] == "teacher-only"
        assert await refusal(home.join(seat.table_id, other.token)) == "board-hidden"


async def test_a_note_and_the_others_results_open_once_a_pupil_has_played_the_board(home):
    teacher, one, two = await open_class(home, [SOUTH, 4 + SOUTH])
    review = f"tables/{(await concede(one)).table_id}/reviews/1/2"

    async def sight(pupil):
        info, opens = await pupil.read(), "frames" in await pupil.browser.get(review)
        return [board["note"] for board in info["boards"]], len(info["results"]), opens

    assert await sight(one) == (["Note 1", ""], 1, True)
    assert await sight(two) == (["", ""], 0, False)
    await teacher.act("adjust", setting="notes_first", on=True)
    assert await sight(two) == (["Note 1", ""], 0, False)
    await concede(two)
    assert await sight(two) == (["Note 1", "Note 2"], 2, True)


async def test_an_event_never_becomes_a_class(home):
    (director,) = await open_event(home, "fixed", start=False)
    would_teach = Attender(home, director.event_id, director.token)
    browser = would_teach.browser
    assert (await would_teach.read())["code"] == "no-such-table"
    assert (await would_teach.act("pause", on=True))["code"] == "no-such-table"
    refused = [
        await browser.post(f"events/{director.event_id}", type="pause", on=True),
        await browser.post("events", format="class", boards=2),
        await browser.post("events", format="fixed", boards=2, settings={"taught": True}),
        await browser.post("classes", id=request_id(), name="A", boards=[board()], event="x"),
    ]
    assert {answer["code"] for answer in refused} == {"bad-message"}
    (teacher,) = await open_class(home)
    assert (await teacher.browser.get(f"events/{teacher.class_id}"))["code"] == "no-such-table"
