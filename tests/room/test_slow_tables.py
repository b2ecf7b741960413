"""A slow table never waits longer than it must, and tells whoever comes back what they missed."""

import pytest

from tapete.core.cards import PACK
from tapete.core.snapshot import Snapshot
from tapete.games import GAMES
from tapete.room.tables import fold, log, seating
from tapete.room.tables.creating import create_table
from tapete.room.tables.policy import TOURNAMENT
from tapete.room.transfer.portable import table_entries
from tests.support.slow import DAY, HOUR, listing, makers, slow_table, state_of, visit

pytestmark = pytest.mark.anyio


@pytest.fixture
async def home(build):
    home = build()
    await home.room.jobs.note_alive()
    return home


def missed(guest):
    return guest.messages("catch-up")[-1]


def kinds(guest):
    return [fact["kind"] for deal in missed(guest)["deals"] for fact in deal["facts"]]


async def play_until_deals(home, guests, deals):
    while len((await state_of(home, guests[0])).finished) < deals:
        for guest in guests:
            await visit(home, guest)
            await home.clock.advance(20)


async def test_people_gather_over_days_and_the_host_stays_the_host(home):
    ana, ben = await slow_table(home, start=False)
    await home.run_for_days(3 * DAY)
    await home.restart()
    ben = await home.again(ben)
    await home.clock.advance(HOUR)
    assert await ben.send("start") == "host-only"
    await ben.leave()
    ana = await home.again(ana)
    assert await ana.send("start") is None
    assert [seat["bot"] for seat in ana.table["seats"]] == [None, None, "beginner", "beginner"]


async def test_everyone_is_told_the_deadline_and_the_list_has_ones_own(home):
    ana, ben = await slow_table(home, first=0)
    await home.run_for_days(4 * HOUR)
    for guest in (await home.again(ben), await home.join(ana.table_id)):
        assert guest.messages("deadline")[-1]["ms"] == pytest.approx(20 * HOUR * 1000, abs=5000)
        assert not guest.messages("clock")
    left = (await listing(home, ana))["deadline"] - home.clock.wall()
    assert left == pytest.approx(20 * HOUR, abs=5)
    theirs = await listing(home, ben)
    assert (theirs["deadline"], theirs["summary"]["slow"]) == (None, True)


async def test_the_score_sheet_waits_only_for_someone_who_is_there_and_not_for_long(home):
    ana, ben = await slow_table(home)
    ana = await home.again(ana)
    while ana.play["phase"] == "playing":
        await visit(home, ben)
        await home.clock.advance(5)
        if 0 in ana.play["waiting"] and ana.play["offers"]:
            await ana.move()
    await home.clock.advance(1)
    assert (ana.play["phase"], ana.play["waiting"]) == ("sheet", [0])
    assert not (await listing(home, ana))["your_turn"]
    await home.clock.advance(120)
    assert ana.play["phase"] == "playing"


async def test_with_nobody_there_the_next_deal_follows_at_once(home):
    guests = await slow_table(home)
    await play_until_deals(home, guests, 1)
    assert (await state_of(home, guests[0])).phase == "playing"


async def test_a_second_missed_turn_brings_a_stand_in_until_the_person_is_back(home):
    ana, ben = await slow_table(home, first=0)
    await home.run_for_days(DAY + 60)
    assert not (await listing(home, ana))["summary"]["covered"]
    await visit(home, ben)
    await home.clock.advance(20)
    await visit(home, ben)
    await home.run_for_days(DAY + 60)
    assert (await listing(home, ana))["summary"]["covered"] == [0]
    assert (await visit(home, ben, moves=False)).table["you_host"]
    assert (await listing(home, ben))["your_turn"]

    back = await visit(home, ana, moves=False)
    assert (back.table["seats"][0]["bot"], back.table["you_host"]) == (None, True)
    (deal,) = missed(back)["deals"]
    made = [(deal["facts"][one["fact"]], one["by"]) for one in deal["made_for_you"]]
    assert [(fact["kind"], fact["seat"], by) for fact, by in made] == [
        ("bid", 0, "clock"),
        ("played", 0, "stand-in"),
    ]


