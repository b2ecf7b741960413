"""What the room adds to a partnership game."""

import json
import os
import signal

import pytest

from tapete.core.cards import PACK
from tapete.room import requests
from tapete.room.players.tokens import hashed, new_token
from tapete.room.workers import bots
from tests.bots.test_card_play import DEAL

pytestmark = pytest.mark.anyio


async def four(build, **settings):
    home = build(decks=[PACK])
    guests = await home.table(4, "bridge", settings={"guest_is_partner": False, **settings})
    return home, guests


async def lead(guests):
    for guest, move in zip(guests * 2, ("call 4S", "call P", "call P", "call P"), strict=False):
        await guest.move(move)
    await guests[1].move("play AH")


@pytest.mark.parametrize(("partners", "seat"), [(True, 2), (False, 1)])
async def test_a_guest_sits_opposite_the_host(home, partners, seat):
    _, ben = await home.table(2, "bridge", start=False, settings={"guest_is_partner": partners})
    assert ben.table["your_seat"] == seat


async def test_an_alert_reaches_the_opponents_and_partner_gets_not_a_byte(build):
    heard = []
    for alert in ({"alert": "Eight spades"}, {}):
        home, (north, east, south, _) = await four(build)
        await north.move("call 4S", **alert)
        if alert:
            assert east.play["alerts"][0]["text"] == "Eight spades"
            await north.send("alert", move=0, text="Thirteen")
            assert [one["text"] for one in (await home.again(east)).play["alerts"]] == ["Thirteen"]
            assert await east.send("alert", move=0, text="Mine") == "not-your-move"
        heard.append([text for text in south.raw if '"table":null' in text])
    assert heard[0] == heard[1] != []


async def test_explanations_come_from_the_public_auction(build):
    _, (north, east, *_) = await four(build)
    await north.move("call 1NT")
    await east.send("explain")
    glosses = json.loads(east.raw[-1])["glosses"]
    assert glosses["made"][0]["spans"] == [{"of": "hcp", "least": 15, "most": 17}]
    assert [gloss["call"] for gloss in glosses["possible"]] == east.play["offers"][0]["choices"]


@pytest.mark.parametrize("watch", [False, True])
async def test_dummy_sees_declarers_hand_only_by_setting_and_never_plays(build, watch):
    _, guests = await four(build, watch_partner=watch)
    await lead(guests)
    south, token = guests[2], guests[0].token_for("play AD")
    assert ("AS" in south.raw[-1], south.play["offers"]) == (watch, [])
    assert await south.move("play AD", token=token) == "dummy-is-silent"


@pytest.mark.parametrize("takes_over", [True, False])
async def test_a_lone_dummy_plays_the_hand_unless_they_prefer_to_watch(build, takes_over):
    home = build(decks=[DEAL[26:] + DEAL[:26]])
    settings = {"play_for_partner": takes_over, "level": "beginner"}
    (north,) = await home.table(1, "bridge", settings=settings)
    while north.view["phase"] == "auction":
        await (north.move("call P") if north.play["offers"] else home.clock.advance(0.5))
    assert (north.view["contract"]["declarer"], north.view["seat"]) == (2, 0)
    await home.clock.advance(300)
    assert (north.play["phase"], north.view["seat"]) == (
        ("playing", 2) if takes_over else ("sheet", 0)
    )
    await home.play_deal([north])
    assert north.play["deals"] == 1


async def test_the_host_can_stop_a_rubber_between_deals(build):
    home, guests = await four(build)
    await lead(guests)
    north, east, _, west = guests
    assert await north.send("stop") == "cannot-stop"
    await north.move("claim 10")
    for defender in (east, west):
        await defender.move("accept")
    await north.send("stop")
    await home.restart()
    back = await home.again(east)
    assert (back.play["winners"], back.view["scores"][0]) == ([0, 2], 120 + 150 + 300)


