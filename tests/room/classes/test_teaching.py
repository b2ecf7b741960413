"""What the teacher of a class can do, and what follows at its tables."""

import pytest

from tests.support.browser import Browser
from tests.support.classes import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Attender,
    board,
    concede,
    open_class,
    refusal,
)
from tests.support.groups import request_id

pytestmark = pytest.mark.anyio

SECOND = 4


async def test_she_follows_each_card_and_hears_who_has_called(home):
    teacher, west, other = await open_class(home, [WEST, SECOND + SOUTH])
    page, seat = await teacher.watch(), await west.sit()
    assert (seat.table["taught"], seat.view["phase"]) == (True, "play")
    await seat.move("play 2C")
    await home.clock.advance(0.5)
    first, second = page.info["tables"]
    assert first["progress"]["cards"] == [{"seat": WEST, "card": "2C"}]
    assert second["progress"] is None
    assert page.info["prepared"][0]["hands"][EAST][0].endswith("D")
    for pupil in (other, west, other):
        await pupil.act("call", on=True)
    await home.clock.advance(2)
    assert (page.info["calls"], (await west.read())["calls"]) == ([1, 0], [0])
    await other.act("call", on=False)
    assert (await teacher.act("answer", table=0))["calls"] == []


async def test_a_pause_stops_people_and_bots_and_outlasts_a_restart(home):
    teacher, west, south = await open_class(home, [WEST, SECOND + SOUTH])
    seat = await west.sit()
    await teacher.act("pause", on=True)
    assert seat.table["paused"]
    assert await seat.move("play 2C") == "class-paused"
    await home.restart()
    seat, waiting = await west.sit(), await south.sit()
    await home.clock.advance(10)
    assert await seat.move("play 2C") == "class-paused"
    assert waiting.view["trick"] == []
    await teacher.act("pause", on=False)
    assert await seat.move("play 2C") is None
    await home.clock.advance(2)
    assert waiting.view["trick"]


async def test_a_pause_reaches_a_table_that_another_process_holds(home):
    teacher, west = await open_class(home, [WEST])
    seat, first = await west.sit(), home.room
    home.room = home.second_process()
    await teacher.act("pause", on=True)
    assert await seat.move("play 2C") == "table-changed"
    assert await (await west.sit()).move("play 2C") == "class-paused"
    await first.close()


async def test_she_undoes_a_person_s_move_once_however_often_she_taps(home):
    teacher, west = await open_class(home, [WEST], settings={"take_backs": False})
    seat = await west.sit()
    assert (await teacher.read())["tables"][0]["progress"]["undo"] is None
    await seat.move("play 2C")
    table = (await teacher.read())["tables"][0]
    undo = {name: table["progress"]["undo"][name] for name in ("inputs_kept", "take_backs")}
    await home.clock.advance(2)
    assert await seat.send("take-back") == "no-take-backs"
    await teacher.act("undo", table_id=table["table_id"], **undo)
    assert (len(seat.view["hand"]), seat.view["trick"]) == (13, [])
    await seat.move("play 3C")
    await teacher.act("undo", table_id=table["table_id"], **undo)
    assert seat.view["trick"][0]["card"] == "3C"
    fixed_call = await teacher.act("undo", table_id=table["table_id"], inputs_kept=1, take_backs=1)
    assert fixed_call["code"] == "class-nothing-to-undo"


async def test_hints_and_take_backs_follow_her_choice_in_mid_board(home):
    teacher, west, _ = await open_class(home, [WEST, EAST])
    seat = await west.sit()
    await seat.move("play 2C")
    assert (seat.table["hints"], seat.play["can_take_back"]) == (True, True)
    for setting in ("hints", "take_backs"):
        await teacher.act("adjust", setting=setting, on=False)
    assert (await seat.send("hint"), await seat.send("take-back")) == ("no-hints", "no-take-backs")
    assert await seat.send("set-settings", settings={"hints": True}) == "teacher-only"


async def test_a_board_is_played_again_at_one_table_or_at_all(home):
    teacher, one, two = await open_class(home, [SOUTH, SECOND + SOUTH])
    await concede(one)
    begun, going_on = await one.sit(), await two.sit()
    assert begun.view["rules"]["board"] == 2
    request = {"id": request_id(), "board": 1, "table": 0}
    versions = {(await teacher.act("deal", **request))["version"] for _ in range(2)}
    assert (len(versions), begun.closed, going_on.closed) == (1, True, False)
    assert await refusal(home.again(begun)) == "board-hidden"
    await concede(one)
    info = await one.read()
    assert ([line["board"] for line in info["results"]], info["next"]["board"]) == ([1, 1], 2)
    await teacher.act("deal", board=1)
    assert going_on.closed
    assert [(await pupil.read())["next"]["board"] for pupil in (one, two)] == [1, 1]


