"""The built app, played by real clicks after its host has stopped."""

import json
import re
from datetime import UTC, datetime
from threading import Event

import pytest
from playwright.sync_api import expect

import tapete
from benchmarks.app.harness import NO_PAUSES, SUB_PATH, Files, StaticHost
from tapete.coach.puzzles.stock import stock
from tapete.games import GAMES
from tests.browser import engines, lessons
from tests.browser.belongings import new_pad, open_you
from tests.browser.clicker import WATCH, Clicker, control
from tests.browser.deals import bridge, cuadrado, hearts, spades
from tests.browser.person import HAND, PHONE
from tests.support.boards import PBN

SLOW_MS = 120_000
PREFS = {"settings": {game: {"level": "expert"} for game in GAMES}, "sound": False}
PREPARED = f"{NO_PAUSES}; localStorage['{SUB_PATH}:tapete'] ??= {json.dumps(json.dumps(PREFS))};"
INSTALLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
TRICK = "[data-role=trick]"


def sit_down(ana, game):
    ana.engine.call("() => { location.hash = '#/' }")
    play = f"[data-game={game}] .primary:enabled"
    # The list of games grows, and moves the later tiles down the page.
    ana.until("(play) => !!document.querySelector(play)", play)
    ana.engine.call(
        "(play) => document.querySelector(play).scrollIntoView({block: 'center'})", play
    )
    ana.click_until(control("[data-phase]"), control(play))


def scores(ana):
    return ana.engine.call("() => document.querySelector('.overlay .scores').innerText")


def reach_the_middle_of_a_trick(ana):
    while ana.wait_for_turn() and len(ana.cards(TRICK)) not in (1, 2, 3):
        ana.act()


def take_a_hint_and_take_it_back(ana):
    hand = sorted(ana.cards())
    ana.press("hint")
    expect(ana.page.locator("[data-role=hint] .reason")).not_to_be_empty(timeout=SLOW_MS)
    ana.press("hint.make")
    expect(ana.page.locator(HAND)).to_have_count(len(hand) - 1)
    ana.press("menu")
    ana.press("take-back")
    ana.saw(ana.text("take-back.done"))
    expect(ana.page.locator(HAND)).to_have_count(len(hand))
    assert sorted(ana.cards()) == hand


def export_and_import_again(ana):
    open_you(ana)
    ana.press("transfer")
    with ana.page.expect_download() as saving:
        ana.press("transfer-export")
    ana.page.locator("input[name=export]").set_input_files(saving.value.path())
    ana.sees(ana.text("transfer-count.unchanged", count=4))
    for _ in range(2):
        ana.press("close")


def analyse_a_file(ana, url):
    ana.page.goto(f"{url}/files")
    file = {"name": "club.pbn", "mimeType": "text/plain", "buffer": PBN.encode("cp1252")}
    ana.page.locator("input[type=file]").set_input_files(file)
    ana.page.get_by_text("Par: N/S −100").wait_for()
    ana.sees("Begoña")


def begin_the_daily_deal(ana, url):
    days = [datetime.now(UTC)]
    ana.page.goto(f"{url}/daily")
    ana.sees(ana.text("daily-page.how"))
    ana.tile("spades").get_by_role("button").click()
    expect(ana.page.locator(HAND)).to_have_count(13, timeout=SLOW_MS)
    # Midnight may have come meanwhile.
    days.append(datetime.now(UTC))
    assert set(ana.cards()) in [set(tapete.daily("spades", day).view(0)["hand"]) for day in days]


def miss_a_puzzle(ana, url):
    puzzle = next(iter(stock("hearts").values()))
    ana.page.goto(f"{url}/puzzles")
    ana.press("puzzle-stock.start")
    lessons.make(ana, puzzle.tempting)
    expect(ana.page.locator("[data-role=reason]")).not_to_be_empty(timeout=SLOW_MS)
    ana.sees(ana.text("puzzle-again", days=1))


def keep_a_pad(ana, url):
    new_pad(ana, url, "Bridge")
    ana.button("Anotar la mano 1").click()
    for choice in ("2", "♥\ufe0e"):
        ana.page.get_by_role("dialog").get_by_role("button", name=choice, exact=True).click()
    ana.press("save")
    ana.button("Anotar la mano 2").wait_for()


def test_after_one_visit_everything_is_played_with_the_host_gone(host, person):
    ana, origins = person(PHONE), set()
    ana.context.set_default_timeout(SLOW_MS)
    ana.context.add_init_script(PREPARED + WATCH.read_text("utf-8"))
    ana.context.on("request", lambda request: origins.add(request.url.partition(SUB_PATH)[0]))
    ana.page.goto(host.url)
    ana.page.wait_for_function(INSTALLED)
    host.stop()
    ana.page.reload()

    clicker = Clicker(engines.Chromium(ana.page))
    for play in (cuadrado, bridge, spades):
        sit_down(clicker, play.__name__)
        play(clicker)
        assert re.search("[1-9]", scores(clicker))

    sit_down(clicker, "hearts")
    reach_the_middle_of_a_trick(ana)
    before = ana.cards(HAND), ana.cards(TRICK)
    table = ana.page.url.partition("#")[2]
    ana.page.close()
    ana = ana.another_tab()
    ana.page.goto(host.url)
    ana.page.locator(f"a[href$='#{table}']").first.click()
    assert ana.wait_for_turn()
    assert (ana.cards(HAND), ana.cards(TRICK)) == before
    take_a_hint_and_take_it_back(ana)
    ana.play_deal()

    ana.page.get_by_role("link", name=ana.text("review.open")).tap()
    ana.page.wait_for_selector("[data-whole=true]")
    ana.page.goto(f"{host.url}#/progress")
    expect(ana.page.locator(".note").first).to_contain_text("ronda repasada")
    # Nobody has asked for this one, and the page looks again by itself.
    expect(ana.page.locator("[data-game=spades] [data-role=accuracy]")).to_be_visible(
        timeout=SLOW_MS
    )
    export_and_import_again(ana)
    miss_a_puzzle(ana, f"{host.url}#")
    for use in (lessons.finish_first, keep_a_pad, begin_the_daily_deal, analyse_a_file):
        use(ana, f"{host.url}#")
    assert origins == {host.url.partition(SUB_PATH)[0]}


@pytest.mark.parametrize("launch", [engines.firefox, engines.webkit])
def test_other_browsers_play_with_the_kernel_and_the_solver(launch, tmp_path):
    prepared = Event()

    class HeldBack(Files):
        def do_GET(self):  # noqa: N802
            if self.path.endswith(".bin"):
                prepared.wait(SLOW_MS / 1000)
            super().do_GET()

    with StaticHost(handler=HeldBack) as host, launch(tmp_path) as engine:
        ana = Clicker(engine)
        engine.resize(360, 640)
        engine.open(host.url)
        # The app checks its files' hashes, so the watch for faults cannot be written into them.
        engine.call(f"() => {{ {PREPARED + WATCH.read_text('utf-8')} }}")
        engine.call("() => { dispatchEvent(new Event('storage')) }")
        prepared.set()
        ana.until(INSTALLED)
        host.stop()
        for play in (hearts, bridge):
            sit_down(ana, play.__name__)
            play(ana)
            assert re.search("[1-9]", scores(ana))
