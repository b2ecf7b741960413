"""The routes of reviews and progress, in this process and with a judge that costs nothing."""

import asyncio
import json

import pytest

from tapete.coach.review.edition import edition
from tapete.core.moves import Move
from tapete.room.config import Limits
from tapete.room.workers.bots import BotPool
from tapete.room.workers.pool import WorkerPool
from tapete.room.workers.worker import WorkerFailed
from tests.support.browser import Browser
from tests.support.events import open_event, play_board
from tests.support.reviews import BLUNDER, blundered

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("judged")]


async def after_a_deal(home, **options):
    (ana,) = await home.table(1, **options)
    await home.play_deal([ana])
    return ana, Browser(home, ana.token), f"tables/{ana.table_id}/reviews"


async def test_a_deal_in_play_is_never_opened(home):
    (ana,) = await home.table(1)
    reader, path = Browser(home, ana.token), f"tables/{ana.table_id}/reviews"
    assert await reader.refusals(f"{path}/1/own") == {"deal-not-finished"}
    await home.play_deal([ana])
    before = await reader.get(f"{path}/1/2")
    await ana.send("read-sheet", deal=1)
    await ana.move()
    assert await reader.get(f"{path}/1/2") == before
    for deal in (0, 2):
        assert await reader.refusals(f"{path}/{deal}/own") == {"deal-not-finished"}
    assert await reader.refusals(f"{path}/-1/own") == {"bad-message"}
    assert await reader.refusals(f"{path}/1/4") == {"no-such-seat"}
    assert await reader.refusals("tables/nowhere/reviews/1/0") == {"no-such-table"}


async def test_an_events_board_opens_only_to_those_who_have_played_it(home):
    ana, ben = await open_event(home, "teams", slots=[6], boards=1)
    (seat,) = await play_board([ana])
    path, waiting = f"tables/{seat.table_id}/reviews/1/own", await ben.sit()
    for outsider in (Browser(home, ben.token), Browser(home)):
        assert await outsider.refusals(path) == {"board-hidden"}
    reader = Browser(home, ana.token)
    assert await reader.refusals(f"tables/{waiting.table_id}/reviews/1/0") == {"deal-not-finished"}
    review = await reader.get(path)
    assert (review["replayable"], review["awaited"]) == (False, "event")
    assert (await reader.post(f"{path}/replay"))["code"] == "event-goes-on"
    await home.play_deal([waiting])
    await home.clock.drain()
    assert (await Browser(home).get(path))["replayable"]


async def test_each_decision_is_judged_once_even_across_a_restart(build, database, judged):
    home = build(database=database)
    _, reader, path = await after_a_deal(home)
    first = await reader.get(f"{path}/1/own")
    assert (first["judged"]["verdicts"], judged) == ([], [])
    await asyncio.gather(*(reader.post(f"{path}/1/0/judge") for _ in range(3)))
    await home.restart()
    reader = Browser(home)
    assert len((await reader.get(f"{path}/1/0"))["judged"]["verdicts"]) == 3
    verdicts = (await reader.whole(f"{path}/1/0"))["verdicts"]
    await reader.whole(f"{path}/1/0")
    assert [one["position"] for one in verdicts] == first["judged"]["decisions"]
    assert [seen.seat for seen, _ in judged] == [0] * len(verdicts)
    assert all(first["frames"][one["position"]]["move"] == one["played"] for one in verdicts)
    home.sql("UPDATE reviews SET edition = 'older'")
    assert (await reader.get(f"{path}/1/0"))["judged"]["verdicts"] == []


async def test_a_worker_that_dies_loses_nothing(home, monkeypatch):
    _, reader, path = await after_a_deal(home)
    await reader.post(f"{path}/1/0/judge")

    async def dies(*_):
        raise WorkerFailed

    with monkeypatch.context() as patch:
        patch.setattr(WorkerPool, "run", dies)
        assert (await reader.post(f"{path}/1/0/judge"))["code"] == "coach-failed"
    assert len((await reader.post(f"{path}/1/0/judge"))["verdicts"]) == 2


