import json

import pytest

from tapete.core.cards import PACK, without
from tests.support.events import open_event

pytestmark = pytest.mark.anyio


async def hint_for(guest):
    assert await guest.send("hint") is None
    await guest.home.clock.drain()
    return [message for message in map(json.loads, guest.raw) if message["type"] == "hint"][-1]


@pytest.mark.parametrize("game", ["hearts", "cuadrado", "spades", "bridge"])
async def test_alone_with_bots_a_hint_is_a_legal_move_for_the_open_decision(home, game):
    (ana,) = await home.table(game=game)
    while not ana.play["offers"]:
        await home.clock.advance(2)
    answer = await hint_for(ana)
    assert answer["tokens"] == [offer["token"] for offer in ana.play["offers"]]
    assert bool(answer["hint"]["options"]) == (game != "cuadrado")
    assert await ana.move(answer["hint"]["move"]) is None


async def test_a_shared_table_has_hints_only_if_the_host_allows_them_and_all_are_told(home):
    ana, beto = await home.table(2)
    watcher = await home.join(ana.table_id)
    assert await beto.send("hint") == "no-hints"
    allowed = {**ana.table["settings"], "hints": True}
    assert await beto.send("set-settings", settings=allowed) == "host-only"
    await ana.send("set-settings", settings=allowed)
    assert [guest.table["hints"] for guest in (ana, beto, watcher)] == [True] * 3
    assert await watcher.send("hint") == "not-seated"
    await beto.move((await hint_for(beto))["hint"]["move"])
    assert await beto.send("hint") == "nothing-to-decide"
    assert not any('"type":"hint"' in text for text in ana.raw + watcher.raw)


async def test_an_event_has_no_hints_and_no_count(home):
    entrant, _ = await open_event(home, "fixed", [6])
    ana = await entrant.sit()
    await ana.send("set-counting", on=True)
    while ana.view["phase"] != "play":
        await (ana.move() if ana.play["offers"] else home.clock.advance(2))
    assert (await ana.send("hint"), ana.play["count"]) == ("no-hints", None)


async def test_a_hint_does_not_change_with_unseen_cards(build):
    sent = []
    rest = without(PACK, PACK[::4])
    for others in (rest, rest[::-1]):
        home = build(decks=[PACK[::4] + others])
        (ana,) = await home.table(game="spades", first=0)
        await ana.send("set-counting", on=True)
        hint = (await hint_for(ana))["hint"]
        sent.append((hint, ana.play))
    assert sent[0] == sent[1]
    assert len(hint["options"]) > 1


async def test_the_count_follows_the_play_for_whoever_asks(home):
    ana, beto = await home.table(2, settings={"hints": True}, passing=["hold"])
    await ana.send("set-counting", on=True)
    while ana.view["tricks_played"] < 3:
        for guest in (ana, beto):
            if guest.play["offers"]:
                await guest.move()
        await home.clock.advance(1)
    gone = [card for suit in ana.play["count"]["suits"] for card in suit["gone"]]
    assert sorted(gone) == sorted(fact["card"] for fact in ana.facts if fact["kind"] == "played")
    assert beto.play["count"] is None
