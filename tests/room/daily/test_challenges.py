"""A finished deal, sent to a friend by a link."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec
import pytest

from tapete.room.daily.codes import Challenge
from tapete.room.web.invitations import is_invitation
from tests.support.daily import DAY, begin, finish, record_of
from tests.support.events import open_event, play_board
from tests.support.groups import come, family, play_out, take_seats
from tests.support.transfer import InApp, Someone, play_deals

pytestmark = pytest.mark.anyio

# As the first release with challenges wrote it. It is never made again.
OLD_CODE = (
    "m6xrM205cXJzMnZ3eHmmaGVhcnRzAadjbGFzc2ljgqVkZWFscwGncGFzc2luZ5GmYWNyb3NzxDQcFx4HLyoxDREmHw"
    "IhFh0IBBogBgArFS0sJwEZDzApFBMlCjIbDjMjIhIoDAkkAy4FEAsYAqhiZWdpbm5lcqfDjcOxaWdvDcM"
)


async def send(someone, table_id, deal=1):
    return await someone.post(f"tables/{table_id}/challenges/{deal}")


async def compared(someone, key):
    lines = (await someone.get(f"results/{key}"))["challenge"]
    return sorted((one["you"], one["name"], one["score"], one["helped"]) for one in lines)


@pytest.mark.parametrize(
    ("game", "options", "same"),
    [
        ("hearts", {"seats": 5, "bonus": "JD"}, ["hand", "direction"]),
        ("spades", {"overtricks": "set"}, ["hand", "turn"]),
        ("bridge", {"scoring": "chicago"}, ["hand", "dealer", "vulnerable"]),
        ("cuadrado", {"seats": 2, "deals": 3}, ["squares"]),
    ],
)
async def test_a_friend_gets_that_deal_alone_from_the_same_seat(game, options, same):
    ana, ben = InApp(), InApp()
    rules, settings = {"game": game, "options": options}, {"level": "beginner"}
    table = await ana.post("tables", rules=rules, settings=settings, seat=1, start=True)
    guest = await ana.sit(table)
    await play_deals([guest], 1)
    await guest.send("read-sheet", deal=1)
    dealt = {name: guest.view[name] for name in same}
    assert (await send(ana, table, 2))["code"] == "deal-not-finished"
    await play_deals([guest], 1)
    code = await send(ana, table, 2)
    packs = [line["shuffle"] for line in await record_of(ana, table) if "shuffle" in line]
    assert list(Challenge.read(code).deal.pack) == packs[-1]
    assert table.encode() not in urlsafe_b64decode(f"{code}==")

    friend = await ben.sit((await begin(ben, f"challenges/{code}"))["table"])
    assert {name: friend.view[name] for name in same} == dealt
    assert [seat["bot"] for seat in friend.table["seats"]][:2] == ["beginner", None]
    assert (friend.table["options"]["deals"], friend.table["hints"]) == (1, False)


async def test_both_see_both_results_once_the_friend_has_played(home):
    ana, ben = Someone(home), Someone(home)
    for someone, name in ((ana, "Ana"), (ben, "Ben")):
        await someone.change("rename", name=name)
    guest = await ana.start()
    await guest.move()
    await home.clock.advance(5)
    await home.play_deal([guest])
    assert (await send(ben, guest.table_id))["code"] == "not-your-deal"
    code, score = await send(ana, guest.table_id), guest.view["scores"][0]
    assert await send(ana, guest.table_id) == code
    path, about = f"challenges/{code}", {"game": "hearts", "preset": "classic", "name": "Ana"}
    assert await ben.get(path) == {**about, "level": "beginner", "is_daily": False, "state": "new"}
    assert (await ben.get(f"{path}/invitation"))["link"]["url"].endswith(f"/challenge/{code}")
    assert (await begin(ana, path))["table"] is None

    key, _ = await finish(ben, path)
    own = (await ben.get(f"results/{key}"))["own"]["score"]
    assert await compared(ben, key) == [(False, "Ana", score, False), (True, "Ben", own, False)]
    assert await compared(ana, key) == [(False, "Ben", own, False), (True, "Ana", score, False)]
    assert (await begin(ben, path))["table"] is None
    assert (await ben.get("daily"))["streak"]["days"] == 0

    assert await is_invitation(home.room, f"challenge/{code}")
    await ana.change("delete", person=(await ana.get("me"))["person"]["id"])
    assert await compared(ben, key) == [(False, "", score, False), (True, "Ben", own, False)]
    assert not await is_invitation(home.room, f"challenge/{code}")


async def test_a_link_from_elsewhere_carries_its_senders_result(ana):
    key, _ = await finish(ana, f"challenges/{OLD_CODE}")
    assert (await compared(ana, key))[0] == (False, "Íñigo", 13, True)
    if type(ana) is Someone:
        assert not await is_invitation(ana.home.room, f"challenge/{OLD_CODE}")


async def test_a_deal_with_a_take_back_is_marked_as_helped():
    ana = InApp()
    guest = await ana.start("spades")
    await guest.move()
    assert await guest.send("take-back") is None
    await ana.home.play_deal([guest])
    assert Challenge.read(await send(ana, guest.table_id)).helped


async def test_todays_deal_as_a_challenge_is_the_attempt_at_it(home):
    ana, ben, cruz = Someone(home), Someone(home), Someone(home)
    key, table = await finish(ana)
    path = f"challenges/{await send(ana, table)}"
    assert (await ben.get(path))["is_daily"]
    assert await begin(ben, path) == await begin(ben)
    await finish(ben, path)
    await home.clock.advance(DAY)
    await finish(cruz, path)
    assert [(await one.get("daily"))["streak"]["days"] for one in (ben, cruz)] == [1, 0]
    assert len({score for _, _, score, _ in await compared(ana, key)}) == 1


async def test_an_events_board_is_not_sent_while_the_event_goes_on(home):
    (director,) = await open_event(home, "teams")
    (guest,) = await play_board([director])
    answer = await send(Someone(home, director.token), guest.table_id)
    assert answer["code"] == "challenge-too-soon"


async def test_a_duplicate_nights_deal_is_not_sent_until_every_table_has_played_it(home):
    people = await family(home, 5)
    night = await people[0].plan(duplicate=True)
    await come(night, people)
    await people[0].night(night, "begin-round", round=1)
    (table, guests), (_, others) = (await take_seats(night, people)).items()
    await play_out(guests)
    sender = Someone(home, guests[0].token)
    assert (await send(sender, table))["code"] == "challenge-too-soon"
    await play_out(others)
    assert Challenge.read(await send(sender, table)).deal.game == "hearts"


def altered(place, value):
    fields = msgspec.msgpack.decode(urlsafe_b64decode(f"{OLD_CODE}=="))
    fields[place] = value
    return urlsafe_b64encode(msgspec.msgpack.encode(fields)).decode().rstrip("=")


async def test_a_damaged_link_is_refused_and_opens_nothing():
    ana = InApp()
    cut = [OLD_CODE[:end] for end in range(1, len(OLD_CODE), 17)]
    faults = [(4, {}), (4, {"deals": 1, "seats": b"4"}), (5, bytes(52)), (5, b"\xff"), (6, 4)]
    damaged = [*cut, "ñ", "A" * 2000, *(altered(*fault) for fault in faults)]
    for expected, codes in (("bad-challenge", damaged), ("challenge-newer", [altered(2, 99)])):
        for code in codes:
            assert (await ana.get(f"challenges/{code}"))["code"] == expected
            assert (await begin(ana, f"challenges/{code}"))["code"] == expected
    assert await ana.games() == []
