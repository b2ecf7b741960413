"""A deal of each game in Firefox and in WebKit, by real clicks."""

import re

import pytest

from tests.browser import engines
from tests.browser.bridge import OPEN_CARDS
from tests.browser.clicker import Clicker, control, watched_page
from tests.browser.person import HAND
from tests.support.process import RoomProcess

PHONE, DESKTOP = (360, 640), (1280, 800)
CARD, SCORE = control(f"{OPEN_CARDS} button", on_turn=True), control(".overlay h2")
BAND = "() => document.querySelector('.reserved').offsetHeight"
CONFIRM = control(".confirm:enabled")


def hearts(ana):
    to_pass = control(f".page:has(.pass) {HAND} [aria-pressed=false]", on_turn=True)
    play_out(ana, control("button.pass:enabled"), to_pass)


def spades(ana):
    play_out(ana, CONFIRM, control("[data-bid='3']"))


def bridge(ana):
    play_out(ana, CONFIRM, control("[data-call=P]:enabled"))


def cuadrado(ana):
    ready, draw, discard, skip, stand = (
        ana.button(f"cuadrado-{move}") for move in ("ready", "draw", "discard", "skip", "stand")
    )
    ana.click_until(discard, ready, draw)
    ana.click_until(stand, discard, skip)
    ana.click_until(SCORE, control("dialog .primary"), stand)


def play_out(ana, *before_play):
    """The room plays the cards that no longer matter, so there may be fewer than thirteen."""
    *_, cards = ana.click_until(SCORE, *before_play, CARD)
    assert cards >= 5


def sit_down(ana, url, game, size):
    """As a new player, who has no list of matches to move the games down the first page."""
    ana.engine.driver.delete_all_cookies()
    ana.engine.resize(*size)
    ana.engine.open(url)
    ana.click_until(control("[data-phase]"), control(f"[data-game={game}] .primary:enabled"))


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    with RoomProcess(folder, page=watched_page(folder / "page")) as room:
        yield room.url
    assert room.faults() == []


@pytest.mark.parametrize("launch", [engines.firefox, engines.webkit])
def test_a_deal_of_each_game(launch, url, tmp_path):
    """One test for the four, so that parallel runs start each browser only once."""
    with launch(tmp_path) as engine:
        ana = Clicker(engine)
        for play, size in ((hearts, PHONE), (cuadrado, PHONE), (bridge, PHONE), (spades, DESKTOP)):
            sit_down(ana, url, play.__name__, size)
            play(ana)
            scores = engine.call("() => document.querySelector('.overlay .scores').innerText")
            assert re.search("[1-9]", scores)

        # When a phone is turned, the band for notices goes from above the table.
        sit_down(ana, url, "hearts", PHONE)
        ana.find(CARD)
        assert engine.call(BAND) > 0
        engine.resize(*reversed(PHONE))
        ana.until("() => innerWidth > innerHeight")
        assert engine.call(BAND) == 0

        # The watch for faults is itself tested.
        engine.call("() => plantFaults()")
        ana.until("() => new Set(faults.map((fault) => fault.split(':')[0])).size == 4")
