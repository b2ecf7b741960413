"""The blunder check at a table, with a coach that answers when a test lets it."""

import asyncio

import pytest

from tapete.coach.judging import Judgement
from tapete.coach.phrases import Phrase
from tapete.room.errors import Refusal
from tapete.room.workers.pool import WorkerPool
from tapete.room.workers.worker import WorkerFailed
from tests.support.browser import Browser
from tests.support.events import open_event
from tests.support.solo import SoloApp
from tests.support.transfer import play

pytestmark = pytest.mark.anyio

QUICK = {"level": "beginner"}
COSTLY = Judgement("", None, -9.0, 0.0, 9.0, True, Phrase("coach-usual"), "habit-judgement")


class Coach:
    def __init__(self, home):
        self.checked, self.finds, self.answers = [], COSTLY, asyncio.Event()
        self.answers.set()
        home.room.bots.blunder = self.blunder

    async def blunder(self, _seen, move, _asker):
        self.checked.append(str(move))
        await self.answers.wait()
        return self.finds


async def passing(home, **options):
    """Someone alone with bots, who has yet to pass."""
    (ana,) = await home.table(settings=QUICK, seats=5, **options)
    return ana, Coach(home)


async def sent(guest, move=None, **fields):
    refusal = await guest.move(move, check=True, **fields)
    await guest.home.clock.drain()
    return refusal


def has_passed(guest):
    return not any(offer["verb"] == "pass" for offer in guest.play["offers"])


def questions(guest):
    return [message["id"] for message in guest.messages("blunder")]


async def test_a_costly_move_is_asked_about_once_and_goes_when_it_is_confirmed(home):
    ana, coach = await passing(home)
    await sent(ana, id="tap")
    await sent(ana, id="double-tap")
    assert (questions(ana), has_passed(ana)) == (["tap", "double-tap"], False)
    assert (ana.messages("blunder")[0]["cost"], len(coach.checked)) == (9, 1)
    await ana.move()
    assert has_passed(ana)


async def test_another_choice_goes_with_no_second_question(home):
    ana, coach = await passing(home)
    await sent(ana)
    await sent(ana, " ".join(["pass", *ana.view["hand"][-3:]]))
    assert (has_passed(ana), len(coach.checked)) == (True, 1)


@pytest.mark.parametrize("finds", [COSTLY, None])
async def test_a_double_tap_and_a_resend_during_the_search_have_one_effect(home, finds):
    ana, coach = await passing(home)
    coach.finds = finds
    coach.answers.clear()
    codes = [await ana.move(check=True, id=name) for name in ("tap", "tap", "double-tap")]
    await ana.leave()
    ana = await home.again(ana)
    coach.answers.set()
    await home.clock.drain()
    assert (codes, len(coach.checked)) == ([None, None, "stale-move"], 1)
    acks = [update["ack"] for update in ana.messages("update") if update["ack"]]
    assert (questions(ana), acks) == ((["tap"], []) if finds else ([], ["tap"]))


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_question_that_was_lost_comes_again(home, restarts):
    ana, _ = await passing(home)
    await sent(ana, id="tap")
    if restarts:
        await home.restart()
        Coach(home)
    ana = await home.again(ana)
    await sent(ana, id="tap")
    assert (questions(ana), has_passed(ana)) == (["tap"], False)


@pytest.mark.usefixtures("judged")
@pytest.mark.parametrize("fault", [TimeoutError, WorkerFailed, ZeroDivisionError])
async def test_the_move_simply_goes_if_the_search_is_late_or_fails(home, monkeypatch, fault):
    (ana,) = await home.table(settings=QUICK)

    async def fails(*_):
        raise fault

    monkeypatch.setattr(WorkerPool, "run", fails)
    await sent(ana)
    assert (questions(ana), has_passed(ana)) == ([], True)


async def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(home, monkeypatch):
    ana, coach = await passing(home)
    coach.finds = None
    coach.answers.clear()
    await ana.move(check=True, id="tap")

    async def is_down(_write):
        raise Refusal("store-failed")

    with monkeypatch.context() as patch:
        patch.setattr(home.room.store, "append", is_down)
        coach.answers.set()
        await home.clock.drain()
    assert [(one["code"], one["id"]) for one in ana.messages("refused")] == [
        ("store-failed", "tap")
    ]
    await sent(ana)
    assert has_passed(ana)


@pytest.mark.parametrize("finds", [COSTLY, None])
async def test_a_take_back_voids_the_move_that_is_being_checked(home, finds):
    ana, coach = await passing(home)
    await play(ana, 1)
    while len(ana.play["offers"][0]["choices"]) == 1:
        await play(ana, 1)
    coach.finds = finds
    coach.answers.clear()
    await ana.move(check=True)
    await ana.send("take-back")
    before = ana.view
    coach.answers.set()
    await home.clock.drain()
    assert (coach.checked != [], questions(ana), len(ana.refusals())) == (True, [], 1)
    assert ana.view == before


async def test_nothing_is_checked_with_company_or_where_hints_are_forbidden(home):
    (ana, _), coach = await home.table(2, settings={"hints": True}), Coach(home)
    await sent(ana)
    (entrant,) = await open_event(home, "fixed", boards=1)
    ben = await entrant.sit()
    await play(ben, 0)
    assert await sent(ben) is None
    assert (has_passed(ana), coach.checked) == (True, [])


async def test_cuadrado_checks_a_discard_but_no_snap_and_tells_no_cost(home):
    (ana,), coach = await home.table(game="cuadrado", settings=QUICK, first=1), Coach(home)
    await sent(ana, "ready")
    await play(ana, 0)
    await sent(ana, f"snap {ana.play['offers'][-1]['choices'][0]}")
    await ana.move("draw")
    await sent(ana, "discard")
    assert (coach.checked, ana.messages("blunder")[0]["cost"]) == (["discard"], None)


async def test_a_checked_deal_is_helped_even_with_no_question_and_is_not_in_the_trend(home, judged):
    ana, coach = await passing(home)
    coach.finds = None
    await sent(ana)
    await home.play_deal([ana])
    await home.room.idle_reviews.catch_up()
    ((trend,),) = (game["trends"] for game in await Browser(home, ana.token).get("progress"))
    assert (trend["helped"], trend["points"]) == (1, [])


@pytest.mark.parametrize("deaths", [0, 1])
async def test_the_app_asks_too_unless_its_worker_fails(monkeypatch, deaths):
    monkeypatch.setattr("tapete.coach.blunders.judge", lambda *_: COSTLY)
    app = SoloApp()
    page = await app.table(settings=QUICK)
    app.deaths = deaths
    await sent(page, id="tap")
    assert (questions(page), has_passed(page)) == (([], True) if deaths else (["tap"], False))