async def test_nothing_is_judged_while_the_expert_is_compiled(home, judged):
    _, reader, path = await after_a_deal(home)
    BotPool.is_compiling.side_effect = [True, False]
    assert ((await reader.post(f"{path}/1/0/judge"))["preparing"], judged) == (True, [])
    assert len((await reader.post(f"{path}/1/0/judge"))["verdicts"]) == 1


async def test_requests_and_records_are_limited(build):
    home = build(limits=Limits(review_requests_per_minute=2, record_bytes=1024))
    _, reader, path = await after_a_deal(home)
    codes = [(await reader.post(f"{path}/1/0/judge")).get("code") for _ in range(3)]
    assert codes == [None, None, "coach-busy"]
    assert (await reader.post("records", blundered().record()))["code"] == "record-too-large"


async def test_a_lone_dummy_answers_for_the_cards_that_they_played(home):
    bid = {2: "1C"}
    own_choice = home.room.bots.choose

    async def choose(level, seed, seen):
        if seen.view.phase == "auction":
            return Move("call", (bid.pop(seen.seat, "P"),))
        return await own_choice(level, seed, seen)

    home.room.bots.choose = choose
    (ana,) = await home.table(1, "bridge", first=2, settings={"level": "beginner"})
    await home.clock.advance(10)
    await ana.move("call P")
    await home.play_deal([ana])
    reader, path = Browser(home, ana.token), f"tables/{ana.table_id}/reviews/1"
    review = await reader.get(f"{path}/own")
    call, *cards = (review["frames"][position] for position in review["judged"]["decisions"])
    assert (call["move"], {card["seat"] for card in cards}) == ("call P", {2})
    assert cards[0]["diagram"]["seats"][2]["hand"]["unseen"] == []
    assert (await reader.get(f"{path}/2"))["judged"]["decisions"] == [1]


@pytest.mark.parametrize("mover", ["player", "stand-in", "turn clock"])
async def test_only_a_players_own_moves_are_their_decisions(home, mover):
    ana, ben = await home.table(2, settings={"turn_seconds": 15 * (mover == "turn clock")})
    await ben.move()
    if mover == "player":
        await ana.move()
    elif mover == "stand-in":
        await ana.leave()
    while ben.view["phase"] == "pass":
        await home.clock.advance(1)
    ana = await home.again(ana)
    await home.clock.advance(0)
    await home.play_deal([ana, ben])
    results = await home.room.results.of_table(ana.table_id, 1)
    assert [result.stand_in for result in results] == [mover != "player", False, False, False]
    found = await Browser(home, ana.token).whole(f"tables/{ana.table_id}/reviews/1/0")
    verbs = [verdict["played"].split()[0] for verdict in found["verdicts"]]
    assert verbs.count("pass") == (mover == "player")
    assert "play" in verbs


async def test_a_record_is_opened_and_replayed_from_a_decision(home):
    reader, record = Browser(home), blundered().record()
    opened = await reader.post("records", record)
    assert (await reader.http.get(f"tables/{opened}/files/record.jsonl")).text == record
    path = f"tables/{opened}/reviews/1/0"
    link = (await reader.get(f"{path}/invitation?at={BLUNDER}"))["link"]["url"]
    assert link == f"http://casa.local/review/{opened}/1?seat=0&at={BLUNDER}"
    assert (await reader.http.get(link)).status_code == 200
    guest = await home.join(await reader.post(f"{path}/replay?at={BLUNDER}"), reader.token)
    assert guest.play["offers"][0]["choices"] == ["QS", "3S", "2S"]
    assert [seat["bot"] for seat in guest.table["seats"]] == [None, "club", "club", "club"]
    await home.play_deal([guest])
    await reader.whole(f"tables/{guest.table_id}/reviews/1/0")
    assert await reader.get("progress") == []
    assert (await reader.post(f"{path}/replay?at=53"))["code"] == "nothing-to-replay"


async def test_a_replay_is_listed_as_practice_and_has_no_clock(home):
    ana, reader, path = await after_a_deal(home, settings={"turn_seconds": 60, "speed": "fast"})
    replay = await home.join(await reader.post(f"{path}/1/own/replay"), ana.token)
    settings = replay.table["settings"]
    assert (settings["turn_seconds"], settings["speed"]) == (0, "fast")
    for _ in range(2):
        listed = {one["id"]: one["summary"]["practice"] for one in await reader.get("tables")}
        assert listed == {ana.table_id: False, replay.table_id: True}
        await home.play_deal([replay])


