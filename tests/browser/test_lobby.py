import pytest
from playwright.sync_api import expect

from tests.browser.person import HAND, PHONE


@pytest.mark.parametrize(
    ("locale", "language"), [("es-MX", "es"), ("en-US", "en"), ("de-DE", "es")]
)
def test_the_language_follows_the_browser_and_can_be_switched(room, person, locale, language):
    ana = person(locale=locale)
    ana.page.goto(room.url)
    ana.sees(ana.text("tagline"))
    expect(ana.page.locator("html")).to_have_attribute("lang", language)
    ana.press("other-language")
    ana.page.reload()
    ana.language = "es" if language == "en" else "en"
    ana.sees(ana.text("tagline"))


@pytest.mark.parametrize("path", ["t/nowhere", "t/", "no/such/page"])
def test_an_unknown_link_gives_a_friendly_page(room, person, path):
    ana = person()
    ana.page.goto(f"{room.url}/{path}")
    ana.sees("Aquí no hay ninguna mesa")
    ana.page.get_by_role("link", name="Inicio").click()
    ana.sees("Corazones")


def test_back_loses_nothing_and_the_rules_are_remembered(room, person):
    ana = person()
    ana.open_table(room.url, preset="three")
    expect(ana.page.locator(HAND)).to_have_count(17)
    hand = ana.cards()
    ana.page.go_back()
    ana.page.reload()
    ana.sees("Para tres")
    ana.page.locator("main li a").click()
    ana.wait_for_turn()
    assert ana.cards() == hand


def test_the_form_refuses_options_that_clash_and_saves_those_that_do_not(room, person):
    ana = person()
    ana.page.goto(room.url)
    ana.tile("hearts").locator(".rules").click()
    ana.page.get_by_role("switch", name="La luna exige").click()
    ana.sees("«La luna exige la carta de premio» y «Carta de premio» no son compatibles")
    expect(ana.button("Usar estas reglas")).to_be_disabled()
    ana.page.locator("select[name=bonus]").select_option(index=2)
    ana.page.get_by_label("Ponles un nombre").fill("De la abuela")
    ana.press("save")
    ana.button("De la abuela").wait_for()
    ana.page.reload()
    ana.tile("hearts").locator(".rules").click()
    ana.button("De la abuela").click()
    ana.press("use-rules")
    ana.sees("Clásico, 2 cambios")


def test_the_first_load_is_small_and_stays_at_the_rooms_origin(room, person):
    ana = person()
    ana.open_table(room.url)
    loaded = ana.page.evaluate(
        "performance.getEntries().filter((e) => e.transferSize)"
        ".map((e) => [e.name, e.transferSize])"
    )
    assert all(url.startswith(room.url) for url, _ in loaded)
    assert 100_000 < sum(size for _, size in loaded) < 400_000


def test_axe_finds_nothing(room, person):
    ana = person(PHONE)
    ana.page.goto(room.url)
    ana.tile("hearts").locator(".rules").click()
    faults = ana.accessibility_faults()
    ana.press("close")
    faults += ana.accessibility_faults()
    ana.open_table(room.url, how="with-friends")
    faults += ana.accessibility_faults()
    ana.press("start", bots=3)
    ana.wait_for_turn()
    faults += ana.accessibility_faults()
    watcher = person()
    watcher.page.goto(ana.page.url)
    watcher.press("ask-for-seat")
    faults += watcher.accessibility_faults()
    for way in (
        ["scores"],
        ["table-rules"],
        ["chat"],
        ["menu"],
        ["menu", "seats"],
        ["menu", "leave"],
    ):
        for button in way:
            ana.press(button)
        faults += ana.accessibility_faults()
        ana.page.keyboard.press("Escape")
    watcher.page.goto(f"{room.url}/t/nowhere")
    watcher.sees(watcher.text("dead-end-missing"))
    faults += watcher.accessibility_faults()
    ana.play_deal()
    assert faults + ana.accessibility_faults() == []