@pytest.mark.parametrize("fault", ["killed", "late"])
async def test_a_worker_that_dies_or_is_late_never_stops_the_table(
    build, monkeypatch, caplog, fault
):
    home = build(decks=[DEAL])
    (north,) = await home.table(1, "bridge")
    await north.move("call 4S")
    await home.clock.advance(3)
    if fault == "late":
        monkeypatch.setattr(bots, "_GRACE", -bots.MOVE_SECONDS)
    else:
        for worker in home.room.workers.workers:
            os.kill(worker.process.pid, signal.SIGKILL)
    await home.play_deal([north])
    assert north.play["deals"] == 1
    if fault == "late":
        assert "a bot was late" in caplog.text
    else:
        assert [worker.process.is_alive() for worker in home.room.workers.workers] == [True]


@pytest.mark.parametrize(("answer", "phase"), [("accept", "sheet"), ("reject", "playing")])
async def test_a_bot_declarer_waits_for_the_partner_of_a_defender_who_concedes(
    build, answer, phase
):
    home = build(decks=[PACK])
    north, south = await home.table(2, "bridge")
    while north.view["phase"] == "auction":
        for guest in (north, south):
            if guest.play["offers"] and guest.view["phase"] == "auction":
                await guest.move("call P")
        await home.clock.advance(2)
    assert north.view["contract"]["declarer"] % 2 == 1
    await north.move("claim 0")
    await home.restart()
    north, south = await home.again(north), await home.again(south)
    await home.clock.advance(60)
    assert (south.play["phase"], south.play["waiting"]) == ("playing", [2])
    await south.move(answer)
    await home.clock.advance(5)
    assert (south.play["phase"], south.view["claim"]) == (phase, None)


async def test_declarer_cannot_accept_a_concession_before_the_other_defender_has_answered(build):
    _, guests = await four(build)
    await lead(guests)
    north, east, _, west = guests
    await east.move("claim 0")
    assert north.play["offers"] == []
    assert await north.move("accept", token=west.token_for("accept")) == "objection-first"
    await west.move("accept")
    await north.move("accept")
    assert north.play["phase"] == "sheet"


async def test_a_claim_of_every_trick_does_not_wait_for_partner(build):
    _, guests = await four(build)
    await lead(guests)
    await guests[1].move("claim 13")
    assert guests[0].play["waiting"] == [0]


async def test_a_concession_is_not_held_up_by_a_partner_who_has_gone(build):
    home, guests = await four(build)
    await lead(guests)
    await guests[1].move("claim 0")
    await guests[3].leave()
    await home.clock.advance(home.config.limits.away_seconds + 10)
    assert guests[0].play["waiting"] != [3]


@pytest.mark.parametrize("answer", ["accept", "reject"])
async def test_a_bot_claims_once_and_waits_for_a_persons_answer(build, answer):
    home = build(decks=[PACK])
    north, east = await home.table(2, "bridge", settings={"guest_is_partner": False})
    await north.move("call P")
    await east.move("call 7H")
    await east.leave()
    while not north.view["claim"]:
        passes = "call P" if north.view["phase"] == "auction" else None
        await (north.move(passes) if north.play["waiting"] == [0] else home.clock.advance(2))
    await home.clock.advance(20)
    assert north.view["claim"] == {"seat": 1, "tricks": 13, "waiting": [0], "partner": None}
    await north.move(answer)
    while north.play["phase"] == "playing":
        assert not north.view["claim"]
        await (north.move() if north.play["waiting"] == [0] else home.clock.advance(2))
    assert north.view["sheet"]["results"][0]["tricks"] == 13


async def test_a_turn_clock_claims_for_nobody(build):
    home, guests = await four(build, turn_seconds=30)
    await lead(guests)
    await home.run_for(30 * 8)
    assert guests[0].view["trick_winners"]
    assert not any('"kind":"claimed"' in text for text in guests[0].raw)


async def test_a_rematch_of_a_given_board_deals_the_same_cards(home):
    options = {"deals": 1, "board": 7}
    rules = requests.HouseRules(game="bridge", preset="duplicate", options=options)
    token = new_token()
    wanted = requests.NewTable(rules=rules, pack=" ".join(DEAL), settings={"level": "beginner"})
    first = await home.join(await home.room.open_table(wanted, hashed(token)), token)
    hand = first.view["hand"]
    await home.play_deal([first])
    await first.send("rematch")
    again = await home.join(first.table["rematch"], token)
    assert (again.view["hand"], again.view["rules"]["board"]) == (hand, 7)
    assert again.live.state.policy.known_cards