@pytest.mark.parametrize("answer", ["accept", None])
async def test_a_bots_claim_waits_for_its_answer_through_a_restart(build, answer):
    home = build(decks=[PACK])
    await home.room.jobs.note_alive()
    north, east = await slow_table(home, 2, "bridge", deals=1)
    for guest, call in ((north, "call P"), (east, "call 7H")):
        await (back := await home.again(guest)).move(call)
        await back.leave()
    # East misses turns, and the stand-in then holds every trump.
    for _ in range(20):
        if (await visit(home, north, moves=False)).view["claim"]:
            break
        back = await home.again(north)
        if back.play["waiting"] == [0]:
            await back.move("call P" if back.view["phase"] == "auction" else None)
        await back.leave()
        await home.run_for_days(DAY / 2)
    await home.restart()
    await home.run_for_days(HOUR)
    assert (await listing(home, north))["your_turn"]
    if answer:
        assert await (await home.again(north)).move(answer) is None
    await home.run_for_days(DAY)
    (deal,) = (await state_of(home, north)).finished
    assert (await makers(home, north, 0))[-1] == ("person" if answer else "bot")
    assert len(deal.notes.moves) < 30


async def test_a_page_left_open_does_not_take_the_seat_back_by_itself(home):
    (ana,) = await slow_table(home, 1, first=0)
    ana = await home.again(ana)
    await home.run_for_days(2 * DAY + 120)
    await ana.send("catch-up")
    await home.clock.advance(60)
    assert ana.table["seats"][0]["bot"] == "beginner"
    await ana.send("caught-up")
    await home.clock.advance(0)
    assert ana.table["seats"][0]["bot"] is None


async def test_a_match_that_everyone_has_left_stops_until_one_comes_back(home):
    ana, ben = await slow_table(home, game="hearts")
    await home.run_for_days(5 * DAY)
    state = await state_of(home, ana)
    assert (state.is_paused, home.sql("SELECT * FROM jobs")) == (True, [])
    await home.run_for_days(100 * DAY)
    assert (await state_of(home, ana)).seq == state.seq
    assert len(state.deal.moves) < 16
    await visit(home, ben, moves=False)
    await home.run_for_days(60)
    assert (await listing(home, ben))["deadline"] == pytest.approx(home.clock.wall() + DAY, abs=60)


@pytest.mark.parametrize("on", [True, False])
async def test_forced_cards_play_themselves_if_asked_and_are_nobodys_choice(home, on):
    ana, ben = [await home.again(guest) for guest in await slow_table(home, game="hearts")]
    heard = len(ana.raw)
    for choice in (True, on):
        assert await ben.send("set-forced-cards", on=choice) is None
    assert (ben.table["forced_cards"], len(ana.raw)) == (on, heard)
    await home.restart()
    choices = []
    while not (state := await state_of(home, ben)).finished:
        choices += [len(offer.choices) for offer in state.snapshot.offers(1)]
        await visit(home, ben if state.snapshot.offers(1) else ana)
        await home.clock.advance(30)
    assert (1 in choices) != on

    lines = await home.room.store.entries(ben.table_id)
    exported = table_entries([log.read_entry(line) for line in lines], *ben.players, "you", 24)
    for entries in (lines, [entry.model_dump_json() for entry in exported]):
        (deal,) = fold.replay(entries).finished
        assert (deal.had_stand_in(1), len(deal.own_moves(1))) == (False, len(choices))


async def test_only_a_player_at_a_slow_table_has_these_commands(home):
    (quick,) = await home.table()
    (ana,) = await slow_table(home, 1)
    spectator = await home.join(ana.table_id)
    assert await quick.send("set-forced-cards", on=True) == "slow-table-only"
    assert await spectator.send("catch-up") == "not-seated"
    assert not spectator.messages("catch-up")


