"""A seat belongs to a token, the host runs the table, and no absence stops it."""

import pytest

from tapete.bots import ROSTERS
from tapete.room.config import Limits
from tapete.room.errors import Refusal

pytestmark = pytest.mark.anyio

AWAY = Limits().away_seconds


def names(guest):
    return [seat["name"] or seat["bot"] for seat in guest.table["seats"]]


async def test_empty_seats_become_bots_at_the_start(home):
    ana, ben = await home.table(2, start=False)
    assert ben.play is None
    await ana.send("swap-seats", one=1, other=2)
    await ana.send("set-bot", seat=3, level="beginner")
    await ana.send("start")
    assert names(ben) == ["P0", "club", "P1", "beginner"]
    assert (ben.table["your_seat"], len(ben.view["hand"])) == (2, 13)
    assert await ana.send("swap-seats", one=0, other=1) == "already-started"


async def test_a_seated_players_name_gives_no_seat_and_no_cards(home):
    ana, _ = await home.table(2)
    impostor = await home.join(ana.table_id)
    await impostor.send("sit", name="P0", seat=0)
    assert (impostor.table["your_seat"], impostor.view["hand"]) == (None, [])
    assert await impostor.move("pass AS KS QS", token="1.pass") == "not-seated"


async def test_the_token_takes_the_seat_at_once_beside_a_dead_socket(home):
    (ana,) = await home.table()
    back = await home.again(ana)
    assert await back.move() is None
    assert back.view["passed"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("set-rules", {"preset": "short", "options": {}}),
        ("set-settings", {"settings": {"speed": "fast"}}),
        ("swap-seats", {"one": 0, "other": 1}),
        ("set-bot", {"seat": 0, "level": "club"}),
        ("give-seat", {"seat": 2, "spectator": 1}),
        ("set-head-start", {"seat": 1, "ms": 500}),
    ],
)
async def test_only_the_host_runs_the_table(home, kind, fields):
    _, ben = await home.table(2, start=False)
    assert await ben.send(kind, **fields) == "host-only"


async def test_the_role_passes_on_when_the_host_leaves(home):
    ana, ben = await home.table(2, start=False)
    await ana.send("leave")
    assert (ana.table["you_host"], ben.table["you_host"]) == (False, True)


async def test_the_role_is_lent_while_the_host_is_away(home):
    ana, ben = await home.table(2, start=False)
    await ana.leave()
    await home.clock.advance(AWAY - 1)
    assert not ben.table["you_host"]
    await home.clock.advance(2)
    assert ben.table["you_host"]
    assert (await home.again(ana)).table["you_host"]
    assert not ben.table["you_host"]


async def test_the_host_gives_a_seat_back_to_a_new_browser(home):
    ana, ben = await home.table(2)
    newcomer = await home.join(ana.table_id)
    await newcomer.send("sit", name="P1")
    (request,) = ana.table["requests"]
    assert await ana.send("give-seat", seat=1, spectator=request["spectator"]) == "player-present"
    await ben.leave()
    await ana.send("give-seat", seat=1, spectator=request["spectator"])
    assert newcomer.view["hand"] == ben.view["hand"]
    assert (await home.again(ben)).view["hand"] == []


async def test_a_bot_covers_for_someone_away_until_they_return(home):
    ana, ben = await home.table(2)
    await ana.move()
    await ben.leave()
    await home.clock.advance(AWAY - 1)
    assert ana.play["waiting"] == [1]
    await home.clock.advance(5)
    assert (ana.table["seats"][1]["bot"], ana.view["phase"]) == ("club", "play")
    back = await home.again(ben)
    await home.clock.advance(0)
    assert (back.table["your_seat"], back.table["seats"][1]["bot"]) == (1, None)


async def test_the_host_need_not_wait_but_cannot_replace_someone_who_is_here(home):
    ana, ben = await home.table(2)
    assert await ana.send("set-bot", seat=1, level="club") == "player-present"
    await ben.leave()
    await ana.send("set-bot", seat=1, level="club")
    await home.clock.advance(5)
    assert ana.play["waiting"] == [0]


async def test_a_spectator_never_hands_someones_game_to_a_bot(home):
    (ana,) = await home.table()
    watcher = await home.join(ana.table_id)
    await ana.leave()
    await home.clock.advance(10 * AWAY)
    assert watcher.play["waiting"] == [0]


async def test_a_bot_that_crashes_is_covered(home, monkeypatch):
    monkeypatch.setitem(ROSTERS["hearts"].levels, "club", lambda seen, seed: 1 / 0)
    guests = await home.table()
    await home.play_deal(guests)
    assert guests[0].play["deals"] == 1


async def test_the_sheet_waits_for_every_person_and_holds_the_shuffle(home):
    ana, ben = await home.table(2)
    await home.play_deal([ana, ben])
    await ana.send("read-sheet", deal=1)
    await ben.send("read-sheet", deal=0)
    await home.clock.advance(600)
    assert (ana.play["phase"], ana.play["waiting"], ana.view["hand"]) == ("sheet", [1], [])
    await ben.send("read-sheet", deal=1)
    assert (ana.view["deal"], len(ana.view["hand"])) == (2, 13)


async def test_a_settled_deal_finishes_by_itself(home):
    (ana,) = await home.table()
    while not ana.play["settled"]:
        if ana.play["offers"]:
            await ana.move()
        await home.clock.advance(0.1)
    await home.clock.advance(120)
    assert ana.play["phase"] == "sheet"


