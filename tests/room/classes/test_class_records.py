"""A class among the room's other things: groups, progress, exports, erasing and repair."""

import json

import pytest

from tapete.room.store.folding import fold
from tests.support.classes import NORTH, SOUTH, Attender, concede, open_class, refusal
from tests.support.groups import family
from tests.support.transfer import Someone, counted

pytestmark = pytest.mark.anyio


async def group_class(home):
    members = await family(home, 3)
    (teacher,) = await open_class(home, token=members[1].token, group=members[0].group)
    return members, teacher, await teacher.bring("P2", members[2].token)


async def test_a_group_s_class_is_for_its_members_and_in_no_standings(home):
    (organiser, *_), teacher, pupil = await group_class(home)
    assert [one["id"] for one in (await organiser.get())["classes"]] == [teacher.class_id]
    stranger = Attender(home, teacher.class_id)
    for answer in (await stranger.read(), await stranger.act("enter", name="X")):
        assert answer["code"] == "not-a-member"
    link = (await pupil.browser.get(f"tables/{teacher.class_id}/invitation"))["link"]["url"]
    assert link.endswith(f"/{await organiser.key()}?table={teacher.class_id}")
    await concede(pupil)
    assert await organiser.standings("bridge") == {}
    assert (await Attender(home, teacher.class_id, organiser.token).read())["prepared"] == []
    await teacher.act("close")
    assert (await organiser.get())["classes"] == []


async def test_a_class_follows_its_group_s_members(home):
    (organiser, *_), teacher, pupil = await group_class(home)
    seat, page = await pupil.sit(), await pupil.watch()
    await organiser.act("remove", member=2)
    assert (seat.closed, page.closed) == (True, True)
    assert await refusal(home.again(seat)) == "not-a-member"
    new_device = await teacher.bring("Ana again", (await organiser.invite("Ana again")).token)
    await organiser.act("move", member=1, newcomer=3)
    assert (await teacher.read())["code"] == "not-a-member"
    assert len((await new_device.read())["prepared"]) == 2
    await organiser.act("remove", member=1)
    assert (await Attender(home, teacher.class_id, organiser.token).read())["phase"] == "over"


async def test_its_boards_count_in_no_progress_and_are_exported_as_plain_known_deals(build):
    home, elsewhere = build(), build()
    _, pupil = await open_class(home, [SOUTH])
    played = await concede(pupil)
    await pupil.sit()
    challenge = await pupil.browser.post(f"tables/{played.table_id}/challenges/1")
    assert challenge["code"] == "class-no-challenge"
    assert {known for (known,) in home.sql("SELECT known_cards FROM results")} == {True}
    here, there = Someone(home, pupil.token), Someone(elsewhere)
    assert counted(await there.take(await here.export()))["matches added"] == 1
    ((table_id,),) = elsewhere.sql("SELECT id FROM tables")
    table = (await there.sit(table_id)).table
    assert (table["taught"], table["event"]) == (False, None)
    assert await here.get("progress") == await there.get("progress") == []


async def test_an_erased_pupil_leaves_no_name_and_an_erased_teacher_no_heir(build, database):
    home = build(database=database)
    teacher, gone = await open_class(home, [SOUTH])
    table_id = (await concede(gone)).table_id
    other = await teacher.bring("Leo")
    await (await gone.sit()).send("say", text="I am P1")
    await teacher.act("announce", text="Hello")
    await home.room.delete_players(gone.players)
    await home.clock.drain()
    seen = [await teacher.read(), await teacher.browser.get(f"tables/{table_id}/reviews/1/2")]
    assert "P1" not in json.dumps(seen)
    assert seen[0]["tables"][0]["people"] == [2, None, None, None]
    assert (await other.sit()).table["your_seat"] == NORTH
    await home.room.delete_players(teacher.players)
    info = await other.read()
    assert (info["phase"], info["prepared"], info["messages"]) == ("over", [], [])
    assert info["people"][0]["name"] is None


async def test_a_repair_works_out_its_tables_and_its_people_again(home):
    teacher, pupil = await open_class(home, [SOUTH])
    await concede(pupil)
    write, _ = fold(teacher.class_id, "class", await home.room.store.entries(teacher.class_id), 0)
    stored = home.sql("SELECT id FROM tables WHERE parent IS NOT NULL")
    assert (sorted(write.children), len(write.members)) == (sorted(one for (one,) in stored), 2)
