"""A room that has been played in for years: whole lists and totals, and work that stays in step."""

import asyncio
import re
import threading

import pytest
import sqlalchemy as sa

from tapete.room.players.tokens import hashed
from tapete.room.reviews import progress
from tapete.room.store import forgetting, lists
from tapete.room.store.forgetting import forget_before
from tapete.room.store.schema import entries, kept, members, metadata, results, tables
from tests.support.browser import Browser
from tests.support.classes import open_class
from tests.support.daily import begin, finish
from tests.support.events import open_event, play_board
from tests.support.groups import family, play_match
from tests.support.transfer import Someone, file_of, fixture_items, matches_of

pytestmark = pytest.mark.anyio

SUMMARY = (
    '{"game":"hearts","preset":"classic","phase":"over",'
    '"names":[""],"scores":[0],"winners":[],"deals":1}'
)


def store_matches(home, player, count, length=3):
    """Match n ended at n // 3, with n points. Every fifth is unfinished, and every other won."""
    ids = [f"m{number:05}" for number in range(count)]
    flags = dict.fromkeys(("hinted", "took_back", "stand_in", "known_cards"), False)
    header = {"summary": SUMMARY, "seq": length}
    seat = {"seat": 0, "game": "hearts", "player": player, "name": "", **flags}
    rows = {table: [] for table in (tables, entries, members, results, kept)}
    for n, log in enumerate(ids):
        over, own = n % 5 > 0, {"table_id": log}
        rows[tables].append({"id": log, "code": None if over else log, "updated": n // 3, **header})
        rows[entries] += [{**own, "seq": seq + 1, "entry": ""} for seq in range(length)]
        rows[members].append({**own, "seat": 0, "player": player})
        rows[kept].append({"player": log, "kind": "pad", "name": log, "value": "", "updated": 0})
        for deal, won in ((1, None), (0, n % 2 == 0))[: 1 + over]:
            result = {"deal": deal, "won": won, "ended": n // 3, "points": n}
            rows[results].append({**own, **seat, **result})
    with home.room.database.engine.begin() as connection:
        for table, made in rows.items():
            connection.execute(table.insert(), made)
    return ids


async def test_a_list_comes_in_pages_that_miss_and_repeat_nothing(build, database):
    home = build(database=database)
    ana = Browser(home)
    ids = store_matches(home, hashed(ana.token), 2 * lists._PAGE + 50)
    pages, path = [], "tables"
    while path:
        answer = await ana.http.get(path)
        pages.append([listing["id"] for listing in answer.json()])
        path = answer.links.get("next", {}).get("url")
        # A change to an earlier page moves nothing on the later ones.
        await ana.post(f"tables/{pages[-1][0]}/hidden", hidden=True)
    assert list(map(len, pages)) == [200, 200, 50]
    order = sorted(range(len(ids)), key=lambda n: (n % 5 > 0, -(n // 3), n))
    assert [one for page in pages for one in page] == [ids[n] for n in order]
    for cursor in ("", "1.2", f"1.{'9' * 30}.m", "1.2.%00"):
        assert (await ana.get(f"tables?after={cursor}"))["details"]["field"] == "after"


async def test_progress_counts_every_match_and_charts_the_latest(build, database):
    home = build(database=database)
    ana, count = Browser(home), progress._MATCHES_CHARTED + 200
    ids = store_matches(home, hashed(ana.token), count, length=1)
    (shown,) = await ana.get("progress")
    assert shown["totals"] == {
        "matches": 1200,
        "finished": 960,
        "won": 480,
        "deals": 1200,
        "points": sum(range(1200)),
    }
    assert len(shown["results"]) == 1000
    assert {result["table"] for result in shown["results"]} > set(ids[201:])
    assert {deal["table"] for deal in shown["unreviewed"]} < set(ids[-6:])


async def test_forgetting_old_games_takes_work_in_step_with_their_number(build):
    async def steps_for(count):
        home, steps = build(), []
        store_matches(home, "someone", count)
        engine = home.room.database.engine
        engine.dispose()

        @sa.event.listens_for(engine, "connect")
        def count_steps(connection, _record):
            connection.set_progress_handler(lambda: steps.append(1), 100)

        assert await forget_before(home.room.database, count) == count
        taken = len(steps)
        for table in (tables, entries, members, results, kept):
            assert home.sql(f"SELECT * FROM {table.name}") == []
        return taken

    assert await steps_for(2000) < 4.4 * await steps_for(500)


async def test_exporting_and_importing_take_work_in_step_with_the_matches(build, judged):
    match = at_its_start([item for item in fixture_items() if item["kind"] == "match"][-1])

    async def steps_for(count):
        home, steps = build(), []
        engine, ana = home.room.database.engine, Someone(home)
        engine.dispose()

        @sa.event.listens_for(engine, "connect")
        def count_steps(connection, _record):
            connection.set_progress_handler(lambda: steps.append(1), 10)

        await ana.take(file_of(*(match | {"origin": f"{n:032}"} for n in range(count))))
        assert (await ana.take(await ana.export()))["matches"]["unchanged"] == count
        return len(steps)

    assert await steps_for(60) < 4.4 * await steps_for(15)


async def test_a_large_event_is_forgotten_in_short_transactions(build, database, monkeypatch):
    home = build(database=database)
    ids = store_matches(home, "someone", 41, length=forgetting._ENTRIES_AT_ONCE // 10)
    home.sql(f"UPDATE tables SET parent = '{ids[0]}' WHERE id != '{ids[0]}'")
    transact, left = home.room.database.transact, []

    async def counting(work):
        done = await transact(work)
        left.append(home.sql("SELECT count(DISTINCT table_id) FROM entries")[0][0])
        return done

    monkeypatch.setattr(home.room.database, "transact", counting)
    assert await forget_before(home.room.database, 100) == 1
    assert left[:5] == [40, 30, 20, 10, 0]


async def test_a_game_that_is_opened_while_others_are_forgotten_stays(home, monkeypatch):
    ids = store_matches(home, "someone", forgetting._LOGS_AT_ONCE + 1)
    transact = home.room.database.transact

    async def then_a_visit(work):
        done = await transact(work)
        home.sql("UPDATE tables SET visited = 999")
        return done

    monkeypatch.setattr(home.room.database, "transact", then_a_visit)
    assert await forget_before(home.room.database, 100) == len(ids) - 1
    assert {row.table_id for row in home.sql("SELECT * FROM entries")} == {ids[-1]}


def at_its_start(match):
    return match | {"entries": match["entries"][:6]}


async def test_no_query_of_play_or_of_a_page_reads_a_whole_table(home, judged):
    engine, statements = home.room.database.engine, {}

    @sa.event.listens_for(engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, values, _context, many):
        statements[statement] = values[0] if many else values

    (guest,) = await home.table(deals=1, settings={"turn_hours": 1, "level": "beginner"})
    await home.play_deal([guest])
    await play_board(await open_event(home, "fixed", boards=1))
    ana, phone = Browser(home, guest.token), Browser(home)
    await ana.whole(f"tables/{guest.table_id}/reviews/1/own")
    await phone.post("carry", tokens=await ana.link())
    await ana.post(f"tables/{guest.table_id}/hidden", hidden=True)
    for path in (
        "room",
        "notices",
        "tables",
        "tables?after=0.5.x",
        "progress",
        "puzzles",
        "codes/1",
        "../healthz",
    ):
        await ana.http.get(path)
    await Someone(home, guest.token).pad(1)
    exported = (await ana.http.get("export")).content
    for data in (file_of(*map(at_its_start, matches_of(exported))), exported, exported):
        assert (await Browser(home, "b" * 32).post("import", data))["finished"]
    first, second = await family(home, 2, {"game": "hearts", "options": {"deals": 1}})
    await play_match([first, second])
    key, table = await finish(someone := Someone(home, first.token))
    await begin(ana, f"challenges/{await someone.post(f'tables/{table}/challenges/1')}")
    assert (await someone.get(f"results/{key}"))["groups"]
    assert (await someone.get("daily"))["streak"]["days"]
    await first.open_table()
    await open_class(home, token=second.token, group=first.group)
    night = await first.plan()
    await first.night(night, "begin-round", round=1)
    await first.night(night, "end")
    for path in ("/seasons/1", "/seasons/1/members/0", "/seasons/1/files/results.csv"):
        await first.browser.http.get(f"groups/{first.group}{path}")
    await first.act("remove", member=1)
    await home.run_for(200, step=200)
    await home.room.notifier.send_due()
    await ana.change("delete", person=(await ana.get("me"))["person"]["id"])
    sa.event.remove(engine, "before_cursor_execute", note)
    assert len(statements) > 40
    stored = "|".join(set(metadata.tables) - {"uptime"})
    with engine.connect() as connection:
        scans = {
            (step.detail, statement)
            for statement, values in statements.items()
            for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
            # Nearly every log has no parent, so looking those up by the index is a scan too.
            if re.match(rf"SCAN ({stored})\b", step.detail)
            or ("ix_tables_parent" in step.detail and "parent IS NULL" in statement)
        }
    # After an outage, nearly every job that is waiting has to be changed.
    assert scans == {("SCAN jobs", "UPDATE jobs SET due=(jobs.due + ?) WHERE jobs.name = ?")}


async def test_long_reads_and_computations_hold_up_no_move_and_no_short_read(home):
    ana, _ = await home.table(2)
    release, database = threading.Event(), home.room.database

    def read_on(connection):
        connection.execute(sa.select(tables))
        release.wait()

    held = [database.read_long(read_on) for _ in range(40)]
    held += [home.clock.offload(release.wait, "a") for _ in range(40)]
    holding = asyncio.gather(*held)
    try:
        # Only so that a failure does not hang the tests.
        async with asyncio.timeout(60):
            assert await ana.move() is None
            assert (await Browser(home, ana.token).get("me"))["person"]["games"] == 1
    finally:
        release.set()
        await holding
