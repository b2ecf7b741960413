"""Races go by reaction time. Seats 0 and 1 each hold a five, and a five is thrown."""

import pytest

from tapete.games.cuadrado.rules import FULL_PACK
from tapete.room.config import Limits
from tapete.room.tables.arbiter import reaction
from tests.support.scripts import pack_of

pytestmark = pytest.mark.anyio

PACK = pack_of("2C 3C 5H 4C", "2D 3D 5D 4D", "6C 7C 8C TC", "5S 9S 8S", pack=FULL_PACK)


async def ready(build, round_trips=(0.02, 0.2, 0.02), **settings):
    home = build(decks=[PACK])
    guests = await home.table(3, "cuadrado", seats=3, first=2, settings=settings)
    for guest, trip in zip(guests, round_trips, strict=True):
        guest.live.round_trips[guest.watcher.handle] = trip
        await guest.move("ready")
    return home, guests


async def racing(build, **settings):
    home, guests = await ready(build, **settings)
    await guests[2].move("draw")
    await guests[2].move("discard")
    return home, *guests


def verdict(guest):
    last = guest.messages("verdict")[-1]
    return last["seat"], last["ms"], last["margin_ms"]


def cards_held(guest):
    return [sum(slot["filled"] for slot in square) for square in guest.view["squares"]]


@pytest.mark.parametrize(
    ("reported", "counted"),
    [
        (900, 0.9),
        *((absurd, 0.74) for absurd in (0, -5, 1, -(10**400))),
        *((absurd, 1.0) for absurd in (5000, 10**400, None, "fast", True, float("nan"), [1])),
    ],
    ids=range(12),
)
def test_a_reported_time_is_clamped(reported, counted):
    assert reaction(reported, elapsed=1.0, allowed=0.26) == pytest.approx(counted)


def test_nobody_is_quicker_than_the_floor():
    assert reaction(10, elapsed=0.05, allowed=0.3) == 0.15


async def test_the_quicker_hand_wins_though_its_packet_is_later(build):
    home, near, far, _ = await racing(build)
    await home.clock.advance(0.52)
    await near.move("snap 0.2", reaction_ms=500)
    await home.clock.advance(0.13)
    await far.move("snap 1.2", reaction_ms=450)
    await home.clock.advance(0.1)
    assert verdict(near) == (1, 450, 50)
    assert (cards_held(near), near.refusals()) == ([4, 3, 4], ["stale-move"])
    assert "5H" not in "".join(far.raw)


async def test_the_verdict_waits_only_until_nobody_could_be_earlier(build):
    home, near, far, _ = await racing(build)
    token = far.token_for("snap 1.2")
    await home.clock.advance(0.52)
    await near.move("snap 0.2", reaction_ms=500)
    await home.clock.advance(0.23)
    assert cards_held(near) == [4, 4, 4]
    await home.clock.advance(0.02)
    assert verdict(far) == (0, 500, None)
    await home.clock.advance(0.23)
    assert await far.move("snap 1.2", token=token, reaction_ms=800) == "stale-move"
    assert (verdict(near), cards_held(near)) == ((0, 500, 300), [3, 4, 4])


async def test_a_liar_gains_no_more_than_the_cap(build):
    home, near, far, _ = await racing(build, round_trips=(0.02, 5.0, 0.02))
    await home.clock.advance(1.0)
    await far.move("snap 1.2", reaction_ms=1)
    await home.clock.advance(1)
    assert verdict(near) == (1, 1000 - Limits().race_allowance_ms, None)


async def test_a_head_start_counts_and_all_can_see_it(build):
    home, child, grandparent, _ = await racing(build)
    await child.send("set-head-start", seat=1, ms=700)
    await home.clock.advance(0.42)
    await child.move("snap 0.2", reaction_ms=400)
    await home.clock.advance(0.78)
    await grandparent.move("snap 1.2", reaction_ms=1000)
    await home.clock.advance(1)
    assert (verdict(child), child.table["seats"][1]["head_start_ms"]) == ((1, 1000, 100), 700)


async def test_a_miss_comes_first_and_the_race_goes_on(build):
    home, near, far, _ = await racing(build)
    await home.clock.advance(0.7)
    await near.move("snap 0.0", reaction_ms=640)
    await far.move("snap 1.2", reaction_ms=690)
    await home.clock.advance(1)
    assert (cards_held(near), verdict(near)[0]) == ([5, 3, 4], 1)


async def test_a_repeated_snap_or_one_at_a_changed_slot_is_void_and_free(build):
    home, near, _, _ = await racing(build)
    token = near.token_for("snap 1.2")
    await near.move("snap 1.2", reaction_ms=1)
    assert await near.move("snap 1.2", token=token, reaction_ms=2) == "stale-move"
    await home.clock.advance(1)
    assert await near.move("snap 1.2", token=token, reaction_ms=3) == "stale-move"
    await near.move("give 0")
    assert await near.move("snap 1.2", token=token, reaction_ms=4) == "stale-move"
    await home.clock.advance(1)
    assert cards_held(near) == [3, 4, 4]


async def test_a_discard_stays_two_seconds_and_the_winner_gets_two_more(build):
    home, near, far, _ = await racing(build)
    await near.move("draw")
    await near.move("discard")
    await home.clock.advance(1.5)
    assert near.view["top"] == "5S"
    await far.move("snap 1.2", reaction_ms=1400)
    await home.clock.advance(1.9)
    assert near.view["top"] == "5D"
    await home.clock.advance(0.5)
    assert near.view["top"] == "9S"