async def test_an_opened_record_has_its_names_and_opens_at_the_seat_that_saved_it(home):
    ana, ben = await home.table(2)
    await home.play_deal([ana, ben])
    file = "tables/{}/files/record.jsonl"
    record = (await Browser(home, ben.token).http.get(file.format(ana.table_id))).text
    reader = Browser(home)
    opened = await reader.post("records", record)
    review = await reader.get(f"tables/{opened}/reviews/1/own")
    assert [seat["name"] or seat["bot"] for seat in review["seats"]] == ["P0", "P1", "club", "club"]
    assert (review["studied"]["seat"], review["your_seat"]) == (1, None)
    assert (await reader.http.get(file.format(opened))).text == record
    assert (await reader.games(), await reader.get("progress")) == ([], [])


@pytest.mark.parametrize(
    ("players", "seat", "names"),
    [
        (
            [{"name": " A\u202ena\n\ud800"}, {"name": "x" * 99}, {"name": " "}, {"bot": []}],
            True,
            ["Ana", "x" * 24, "", ""],
        ),
        ([{"name": 1}, None, {"bot": "god"}, "Ana"], 4, [""] * 4),
        ([{"name": "Ana"}], "1", [""] * 4),
    ],
)
async def test_what_a_record_says_of_its_players_is_cleaned(home, players, seat, names):
    header, moves = blundered().record().split("\n", 1)
    header = json.dumps({**json.loads(header), "players": players, "seat": seat})
    reader = Browser(home)
    opened = await reader.post("records", f"{header}\n{moves}")
    review = await reader.get(f"tables/{opened}/reviews/1/own")
    assert ([one["name"] for one in review["seats"]], review["studied"]["seat"]) == (names, 0)


async def test_a_damaged_record_is_refused_with_its_line_and_a_cause_that_can_be_translated(home):
    refused = await Browser(home).post(
        "records", blundered().record().replace("play JC", "play QC")
    )
    assert refused["code"] == "card-not-held"
    assert refused["details"] == {"card": "QC", "record_line": "4"}
    assert home.sql("SELECT * FROM tables") == []


async def test_progress_adds_up_a_players_own_whole_reviews(build, database):
    home = build(database=database)
    ana, reader, path = await after_a_deal(home, deals=2)
    await ana.send("read-sheet", deal=1)
    await home.play_deal([ana])
    await reader.whole(f"{path}/1/1")
    await reader.post(f"{path}/1/0/judge")
    (before,) = await reader.get("progress")
    (result,) = before["results"]
    assert (result["deals"], result["points"]) == (2, ana.view["scores"][0])
    assert result["won"] == (0 in ana.play["winners"])
    assert (before["habits"], [one["deal"] for one in before["unreviewed"]]) == ([], [2, 1])
    verdicts = [v for n in (1, 2) for v in (await reader.whole(f"{path}/{n}/0"))["verdicts"]]
    (after,) = await reader.get("progress")
    assert (after["reviewed"], after["unreviewed"]) == (2, [])
    cards = [one["cost"] for one in verdicts if one["played"].startswith("play")]
    totals = [(habit["cost"], habit["times"], habit["name"]) for habit in after["habits"]]
    expected = [(100, 2, "habit-passing"), (sum(cards), len(cards), "habit-judgement")]
    assert totals == sorted(expected, reverse=True)
    assert await Browser(home).get("progress") == []


async def test_verdicts_follow_the_coachs_edition(home, monkeypatch):
    _, reader, path = await after_a_deal(home)
    await reader.post(f"{path}/1/0/judge")
    assert [row.edition for row in home.sql("SELECT edition FROM reviews")] == [edition("hearts")]
    monkeypatch.setattr("tapete.room.reviews.verdicts.edition", lambda _: "retrained")
    assert (await reader.get(f"{path}/1/0"))["judged"]["verdicts"] == []
