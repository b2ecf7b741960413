"""The room plays a game that has only its rules, and keeps a table to the rules it began by."""

import pytest

from examples.whist import WHIST
from tapete.games import GAMES
from tests.core.test_rules_version import BONUS, SPADES_2
from tests.support.browser import Browser

pytestmark = pytest.mark.anyio


async def test_a_game_with_no_bots_pad_or_coach_of_its_own(home, monkeypatch):
    monkeypatch.setitem(GAMES, "whist", WHIST)
    (ana,) = await home.table(game="whist")
    assert await ana.send("hint") == "no-hints"
    await home.play_deal([ana])
    browser = Browser(home, ana.token)
    offered = (await browser.get("room"))["games"][-1]
    assert (offered["name"], offered["pad"], offered["coach"]) == ("whist", False, False)
    (progress,) = await browser.get("progress")
    assert (progress["results"][0]["deals"], progress["unreviewed"]) == (1, [])
    pad = await browser.post("pads", rules={"game": "whist"}, names=[""] * 3)
    review = await browser.get(f"tables/{ana.table_id}/reviews/1/0")
    assert (pad["code"], review["code"]) == ("no-pad-for-game", "no-coach")


async def test_a_change_of_rule_reaches_the_rematch_and_not_the_match_in_play(home, monkeypatch):
    (ana,) = await home.table(game="spades", settings={"level": "beginner"}, deals=1)
    monkeypatch.setitem(GAMES, "spades", SPADES_2)
    await home.restart()
    ana = await home.again(ana)
    await home.play_deal([ana])
    await ana.send("rematch")
    again = await home.join(ana.table["rematch"], ana.token)
    await home.play_deal([again])
    assert ana.view["scores"][0] < BONUS / 2 < again.view["scores"][0]
