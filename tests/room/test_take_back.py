import pytest

import tapete
from tapete.core import record
from tests.support.events import open_event

pytestmark = pytest.mark.anyio


async def to_turn(home, guest, others=()):
    while not (guest.play["offers"] and guest.view["seat"] in guest.play["waiting"]):
        for other in others:
            if other.view["seat"] in other.play["waiting"]:
                await other.move()
        await home.clock.advance(2)


@pytest.mark.parametrize("game", ["hearts", "spades", "bridge"])
async def test_against_bots_a_move_and_the_replies_to_it_are_undone_at_once(home, game):
    (ana,) = await home.table(game=game, settings={"level": "beginner"})
    assert await ana.send("take-back") == "nothing-to-take-back"
    views = []
    for _ in range(5):
        await to_turn(home, ana)
        views.append(ana.view)
        await ana.move()
    await to_turn(home, ana)
    for view in reversed(views[1:]):
        assert await ana.send("take-back") is None
        assert ana.view == view
    await home.restart()
    ana = await home.again(ana)
    assert ana.view == views[1]
    await home.play_deal([ana])
    assert list(tapete.load(record.write(ana.live.state.snapshot)).scores) == ana.view["scores"]
    assert await ana.send("take-back") == "nothing-to-take-back"


async def test_a_token_from_before_a_take_back_is_void(home):
    (ana,) = await home.table(game="spades")
    await to_turn(home, ana)
    tokens = []
    for _ in range(2):
        tokens.append(ana.token_for("bid 3"))
        await ana.move("bid 3")
        await ana.send("take-back")
    assert [await ana.move("bid 3", token=token) for token in tokens] == ["stale-move"] * 2
    assert await ana.move("bid 4") is None


async def test_a_shared_table_needs_everyone_to_agree(home):
    ana, beto, carla = await home.table(3)
    hand = ana.view["hand"]
    await ana.move()
    await beto.move()
    await ana.send("take-back")
    assert await beto.send("take-back") == "take-back-asked"
    await beto.send("answer-take-back", agrees=True)
    assert carla.table["take_back_asked"] == {"seat": 0, "awaited": [2]}
    await carla.send("answer-take-back", agrees=False)
    assert (ana.table["take_back_asked"], ana.play["offers"]) == (None, [])
    await ana.send("take-back")
    watcher = await home.join(ana.table_id)
    assert await watcher.send("answer-take-back", agrees=True) == "not-seated"
    for other in (beto, carla):
        await other.send("answer-take-back", agrees=True)
    assert (ana.view["hand"], ana.table["take_backs"]) == (hand, 1)
    assert ana.table["take_back_asked"] is None
    assert ana.play["offers"][0]["verb"] == beto.play["offers"][0]["verb"] == "pass"


@pytest.mark.parametrize("how", ["leaves", "is away"])
async def test_a_request_does_not_wait_for_someone_who_has_gone(home, how):
    ana, beto = await home.table(2)
    await ana.move()
    await beto.move()
    await ana.send("take-back")
    if how == "leaves":
        await beto.send("leave")
    else:
        await beto.leave()
    await home.clock.advance(31)
    assert (ana.table["take_back_asked"], ana.table["take_backs"]) == (None, 1)


async def test_a_request_lapses_when_its_maker_plays_on(home):
    ana, beto = await home.table(2)
    await ana.move()
    await ana.send("take-back")
    await to_turn(home, ana, [beto])
    assert beto.table["take_back_asked"]
    await ana.move()
    await beto.send("answer-take-back", agrees=True)
    assert (beto.table["take_back_asked"], beto.table["take_backs"]) == (None, 0)


async def test_never_in_cuadrado_or_an_event(home):
    (ana,) = await home.table(game="cuadrado")
    await ana.move("ready")
    entrant, _ = await open_event(home, "fixed", [6])
    beto = await entrant.sit()
    await to_turn(home, beto)
    await beto.move()
    for guest in (ana, beto):
        assert not guest.play["can_take_back"]
        assert await guest.send("take-back") == "no-take-backs"