async def test_tables_that_go_together_wait_for_her(home):
    teacher, south = await open_class(home, [SOUTH], settings={"together": True})
    await concede(south)
    assert (await south.read())["next"] is None
    await teacher.act("adjust", setting="together", on=False)
    assert (await south.read())["next"]["board"] == 2


async def test_boards_are_added_in_mid_class_and_those_dealt_stay(home):
    teacher, south = await open_class(home, [SOUTH], boards=[board(1)])
    await concede(south)
    assert (await south.read())["next"] is None
    wanted = [board(2) | {"number": 1}, board(1, note="Better") | {"number": 2}]
    for _ in range(2):
        info = await teacher.act("set-boards", boards=wanted, edition=1)
    assert [(one["number"], one["note"]) for one in info["prepared"]] == [
        (1, "Better"),
        (2, "Note 2"),
    ]
    assert (await south.read())["next"]["board"] == 2
    other_tab = await teacher.act("set-boards", boards=[board(3)], edition=1)
    assert other_tab["code"] == "class-boards-changed"


async def test_she_writes_to_all_or_to_one_table(home):
    teacher, one, two = await open_class(home, [SOUTH, SECOND + SOUTH])
    request = {"id": request_id(), "text": "<b>Count</b> your tricks"}
    for _ in range(2):
        await teacher.act("announce", **request)
    await teacher.act("announce", text="Well done", table=1)
    readers = (one, two, Attender(home, teacher.class_id))
    texts = [[line["text"] for line in (await reader.read())["messages"]] for reader in readers]
    assert texts == [[request["text"]], [request["text"], "Well done"], []]


async def test_latecomers_take_a_bot_s_seat_and_leavers_get_only_their_own_back(home):
    teacher, south = await open_class(home, [SOUTH], tables=1)
    seat, late = await south.sit(), await teacher.bring("Late")
    assert (seat.closed, seat.table["seats"][NORTH]["name"]) == (False, "Late")
    assert (await late.act("enter", name="Late", place=EAST))["code"] == "class-begun"
    await late.act("withdraw")
    assert (await south.sit()).table["seats"][NORTH]["bot"] == "beginner"
    await teacher.bring("Later")
    assert (await late.act("enter", name="Late"))["next"] is None
    await teacher.act("resize", tables=2)
    await teacher.act("place", place=SECOND + SOUTH, person=2)
    assert (await late.sit()).view["rules"]["board"] == 1
    assert (await teacher.act("resize", tables=1))["code"] == "class-table-in-use"


async def test_she_can_take_a_seat_and_is_still_the_teacher(home):
    teacher, south = await open_class(home, [SOUTH])
    await teacher.act("place", place=SOUTH, person=0)
    assert (await south.read())["next"] is None
    seat = await teacher.sit()
    assert (seat.table["taught"], seat.view["face_up"]) == (True, [None] * 4)
    info = await teacher.act("withdraw")
    assert (info["next"], len(info["prepared"])) == (None, 2)


async def test_she_is_told_who_is_away(home):
    teacher, south, _ = await open_class(home, [SOUTH, NORTH])
    page, seat = await teacher.watch(), await south.sit()
    await home.clock.advance(1)
    assert page.info["here"] == [0, 1]
    await seat.leave()
    await home.clock.advance(6)
    assert page.info["here"] == [0]


async def test_an_ended_class_closes_its_tables(home):
    teacher, south = await open_class(home, [SOUTH])
    seat = await south.sit()
    assert [(await teacher.act("close"))["phase"] for _ in range(2)] == ["over", "over"]
    assert (seat.closed, await refusal(home.again(seat))) == (True, "board-hidden")
    assert (await south.act("call", on=True))["code"] == "class-over"


async def test_opening_a_class_twice_opens_one(home):
    browser, wanted = Browser(home), {"id": request_id(), "name": "Ana", "boards": [board()]}
    (class_id,) = {await browser.post("classes", **wanted) for _ in range(2)}
    code = (await browser.get(f"classes/{class_id}"))["code"]
    assert (await browser.games(), await browser.get(f"codes/{code}")) == ([class_id], class_id)


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"boards": []}, "prepared-count"),
        ({"boards": [board(hands=[["AS"], ["AS"], [], []])]}, "prepared-card-twice"),
        ({"tables": 21}, "class-tables"),
        ({"name": " "}, "empty-name"),
        ({"options": {"ns_system": "acol"}}, "bad-option"),
        ({"group": "nowhere"}, "no-such-group"),
    ],
)
async def test_a_bad_class_is_refused_with_the_cause(home, wanted, code):
    assert (await Attender(home).open(**wanted))["code"] == code
