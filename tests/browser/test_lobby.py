import re

import pytest
from playwright.sync_api import expect

from tapete.core.cards import PACK
from tests.browser.chromium import UNPAINTED
from tests.browser.person import HAND, PHONE, SIDEWAYS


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


def test_the_first_screen_has_what_waits_and_every_game_and_anything_can_be_removed(room, person):
    ana, ben = person(PHONE), person()
    page, lists = ana.page, ana.page.locator("main section:has(ul)")
    page.goto(room.url)
    fits_the_first_screen(ana)

    def post(path, **wanted):
        return page.request.post(f"{room.url}/api/{path}", data=wanted).json()

    shared = post("tables", rules={"game": "hearts"}, name="Ana")
    ben.sit_at(f"{room.url}/t/{shared}", "María del Carmen Ruiz")
    page.goto(f"{room.url}/t/{shared}")
    ana.press("start", bots=2)
    ana.wait_for_turn()
    post("events", format="teams", boards=2, title="Jueves")
    post("tables", rules={"game": "spades"}, start=True)
    for _ in range(3):
        post("tables", rules={"game": "bridge"}, pack=" ".join(PACK))
    page.goto(room.url)
    expect(lists.locator("h2")).to_have_text(["Sigue jugando", "Mesas de práctica"])
    waiting, practice = lists.first, lists.last
    expect(waiting.locator("li").first).to_contain_text(re.compile("Con María.*Te toca"))
    expect(practice.locator("li")).to_contain_text(["Práctica"] * 2)
    fits_the_first_screen(ana)
    assert ana.accessibility_faults() == []

    for listed, name in ((waiting, "Jueves"), (waiting, "Picas"), (practice, "Bridge")):
        listed.get_by_role("button", name=ana.text("show-all", count=3)).click()
        remove = listed.get_by_role("button", name=ana.text("removed.remove", name=name)).first
        with page.expect_response("**/api/tables"):
            remove.dblclick()
        assert len(page.request.get(f"{room.url}/api/tables").json()) == 5
        with page.expect_response("**/api/tables"):
            ana.button(ana.text("removed.undo")).dblclick()
        page.reload()
    page.route("**/hidden", lambda route: route.abort(), times=1)
    ana.press("removed.remove", name="Corazones")
    ana.sees(ana.text("error-unreachable"))
    with page.expect_response("**/api/tables"):
        ana.press("removed.remove", name="Corazones")
    page.reload()
    expect(waiting.locator("li")).to_have_count(2)
    expect(waiting).not_to_contain_text("Corazones")


def fits_the_first_screen(someone):
    """Upright and sideways, in both languages, with nothing under the bar of places."""
    page = someone.page
    for device in (SIDEWAYS, PHONE):
        page.set_viewport_size(device["viewport"])
        for language in ("en", "es"):
            someone.press("other-language")
            someone.language = language
            expect(page.locator("[data-game]")).to_have_count(4)
            bar, last = page.locator("nav").bounding_box(), someone.tile("spades").bounding_box()
            assert last["y"] + last["height"] <= (bar["y"] or device["viewport"]["height"])
            for part in ("html", "h1"):
                assert page.locator(part).evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_the_bar_has_room_for_each_title_beside_a_long_name(room, person):
    ana = person()
    ana.page.goto(room.url)
    ana.sees("Corazones")
    ana.page.request.post(f"{room.url}/api/me", data={"type": "rename", "name": "María del Carmen"})
    for path in ("", "tools"):
        ana.page.goto(f"{room.url}/{path}")
        ana.sees("María del Carmen")
        for width in (600, 720, 820, 1100, 1280):
            ana.page.set_viewport_size({"width": width, "height": 800})
            for part in ("html", "h1"):
                assert ana.page.locator(part).evaluate("(e) => e.scrollWidth <= e.clientWidth")


def test_each_place_is_one_tap_from_the_others(room, person):
    ana = person(PHONE)
    ana.page.goto(f"{room.url}/progress")
    for place, title in (("tools", "Herramientas"), ("learn", "Aprender"), ("play", "Tapete")):
        for _ in range(2):
            ana.go_to(place)
        expect(ana.page.locator("h1")).to_have_text(title)
        assert ana.accessibility_faults() == []
    ana.page.go_back()
    expect(ana.page.get_by_role("link", name="Tu progreso")).to_be_in_viewport(ratio=1)


def test_house_rules_are_checked_saved_named_and_never_lost_unawares(room, person):
    ana = person(PHONE)
    form, bonus = ana.tile("hearts").locator(".rules"), ana.page.locator("select[name=bonus]")
    ana.page.goto(room.url)
    form.click()
    ana.page.get_by_role("switch", name="La luna exige").click()
    ana.sees("«La luna exige la carta de premio» y «Carta de premio» no son compatibles")
    expect(ana.button("Usar estas reglas")).to_be_disabled()
    bonus.select_option(index=2)
    chosen = bonus.input_value()
    for way_back, preset in (("removed.undo", "Clásico"), ("changes-dropped.keep", "Para tres")):
        ana.press("hearts-preset-three")
        ana.sees("Se quitaron tus 2 cambios.")
        expect(bonus).not_to_have_value(chosen)
        ana.press(way_back, count=2)
        expect(bonus).to_have_value(chosen)
        expect(ana.button(preset)).to_have_attribute("aria-pressed", "true")
    ana.press("saved-rules.save-as")
    ana.page.keyboard.type("De la abuela")
    assert ana.accessibility_faults() == []
    ana.press("save")
    expect(ana.button("De la abuela")).to_be_focused()

    ana.page.reload()
    form.click()
    expect(ana.button("De la abuela")).to_be_in_viewport(ratio=1)
    ana.button("De la abuela").click()
    ana.press("use-rules")
    expect(form).to_contain_text("De la abuela")
    form.click()
    ana.press("saved-rules.forget", name="De la abuela")
    expect(form).to_contain_text("Para tres, 2 cambios")
    ana.press("removed.undo")
    expect(form).to_contain_text("De la abuela")


def test_a_game_against_bots_does_not_take_the_friends_clock(room, person):
    ana = person()
    ana.open_table(room.url, how="with-friends")
    ana.press("change-rules")
    ana.press("seconds", seconds=15)
    ana.press("setting-speed.fast")
    ana.press("use-rules")
    for how, clock in (("play-now", 0), ("with-friends", 15)):
        with ana.page.expect_request(lambda r: r.method == "POST" and "tables" in r.url) as sent:
            ana.open_table(room.url, how=how)
        settings = sent.value.post_data_json["settings"]
        assert (settings["turn_seconds"], settings["speed"]) == (clock, "fast")
        if how == "play-now":
            # Nor does a change at that table make the friends' clock forgotten.
            ana.press("menu")
            for speed in ("slow", "fast"):
                ana.press(f"setting-speed.{speed}")
                expect(ana.button(ana.text(f"setting-speed.{speed}"))).to_have_attribute(
                    "aria-pressed", "true"
                )


@pytest.mark.pictures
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


def test_axe_judges_the_colours_of_an_unpainted_page(person):
    ana = person()
    ana.page.set_content("<p style='color: #eee; background: white'>Faint</p>")
    ana.page.evaluate(f"() => {UNPAINTED}")
    assert "color-contrast" in dict(ana.accessibility_faults())