async def test_a_catch_up_is_what_the_seat_was_told_since_it_moved_or_looked(home):
    ana, ben = await slow_table(home, game="hearts")
    ana = await home.again(ana)
    await ana.move()
    ana.facts.clear()
    await home.clock.advance(20)
    await visit(home, ben)
    await home.clock.advance(20)
    await home.restart()
    one, other = await home.again(ana), await home.again(ana)
    assert missed(one)["deals"] == [{"number": 1, "facts": ana.facts, "made_for_you": []}]
    assert "received" in kinds(one)

    await one.send("caught-up")
    seq = (await state_of(home, ana)).seq
    await one.send("caught-up")
    assert (kinds(other), (await state_of(home, ana)).seq) == ([], seq)
    await home.restart()
    assert kinds(await home.again(ana)) == []


async def test_a_catch_up_has_the_chat_since_the_player_looked_or_wrote(home):
    ana, ben = [await home.again(guest) for guest in await slow_table(home)]
    for guest, text in [(ana, "one"), (ben, "two"), (ana, "three"), (ana, "four")]:
        await guest.send("say", text=text)
    await home.restart()
    ana, ben = await home.again(ana), await home.again(ben)
    assert [line["text"] for line in missed(ben)["chat"]] == ["three", "four"]
    await ben.send("caught-up")
    assert missed(ana)["chat"] == missed(ben)["chat"] == []


async def test_a_policy_with_no_clock_is_not_shown_as_slow(home):
    seats, rules = [log.Seat(player="ana")], Snapshot.open(GAMES["spades"], None, {})
    opened = seating.open_table(rules, log.Settings(turn_hours=24), "ana", seats, TOURNAMENT)
    guest = await home.join(await create_table(home.room.services, opened))
    assert guest.table["settings"]["turn_hours"] == 0


async def test_a_long_absence_brings_two_deals_at_most(home):
    ana, ben = await slow_table(home, hours=1, target=5000)
    ben = await home.again(ben)
    while ben.play["deals"] < 2 or ben.play["phase"] == "sheet":
        mine = 1 in ben.play["waiting"] and ben.play["offers"] and not ben.play["settled"]
        await (ben.move() if mine else home.clock.advance(300))
    news = missed(await home.again(ana))
    assert ([deal["number"] for deal in news["deals"]], news["ended"]) == ([2, 3], 2)


async def test_whoever_is_given_a_seat_is_not_told_what_it_did_before(home):
    (ana,) = await slow_table(home, 1, first=1)
    ana, ben = await home.again(ana), await home.join(ana.table_id)
    await home.clock.advance(20)
    await ben.send("sit", name="Ben")
    await ana.send("give-seat", seat=2, spectator=ben.watcher.handle)
    await ben.send("catch-up")
    assert [fact["seat"] for fact in missed(ben)["deals"][0]["facts"]] == [3]


async def test_a_take_back_needs_the_others_to_be_there(home):
    ana, ben = await slow_table(home, first=0)
    ana = await home.again(ana)
    await ana.move()
    assert await ana.send("take-back") == "take-back-absent"
    ben = await home.again(ben)
    await ben.send("caught-up")
    assert await ana.send("take-back") is None
    await ben.leave()
    await home.clock.advance(31)
    assert ana.table["take_back_asked"] is None

    ben = await home.again(ben)
    await ana.send("take-back")
    await ben.send("answer-take-back", agrees=True)
    await ben.leave()
    await ana.move()
    assert kinds(await home.again(ben)) == ["bid"]


async def test_a_claim_is_one_turn_for_both_defenders(home):
    guests = [await home.again(guest) for guest in await slow_table(home, 4, "bridge")]
    dealer = guests[0].play["waiting"][0]
    for after, call in enumerate(["7NT", "P", "P", "P"]):
        await guests[(dealer + after) % 4].move(f"call {call}")
    await guests[(dealer + 1) % 4].move()
    assert await guests[dealer].move("claim 0") is None
    for guest in guests:
        await guest.leave()
    turns = [(await listing(home, guest))["your_turn"] for guest in guests]
    assert turns == [(seat - dealer) % 2 == 1 for seat in range(4)]
    await home.run_for_days(DAY + 60)
    assert len((await state_of(home, guests[0])).finished) == 1
    assert (await makers(home, guests[0], (dealer + 1) % 4))[-1] == "bot"
