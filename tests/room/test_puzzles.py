"""The puzzles' routes, in a room and in the app, with a judge that costs nothing."""

import asyncio
import json
from dataclasses import replace

import pytest

from tapete.coach.puzzles.stock import stock
from tapete.core.cards import PACK
from tapete.games import GAMES
from tapete.room.puzzles.choosing import NEW_MISTAKES_A_DAY
from tapete.room.workers.bots import BotPool
from tests.support.reviews import stern
from tests.support.transfer import InApp, Someone, counted, file_of, items_of

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("judged", "little_work")]

DAY = 86_400
FIRST, SECOND, *_ = stock("hearts").values()
in_both = pytest.mark.parametrize("ana", ["room", "app"], indirect=True)


@pytest.fixture
def ana(request, build):
    """In the app, which opens sooner, unless a test asks for the room too."""
    return Someone(build()) if getattr(request, "param", None) == "room" else InApp()


@pytest.fixture(autouse=True)
def _the_last_move_is_best(monkeypatch):
    """A guest always makes the first."""

    def judge(seen, move):
        *_, best = seen.offers[0].moves()
        return replace(stern(seen, move), best=str(best), mistake=move != best)

    monkeypatch.setattr("tapete.coach.puzzles.solving.judge", judge)


async def answer(someone, puzzle_id, move, query=""):
    found = await someone.post(f"puzzles/{puzzle_id}/answer{query}", move=move)
    return found.get("code") or (found["solution"]["right"], found["days"])


async def due(someone, query=""):
    return (await someone.get(f"puzzles/due{query}"))["today"]


async def days_go_by(someone, days):
    someone.home.clock.time += days * DAY


async def after_a_reviewed_deal(someone, game="hearts"):
    guest = await someone.start(game, deals=1)
    await someone.home.play_deal([guest])
    await guest.leave()
    judged = await someone.whole(f"tables/{guest.table_id}/reviews/1/own")
    return guest, judged["verdicts"]


async def worst_and_best(someone, puzzle_id):
    offer = (await someone.get(f"puzzles/{puzzle_id}"))["play"]["offers"][0]
    ends = offer["choices"][: offer["pick"]], offer["choices"][-offer["pick"] :]
    return [" ".join([offer["verb"], *cards]) for cards in ends]


def cards_in(value):
    """The rules name cards that anyone may hold, and so does the count of those still out."""
    if isinstance(value, dict):
        named = ("rules", "options", "values", "count", "glosses")
        value = [part for key, part in value.items() if key not in named]
    return (
        set().union(*map(cards_in, value)) if isinstance(value, list) else {value} & {*PACK, "JK"}
    )


async def test_a_puzzle_that_is_solved_at_once_does_not_come_back(ana):
    assert await ana.get("puzzles/next?game=hearts") == {"id": FIRST.id}
    found = await ana.post(f"puzzles/{FIRST.id}/answer", move=FIRST.right[-1])
    told = FIRST.right[-1], FIRST.tempting, FIRST.costs[FIRST.tempting]
    assert (list(found["solution"].values()), found["days"]) == ([True, *told], None)
    assert await answer(ana, FIRST.id, FIRST.tempting) == (False, None)
    assert await ana.get("puzzles/next?game=hearts") == {"id": SECOND.id}
    kinds = (await ana.get("puzzles"))["kinds"]
    assert sum(kind["count"] for kind in kinds) == sum(len(stock(game)) for game in GAMES)
    solved = [(kind["habit"], kind["difficulty"]) for kind in kinds if kind["solved"]]
    assert solved == [(FIRST.habit, FIRST.difficulty)]


async def test_a_mistake_comes_back_at_longer_waits_until_it_is_right_three_times(ana):
    right, wrong = FIRST.right[0], FIRST.tempting
    for move, wait in ((wrong, 1), (right, 3), (wrong, 1), (right, 3), (right, 7)):
        assert await answer(ana, FIRST.id, move) == (move == right, wait)
        await days_go_by(ana, wait - 1)
        assert await ana.get("puzzles/due") == {"today": [], "later": 1, "days": 1}
        await days_go_by(ana, 1)
        assert await due(ana) == [FIRST.id]
    assert await answer(ana, FIRST.id, right) == (True, None)
    await days_go_by(ana, 100)
    assert await ana.get("puzzles/due") == {"today": [], "later": 0, "days": None}


@in_both
async def test_two_tabs_a_double_tap_and_a_lost_reply_count_once(ana):
    await answer(ana, FIRST.id, FIRST.tempting)
    # The answer has been shown, so giving it now proves nothing.
    assert await answer(ana, FIRST.id, FIRST.right[0]) == (True, 1)
    await days_go_by(ana, 1)
    at_once = await asyncio.gather(*(answer(ana, FIRST.id, FIRST.right[0]) for _ in range(3)))
    assert [*at_once, await answer(ana, FIRST.id, FIRST.right[0])] == [(True, 3)] * 4