async def test_a_rematch_is_one_new_table_with_the_same_seats(home):
    ana, ben = await home.table(2, deals=1)
    assert await ana.send("rematch") == "match-not-over"
    await home.play_deal([ana, ben])
    await ben.send("rematch")
    await ana.send("rematch")
    again = await home.join(ana.table["rematch"], ben.token)
    assert (names(again), again.table["your_seat"], again.play["deals"]) == (names(ben), 1, 0)
    listed = (await home.room.lists.page(ben.players)).listings
    assert [listing.summary.phase for listing in listed] == ["playing", "over"]


async def test_other_rules_keep_the_people_or_are_refused(home):
    ana, _, cleo = await home.table(3, start=False)
    await ana.send("swap-seats", one=2, other=3)
    assert await ana.send("set-rules", preset="two", options={}) == "too-many-people"
    assert await ana.send("set-rules", preset="three", options={"goal": 1}) == "unknown-option"
    await ana.send("set-rules", preset="three", options={})
    assert names(cleo) == ["P0", "P1", "P2"]


async def test_the_last_trick_is_shown_only_where_the_table_allows(home):
    (ana,) = await home.table(passing=["hold"])
    while not ana.view["tricks_played"]:
        await (ana.move() if ana.play["offers"] else home.clock.advance(0.1))
    assert ana.play["recall"] is None
    await ana.send("set-settings", settings={"last_trick": True})
    assert len(ana.play["recall"]["trick"]) == 4


async def test_spectators_are_limited_and_players_are_not(build):
    home = build(limits=Limits(spectators=1))
    (ana,) = await home.table()
    await home.join(ana.table_id)
    with pytest.raises(Refusal, match="spectators"):
        await home.join(ana.table_id)
    assert (await home.again(ana)).table["spectators"] == 1


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ("  José \n\u202eMaría ", "José María"),
        ("李小龍", "李小龍"),
        ("<b>'; DROP", "<b>'; DROP"),
        (" \u200b\0", "empty-name"),
        ("x" * 25, "long-name"),
    ],
)
async def test_names(home, typed, outcome):
    (ana,) = await home.table(start=False)
    assert (await ana.send("sit", name=typed) or names(ana)[0]) == outcome


async def test_chat_reaches_everyone_and_survives_a_restart(home):
    ana, ben = await home.table(2)
    assert await ana.send("say", text="x" * 281) == "long-chat"
    await ana.send("say", text="¡Hola!")
    await home.restart()
    assert ben.chat == (await home.again(ben)).chat
    assert [(line["name"], line["text"]) for line in ben.chat] == [("P0", "¡Hola!")]


async def test_the_turn_clock_is_off_until_set_and_then_a_bot_makes_one_move(home):
    ana, ben = await home.table(2)
    await ben.move()
    await home.clock.advance(600)
    assert ana.play["waiting"] == [0]
    await ana.send("set-settings", settings={**ana.table["settings"], "turn_seconds": 15})
    await home.clock.advance(14)
    assert ana.view["phase"] == "pass"
    await home.clock.advance(2)
    assert (ana.view["phase"], ana.table["seats"][0]["bot"]) == ("play", None)
    await home.clock.advance(600)
    assert ana.view["deal"] > 1


def news(guest):
    return [message["what"] for message in guest.messages("seat-news")]


async def asking(home, table_id, token=None):
    guest = await home.join(table_id, token)
    await guest.send("sit", name="Eva")
    return guest


async def test_a_guest_hears_that_the_host_said_no(home):
    ana, ben = await home.table(2)
    eva = await asking(home, ana.table_id)
    (request,) = ana.table["requests"]
    assert await ben.send("refuse-seat", spectator=request["spectator"]) == "host-only"
    await ana.send("refuse-seat", spectator=request["spectator"])
    assert (news(eva), eva.table["you_asked"], ana.table["requests"]) == (["refused"], False, [])
    assert await ana.send("refuse-seat", spectator=request["spectator"]) == "spectator-gone"


async def test_a_request_renewed_beside_a_dead_socket_is_one_and_can_be_withdrawn(home):
    (ana,) = await home.table()
    eva = await asking(home, ana.table_id, (await asking(home, ana.table_id)).token)
    assert ana.table["requests"] == [{"spectator": eva.watcher.handle, "name": "Eva"}]
    await eva.send("withdraw-request")
    assert (eva.table["you_asked"], ana.table["requests"]) == (False, [])


async def test_someone_whom_the_host_removes_is_told_and_someone_who_leaves_is_not(home):
    ana, ben, cleo = await home.table(3, start=False)
    await ana.send("set-bot", seat=1, level=None)
    await cleo.send("leave")
    assert (news(ben), news(cleo), news(await home.again(cleo))) == (["removed"], [], [])
    await ben.send("sit", name="P1")
    await ben.send("leave")
    assert news(await home.again(ben)) == []


async def test_someone_whose_seat_was_given_away_is_told_when_they_return(home):
    ana, ben = await home.table(2)
    await ben.leave()
    eva = await asking(home, ana.table_id)
    await ana.send("give-seat", seat=1, spectator=eva.watcher.handle)
    assert (eva.table["your_seat"], eva.table["you_asked"], news(eva)) == (1, False, ["given"])
    await home.restart()
    assert news(await home.again(ben)) == ["removed"]
