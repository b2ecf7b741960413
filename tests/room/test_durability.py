"""No acknowledged move is lost, and a move happens once."""

import asyncio
import gc
import json
import weakref

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tapete.room import requests
from tapete.room.errors import CannotStart, Refusal
from tapete.room.room import Room
from tapete.room.store.forgetting import forget_before
from tapete.room.store.schema import metadata
from tests.support.events import open_event
from tests.support.room import Guest, HandClock

pytestmark = pytest.mark.anyio


@pytest.fixture
async def home(build, database):
    return build(database=database)


def break_store(home):
    home.sql("ALTER TABLE entries RENAME TO elsewhere")


def mend_store(home):
    home.sql("ALTER TABLE elsewhere RENAME TO entries")


async def test_a_table_resumes_after_a_restart_bots_included(home):
    (ana,) = await home.table()
    await ana.move()
    await home.restart()
    back = await home.again(ana)
    assert back.play == ana.play
    await home.play_deal([back])
    assert back.play["deals"] == 1


async def test_a_move_is_in_the_store_before_anyone_hears_of_it(home):
    ana, ben = await home.table(2)
    stored = []
    ben.watcher.send = lambda _: stored.append(
        home.sql("SELECT entry FROM entries ORDER BY seq")[-1][0]
    )
    await ana.move(id="first")
    assert json.loads(stored[0])["move_id"] == "0:first"


async def test_a_move_sent_twice_has_one_effect_even_across_a_restart(home):
    ana, _ = await home.table(2)
    move = f"pass {' '.join(ana.view['hand'][:3])}"
    same = {"id": "once", "token": ana.token_for(move)}
    assert await asyncio.gather(ana.move(move, **same), ana.move(move, **same)) == [None, None]
    seq = ana.live.state.seq
    await home.restart()
    back = await home.again(ana)
    assert await back.move(move, **same) is None
    assert json.loads(back.raw[-1])["ack"] == "once"
    assert (back.live.state.seq, len(back.view["hand"])) == (seq, 10)


async def test_lag_and_a_second_tap_play_one_card(home):
    (ana,) = await home.table(passing=["hold"], opening="free")
    first, second = ana.play["offers"][0]["choices"][:2]
    token = ana.token_for(f"play {first}")
    await ana.move(f"play {first}")
    await home.clock.advance(20)
    # By now it is her turn again, and the late tap belongs to the turn before.
    late = ana.play["offers"][0]["choices"][0]
    assert await ana.move(f"play {late}", token=token) == "stale-move"
    assert len(ana.view["hand"]) == 12
    assert second in ana.view["hand"]


async def test_one_seats_ids_do_not_swallow_anothers(home):
    ana, ben = await home.table(2)
    await ana.move(id="same")
    await ben.move(id="same")
    assert ben.view["passed"]


async def test_a_refused_move_has_a_code_and_changes_nothing(home):
    ana, ben = await home.table(2, passing=["hold"], opening="free")
    seq, token = ana.live.state.seq, ana.play["offers"][0]["token"]
    assert await ben.move(f"play {ben.view['hand'][0]}", token=token) == "not-your-turn"
    assert await ana.move(f"play {ben.view['hand'][0]}", token=token) == "card-not-held"
    assert await ana.move("play banana", token=token) == "bad-card"
    assert ana.live.state.seq == seq


async def test_a_failing_store_refuses_the_move_and_the_table_goes_on_when_it_does(home):
    ana, ben = await home.table(2)
    heard = len(ben.raw)
    break_store(home)
    assert await ana.move(id="kept") == "store-failed"
    await home.clock.advance(10)
    assert len(ben.raw) == heard
    mend_store(home)
    assert await ana.move(id="kept") is None
    await home.play_deal([ana, ben])
    assert ben.play["deals"] == 1


async def test_two_rooms_on_one_database_never_fork_a_table(home):
    ana, ben = await home.table(2)
    other = Room(home.config, HandClock())
    elsewhere = Guest(home, ben.table_id, ben.token)
    elsewhere.live = await other.join_table(ben.table_id, elsewhere.watcher)
    # The claim alone is enough, before the other has written anything.
    assert await ana.move() == "table-changed"
    assert ana.closed
    await elsewhere.move()
    assert (await home.again(ana)).play["waiting"] == [0, 2, 3]
    await home.room.release_moved()
    await other.release_moved()
    assert (elsewhere.closed, home.room.tables.held[ana.table_id].closed) == (True, False)
    await other.close()