async def test_a_day_begins_at_the_players_midnight(ana):
    clock = ana.home.clock
    clock.time += DAY - clock.wall() % DAY + 3600
    await answer(ana, FIRST.id, FIRST.tempting, "?utc_offset=-300")
    clock.time += 3 * 3600
    assert await due(ana, "?utc_offset=-300") == []
    clock.time += 2 * 3600
    assert await due(ana, "?utc_offset=-300") == [FIRST.id]


async def test_the_next_puzzle_is_of_the_kind_chosen_and_a_skipped_one_comes_round_again(ana):
    kind = FIRST.habit, FIRST.difficulty
    alike = [one.id for one in stock("hearts").values() if (one.habit, one.difficulty) == kind]
    path = "puzzles/next?game=hearts&habit={}&difficulty={}".format(*kind)
    assert await ana.get(f"{path}&after={alike[0]}") == {"id": alike[1]}
    assert await ana.get(f"{path}&after={alike[-1]}") == {"id": alike[0]}
    assert await ana.get("puzzles/next?game=hearts&habit=habit-nil") == {"id": None}


@in_both
async def test_what_is_no_answer_is_refused_and_not_counted(ana):
    racing = next(p for p in stock("cuadrado").values() if len(p.position().offers(p.seat)) > 4)
    bridge = next(iter(stock("bridge").values()))
    absent = next(card for card in PACK if card not in FIRST.position().view(FIRST.seat).hand)
    snap = next(o for o in racing.position().offers(racing.seat) if o.verb == "snap")
    claim = next(o for o in bridge.position().offers(bridge.seat) if o.verb == "claim")
    for puzzle_id, move, code in (
        (FIRST.id, f"play {absent}", "card-not-held"),
        (FIRST.id, "fold", "bad-move"),
        (FIRST.id, None, "not-this-puzzle"),
        (FIRST.id, 7, "bad-message"),
        (racing.id, f"snap {snap.choices[0]}", "not-this-puzzle"),
        (bridge.id, str(next(claim.moves())), "not-this-puzzle"),
        ("hearts-00000000", "play 2C", "no-such-puzzle"),
        ("..-1", "play 2C", "no-such-puzzle"),
    ):
        assert await answer(ana, puzzle_id, move) == code
    for offset in ("x", "900", "--1", "1.5"):
        assert await answer(ana, FIRST.id, FIRST.tempting, f"?utc_offset={offset}") == "bad-message"
    assert (await ana.get("puzzles/next?game=chess"))["code"] == "unknown-game"
    assert (await ana.get("me"))["person"]["new"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_puzzle_shows_only_what_its_seat_had_seen(ana, game):
    for puzzle in list(stock(game).values())[:3]:
        shown, seen = await ana.get(f"puzzles/{puzzle.id}"), puzzle.position().seen_by(puzzle.seat)
        assert cards_in(shown) == cards_in(seen.to_dict())
        assert not {"habit", "costs", "pack", "seed"} & set(shown)


async def test_own_mistakes_come_back_the_costliest_first_and_a_few_a_day(ana):
    guest, verdicts = await after_a_reviewed_deal(ana)
    await after_a_reviewed_deal(ana, "spades")
    listed = await ana.get("puzzles/due")
    assert (len(listed["today"]), listed["days"]) == (NEW_MISTAKES_A_DAY, 1)
    assert [name.split("-")[0] for name in listed["today"][:3]] == ["hearts", "spades", "hearts"]
    the_pass, other = listed["today"][:2]
    shown = await ana.get(f"puzzles/{the_pass}")
    assert shown["review"] == f"review/{guest.table_id}/1?seat=0&at={verdicts[0]['position']}"
    assert cards_in(shown) == set(shown["play"]["view"]["hand"])
    played, best = await worst_and_best(ana, the_pass)
    found = await ana.post(f"puzzles/{the_pass}/answer", move=best)
    assert found == {
        "solution": {"right": True, "better": best, "worse": played, "cost": None},
        "days": 3,
    }
    assert await answer(ana, other, (await worst_and_best(ana, other))[0]) == (False, 1)
    assert await due(ana) == listed["today"][2:]
    assert await ana.get(f"puzzles/next?after={listed['today'][2]}") == {"id": listed["today"][3]}
    await days_go_by(ana, 1)
    tomorrow = await due(ana)
    assert (tomorrow[0], len(tomorrow)) == (other, 1 + NEW_MISTAKES_A_DAY)
    await ana.post(f"puzzles/{other}/drop")
    assert await due(ana) == tomorrow[1:]


async def test_a_snap_that_was_a_mistake_can_be_let_go(home, monkeypatch):
    ana = Someone(home)
    guest = await ana.start("cuadrado", deals=1, first=1)
    await guest.move("ready")
    while not guest.play["offers"]:
        await home.clock.advance(0.5)
    await guest.move("snap 0.0", reaction_ms=150)
    await home.play_deal([guest])
    verdicts = (await ana.whole(f"tables/{guest.table_id}/reviews/1/own"))["verdicts"]
    snap = next(one for one in verdicts if one["played"] == "snap 0.0")
    puzzle_id = f"cuadrado-1-0-{snap['position']}-{guest.table_id}"
    monkeypatch.setattr(
        "tapete.coach.puzzles.solving.judge", lambda *asked: replace(stern(*asked), best=None)
    )
    play = (await ana.get(f"puzzles/{puzzle_id}"))["play"]
    known = [(one["seat"], one["slot"]) for one in play["looks"][0]["fact"]["shown"]]
    assert (play["race"]["undecided"], known) == ([0], [(0, 2), (0, 3)])
    assert await answer(ana, puzzle_id, None) == (True, 3)
    assert await answer(ana, puzzle_id, "snap 0.1") == (False, 3)
    why = await ana.post(f"puzzles/{puzzle_id}/why", better=None, worse="snap 0.0")
    assert why["code"].startswith("why-cuadrado")


async def test_a_mistake_is_nobody_elses_and_goes_with_its_table(home):
    ana, ben = Someone(home), Someone(home)
    await after_a_reviewed_deal(ana)
    first, *_ = await due(ana)
    refusals = [await ben.get(f"puzzles/{first}"), await ben.post(f"puzzles/{first}/drop")]
    refusals += [
        await ana.get(f"puzzles/{first.replace('-1-0-', seat)}") for seat in ("-1-2-", "-01-0-")
    ]
    assert [one["code"] for one in refusals] == ["no-such-puzzle"] * 4
    await answer(ana, first, (await worst_and_best(ana, first))[0])
    await days_go_by(ana, 1)
    for table in ("entries", "results", "reviews", "members", "tables"):
        home.sql(f"DELETE FROM {table}")
    await home.restart()
    ana = Someone(home, ana.token)
    assert await due(ana) == [first]
    assert (await ana.get(f"puzzles/{first}"))["code"] == "no-such-puzzle"
    assert await due(ana) == []


async def test_while_the_expert_is_compiled_a_reason_needs_no_search(home, monkeypatch):
    ana = Someone(home)
    await after_a_reviewed_deal(ana)
    own = (await due(ana))[0]
    BotPool.is_compiling.return_value = True
    monkeypatch.setattr("tapete.coach.weighing.weigh_again", None)
    why = await ana.post(f"puzzles/{FIRST.id}/why", better=FIRST.right[0], worse=FIRST.tempting)
    assert why["code"].startswith(("why-", "coach-"))
    assert await answer(ana, own, (await worst_and_best(ana, own))[1]) == "coach-preparing"


@in_both
async def test_what_is_solved_and_due_is_exported_imported_and_erased(ana, build):
    guest, _ = await after_a_reviewed_deal(ana)
    own = (await due(ana))[0]
    await answer(ana, own, (await worst_and_best(ana, own))[0])
    await answer(ana, FIRST.id, FIRST.right[0])
    await answer(ana, SECOND.id, SECOND.tempting)
    file, there = await ana.export(), Someone(build())
    assert guest.table_id not in json.dumps(items_of(file))
    assert counted(await there.take(file))["puzzles added"] == 3
    assert counted(await there.take(file))["puzzles unchanged"] == 3
    for someone in (ana, there):
        await days_go_by(someone, 1)
    (table_id,) = await there.games()
    carried = json.dumps(await there.get("puzzles")).replace(table_id, guest.table_id)
    assert json.loads(carried) == await ana.get("puzzles")
    copy = own.replace(guest.table_id, table_id)
    assert await answer(there, copy, (await worst_and_best(there, copy))[1]) == (True, 3)
    assert counted(await ana.take(await there.export()))["puzzles updated"] == 1
    assert own not in await due(ana)

    await ana.change("delete", person=(await ana.get("me"))["person"]["id"])
    left = ana.home.storage.values if isinstance(ana, InApp) else ana.home.sql("SELECT * FROM kept")
    assert set(left) <= {"player"}


async def test_an_import_leaves_out_puzzles_that_it_cannot_place(ana):
    practice = {"first": 1, "last": 1, "streak": 0, "due": 2}
    items = [
        {"kind": "puzzle", "puzzle": name, "practice": practice | change}
        for name, change in (
            ("hearts-00000000", {}),
            (f"hearts-1-0-5-{'a' * 32}", {}),
            (FIRST.id, {"streak": -1}),
            (SECOND.id, {}),
        )
    ]
    report = await ana.take(file_of(*items, version=2))
    codes = [problem["code"] for problem in report["problems"]]
    assert codes == ["import-newer", "import-damaged", "import-damaged"]
    assert await due(ana) == [SECOND.id]