async def test_a_miss_is_seen_beside_the_discard_that_it_missed(build):
    home, near, far, _ = await racing(build)
    await near.move("draw")
    await near.move("discard")
    await home.clock.advance(1.9)
    await far.move("snap 1.0", reaction_ms=1800)
    await home.clock.advance(1.9)
    assert (near.view["top"], cards_held(near)) == ("5S", [4, 5, 4])


async def test_the_last_race_lasts_three_seconds(build):
    home, (ana, ben, cleo) = await ready(build)
    await cleo.move("stand")
    for guest in (ana, ben):
        await home.clock.advance(3)
        await guest.move("draw")
        await guest.move("keep 0")
    await home.clock.advance(2.99)
    assert ana.view["phase"] == "last-race"
    await home.clock.advance(0.02)
    assert ana.play["phase"] == "over"


async def test_an_untimed_race_waits_for_everyone_and_a_lot_decides(build):
    winners = set()
    for _ in range(40):
        home, ana, ben, cleo = await racing(build, untimed_races=True)
        await ana.move("snap 0.2", reaction_ms=200)
        await home.clock.advance(20)
        await ben.move("snap 1.2", reaction_ms=20_000)
        await home.clock.advance(20)
        assert (cards_held(ana), ana.play["race"]["undecided"]) == ([4, 4, 4], [2])
        await cleo.send("decline", race=cleo.play["race"]["name"])
        await home.clock.advance(0)
        assert verdict(ana)[1:] == (None, None)
        winners.add(verdict(ana)[0])
        if winners == {0, 1}:
            return
    raise AssertionError("the same seat won every lot")


async def test_someone_who_leaves_owing_a_card_does_not_freeze_the_table(build):
    home, near, far, _ = await racing(build)
    await far.move("snap 0.2", reaction_ms=1)
    await home.clock.advance(1)
    await far.leave()
    assert near.play["waiting"] == [1]
    await home.clock.advance(Limits().away_seconds + 5)
    assert (near.play["waiting"], near.view["phase"]) == ([0], "turn")


async def test_a_bot_snaps_with_a_persons_delay(build):
    home = build(decks=[PACK])
    (ana,) = await home.table(1, "cuadrado", seats=3, settings={"level": "expert"})
    await ana.move("ready")
    await home.clock.advance(5)
    await ana.move("draw")
    await ana.move("discard")
    await home.clock.advance(0.2)
    assert cards_held(ana) == [4, 4, 4]
    await home.clock.advance(4)
    assert verdict(ana)[0] == 1


async def test_a_look_is_sent_again_only_until_it_is_dismissed(build):
    home, ana, ben, _ = await racing(build)
    assert "5H" not in "".join((await home.again(ana)).raw)
    await home.clock.advance(3)
    for move in ("draw", "discard", "peek 0"):
        await ana.move(move)
        await home.clock.advance(0)
    await home.restart()
    ana = await home.again(ana)
    (look,) = ana.play["looks"]
    assert look["fact"]["shown"][0]["card"] == "2C"
    assert "2C" not in "".join((await home.again(ben)).raw)
    await ana.send("dismiss", look=look["id"])
    await home.restart()
    assert "2C" not in "".join((await home.again(ana)).raw)


async def test_the_clock_passes_for_whoever_is_idle_in_an_untimed_race(build):
    home, ana, ben, cleo = await racing(build, untimed_races=True, turn_seconds=15)
    await ana.move("draw")
    await ana.move("discard")
    await cleo.send("decline", race=cleo.play["race"]["name"])
    left = ben.messages("clock")[-1]["ms"] / 1000
    await home.clock.advance(left - 0.1)
    assert ana.view["top"] == "5S"
    await home.clock.advance(0.2)
    assert ana.view["top"] == "9S"
    assert [len(guest.messages("seat-news")) for guest in (ana, ben, cleo)] == [0, 1, 0]


async def test_a_reload_is_shown_the_move_that_waits_and_cannot_make_another(build):
    home, ana, ben, cleo = await racing(build, untimed_races=True)
    await ana.move("draw")
    await ana.move("discard", id="first")
    await ana.leave()
    ana = await home.again(ana)
    assert [(m["id"], m["move"]) for m in ana.messages("move-waiting")] == [("first", "discard")]
    assert (await home.again(ben)).messages("move-waiting") == []
    assert await ana.move("keep 0") == "move-waiting"
    for guest in (ben, cleo):
        await guest.send("decline", race=guest.play["race"]["name"])
    await home.clock.advance(0)
    assert "first" in [update["ack"] for update in ana.messages("update")]


async def test_whoever_loses_a_lot_is_told_so_even_after_a_reload(build):
    home, ana, ben, cleo = await racing(build, untimed_races=True)
    pages = []
    for guest, place in ((ana, "0.2"), (ben, "1.2")):
        await guest.move(f"snap {place}", reaction_ms=500)
        await guest.leave()
        pages.append(await home.again(guest))
    assert await pages[0].move("snap 0.0", reaction_ms=500) == "move-waiting"
    await cleo.send("decline", race=cleo.play["race"]["name"])
    await home.clock.advance(0)
    assert pages[1 - verdict(cleo)[0]].messages("refused")[-1]["details"] == {"cause": "lot"}


async def test_a_head_start_is_shown_only_while_it_counts(build):
    _, (ana, _, _) = await ready(build, untimed_races=True)
    await ana.send("set-head-start", seat=1, ms=700)
    assert ana.table["seats"][1]["head_start_ms"] == 0
    await ana.send("set-settings", settings={"untimed_races": False})
    assert ana.table["seats"][1]["head_start_ms"] == 700