async def test_an_unwatched_table_does_nothing_leaves_memory_and_comes_back(home):
    (ana,) = await home.table()
    await ana.leave()
    assert home.clock.waiting() == [home.config.limits.idle_seconds]
    await home.clock.advance(7 * 24 * 3600)
    assert not home.room.tables.held
    assert (await home.again(ana)).play == ana.play


async def test_a_table_that_leaves_memory_needs_no_cycle_collector(home):
    (ana,) = await home.table(game="cuadrado")
    await ana.move("ready")
    await home.clock.advance(20)
    table = weakref.ref(ana.live)
    gc.disable()
    try:
        await ana.leave()
        ana.live = None
        await home.clock.advance(3600)
        assert table() is None
    finally:
        gc.enable()


async def test_a_damaged_log_is_reported_and_left_alone(home):
    (ana,) = await home.table()
    await home.restart()
    home.sql("UPDATE entries SET entry = '{' WHERE seq = 2")
    with pytest.raises(Refusal, match="cannot be read"):
        await home.again(ana)


async def test_the_migrations_build_the_schema_that_the_code_uses(home):
    with home.room.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_a_database_from_a_newer_release_is_refused(home):
    home.sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotStart, match="newer Tapete"):
        Room(home.config)


async def test_tokens_are_stored_hashed_and_never_sent(home):
    ana, ben = await home.table(2)
    stored = str([home.sql(f"SELECT * FROM {table}") for table in metadata.tables])
    (hashed,) = ana.players
    assert hashed in stored
    assert ana.token not in stored
    assert not any(ana.token in text or hashed in text for text in ana.raw + ben.raw)


async def test_old_games_are_forgotten_whole_and_an_events_boards_only_with_it(home):
    (old,), (resumed,) = await home.table(), await home.table()
    (gone, _), (kept, _) = [await open_event(home, "fixed", [6]) for _ in range(2)]
    boards = [await entrant.sit() for entrant in (gone, kept)]
    pad = requests.NewPad(rules=requests.HouseRules(game="hearts"), names=[""] * 4)
    await home.room.pads.open(pad)
    home.sql("UPDATE tables SET updated = 5, visited = 5")
    new_pad = await home.room.pads.open(pad)
    await home.restart()
    await home.again(resumed)
    await kept.read()
    home.sql("UPDATE tables SET visited = 5 WHERE id LIKE '%.%'")
    assert await forget_before(home.room.database, 10) == 3
    left = {resumed.table_id, kept.event_id, boards[1].table_id, new_pad.id}
    assert {row.table_id for row in home.sql("SELECT table_id FROM entries")} == left
    assert {row.table_id for row in home.sql("SELECT table_id FROM members")} < left
    assert {row.parent for row in home.sql("SELECT parent FROM tables")} == {None, kept.event_id}
    with pytest.raises(Refusal, match="link"):
        await home.again(old)


async def test_a_pad_or_a_review_that_was_just_read_is_not_forgotten(home):
    (ana,) = await home.table(deals=1)
    await home.play_deal([ana])
    wanted = requests.NewPad(rules=requests.HouseRules(game="hearts"), names=[""] * 4)
    read, _ = [await home.room.pads.open(wanted) for _ in range(2)]
    await home.restart()
    home.sql("UPDATE tables SET updated = 5, visited = 5")
    await home.room.pads.read(read.id)
    await home.room.read_table(ana.table_id, ana.players)
    assert await forget_before(home.room.database, 10) == 1
    assert {row.id for row in home.sql("SELECT id FROM tables")} == {read.id, ana.table_id}


async def test_processes_that_load_a_table_at_once_get_different_epochs(home):
    (ana,) = await home.table()
    rooms = [home.room, home.second_process(), home.second_process()]
    epochs = []
    for _ in range(20):
        claims = await asyncio.gather(*(room.store.claim(ana.table_id) for room in rooms))
        epochs += [claim.header.epoch for claim in claims]
    assert sorted(epochs) == list(range(2, 62))
    for room in rooms[1:]:
        await room.close()


async def test_reading_a_table_on_another_process_claims_nothing(home):
    (ana,) = await home.table()
    other = home.second_process()
    for _ in range(2):
        assert (await other.read_table(ana.table_id, ana.players)).seq == ana.live.state.seq
        await home.room.release_moved()
        assert not ana.closed
        await home.play_deal([ana])
    await other.close()


async def test_one_tables_conflict_fails_no_other_write_in_its_group(home):
    (ana,), (ben,), (cleo,) = [await home.table() for _ in range(3)]
    await home.room.store.claim(ben.table_id)
    answers = await asyncio.gather(*(guest.move() for guest in (ana, ben, cleo)))
    assert answers == [None, "table-changed", None]
