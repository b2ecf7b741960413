import json

from playwright.sync_api import expect

from tests.browser.belongings import (
    add_player,
    has_rules,
    has_sent_all,
    is_called,
    kept_by,
    new_pad,
    open_you,
    private_link,
    save_rules,
    take_name,
)
from tests.browser.lessons import FIRST, finish_first
from tests.browser.person import HAND, PHONE, play_together


def two_at_a_table(ana, ben, url, **rules):
    ana.open_table(url, how="with-friends", **rules)
    ana.give_name("Ana")
    ben.sit_at(ana.page.url, "Ben")
    ana.press("start", bots=2)
    for someone in (ana, ben):
        expect(someone.page.locator(HAND)).to_have_count(13)
    return ana.page.url


def lose_the_answer(route):
    """The room gets the request, and the page hears nothing."""
    route.fetch()
    route.abort()


def test_one_tab_undoes_nothing_of_another(room, person):
    ana = person(PHONE)
    ana.open_table(room.url)
    tab = ana.another_tab()
    tab.page.goto(room.url)
    save_rules(tab, "De la abuela")
    tab.set_rules("hearts", preset="three")
    finish_first(tab, room.url)

    ana.press("menu")
    ana.page.get_by_role("switch", name=ana.text("pref-sound")).click()
    ana.press("other-language")
    ana.language = "en"
    expect(tab.page.locator("html")).to_have_attribute("lang", "en")
    tab.page.close()
    ana.page.goto(room.url)
    has_rules(ana, "De la abuela")
    ana.sees(ana.text("hearts-preset-three"))
    assert ana.page.evaluate("JSON.parse(localStorage.tapete).sound") is False
    ana.page.goto(f"{room.url}/learn/hearts")
    expect(ana.page.locator(".number.done")).to_have_count(1)


def test_a_tab_follows_a_switch_and_saves_nothing_into_the_other_player(room, person):
    ana = person()
    take_name(ana, room.url, "Ana")
    listening, deaf = ana.another_tab(), ana.another_tab()
    deaf.page.add_init_script("BroadcastChannel = class { postMessage() {} }")
    for tab in (listening, deaf):
        tab.page.goto(room.url)
        is_called(tab, "Ana")
    deaf.tile("hearts").locator(".rules").click()
    deaf.press("saved-rules.save-as")
    deaf.page.get_by_label(deaf.text("saved-rules.name")).fill("De Ana")
    add_player(ana, "Ben")
    is_called(listening, "Ben")
    deaf.press("save")
    is_called(deaf, "Ben")
    assert kept_by(ana, room.url)["saved_rules"] == []


def test_a_private_link_on_a_shared_tablet_asks_and_both_seats_play(room, person):
    laptop, tablet = person(), person(PHONE)
    table = two_at_a_table(laptop, tablet, room.url)
    hands = {"Ana": laptop.cards(), "Ben": tablet.cards()}
    link = private_link(laptop, room.url)
    tablet.page.goto(link)
    tablet.sees("Este enlace es de «Ana», que tiene 1 partida")
    tablet.sees("Aquí ya juega «Ben». Se conservan los dos")
    assert "carry" not in tablet.page.url
    assert tablet.accessibility_faults() == []
    tablet.press("carry-switch.yes")
    is_called(tablet, "Ana")

    tablet.page.goto(table)
    for name, other in (("Ana", "Ben"), ("Ben", "Ana")):
        tablet.wait_for_turn()
        assert tablet.cards() == hands[name]
        tablet.pass_cards()
        expect(tablet.page.locator("button.pass")).to_have_count(0)
        tablet.press("menu")
        tablet.press("play-as", name=other)
        tablet.saw(tablet.text("playing-as", name=other))
    expect(tablet.page.locator(f"{HAND}.new")).to_have_count(3)

    tablet.page.goto(room.url)
    add_player(tablet, "Cira")
    tablet.page.goto(table)
    tablet.sees(tablet.text("watching"))
    tablet.press("switch-player")
    assert tablet.accessibility_faults() == []
    tablet.press("play-as", name="Ben")
    expect(tablet.page.locator(HAND).first).to_be_visible()


def test_things_follow_a_private_link_which_works_once(room, person):
    tablet, phone, stranger = person(PHONE), person(PHONE), person(PHONE)
    take_name(tablet, room.url, "<b>Ana</b>")
    save_rules(tablet, "De la abuela")
    finish_first(tablet, room.url)
    new_pad(tablet, room.url, "Bridge")
    tablet.button("Anotar la mano 1").wait_for()
    link = private_link(tablet, room.url)
    tablet.sees("Sirve una sola vez y vence en 60 minutos")
    assert tablet.accessibility_faults() == []

    phone.page.route("**/api/carry/preview", lose_the_answer, times=1)
    phone.page.goto(link)
    phone.press("try-again")
    phone.button(phone.text("carry.yes")).evaluate("button => { button.click(); button.click() }")
    phone.saw(phone.text("carry.done"))
    expect(phone.page.locator("dialog")).to_have_count(0)
    is_called(phone, "<b>Ana</b>")
    has_rules(phone, "De la abuela")
    phone.go_to("tools")
    phone.sees("Bridge Marta")
    assert kept_by(phone, room.url)["lessons"][FIRST]["done"]

    stranger.page.goto(link)
    stranger.sees(stranger.text("error-private-link-spent"))
    assert stranger.accessibility_faults() == []


def test_old_storage_and_an_old_link_open_whole_and_stay_apart(room, person):
    ana, tablet = person(), person(PHONE)
    new_pad(ana, room.url, "Bridge")
    ana.button("Anotar la mano 1").wait_for()
    pad = ana.page.url.rpartition("/")[2]
    ana.open_table(room.url)
    (cookie,) = ana.context.cookies()
    old = {
        "name": "Ben",
        "sound": False,
        "rules": {"hearts": {"preset": "three", "options": {}}},
        "savedRules": [
            {"game": "hearts", "name": name, "preset": "short", "options": {}}
            for name in ("Viernes", "Domingo")
        ],
        "pads": [{"id": one, "game": "bridge", "names": []} for one in ("gone", pad)],
        "lessons": {FIRST: {"answers": [], "done": True}},
    }
    tablet.page.goto(f"{room.url}/healthz")
    tablet.page.evaluate("(old) => (localStorage.tapete = old)", json.dumps(old))

    # The room takes one change and no more, and then the page is closed.
    link = f"{room.url}/#carry={cookie['value']}"
    tablet.page.route("**/api/me?*", lambda route: route.abort())
    tablet.page.route("**/api/me?*", lose_the_answer, times=1)
    tablet.page.goto(link)
    tablet.sees(tablet.text("error-unreachable"))
    tablet.page.close()
    tablet = tablet.another_tab()
    tablet.page.goto(link)
    tablet.press("carry-switch.yes")
    expect(tablet.page.locator("main li")).to_have_count(1)
    has_sent_all(tablet)

    # A tab of the old release writes everything again.
    tablet.page.evaluate("(old) => (localStorage.tapete = old)", json.dumps(old))
    tablet.page.reload()
    open_you(tablet)
    kept = kept_by(tablet, room.url)
    assert (kept["person"]["name"], kept["saved_rules"], kept["lessons"]) == ("", [], {})
    tablet.press("play-as", name="Ben")
    is_called(tablet, "Ben")
    has_rules(tablet, "Viernes", "Domingo")
    tablet.sees("Para tres")
    tablet.go_to("tools")
    tablet.sees("Bridge Marta")
    assert kept_by(tablet, room.url)["lessons"][FIRST]["done"]


def test_signing_a_device_out_closes_its_table(room, person):
    laptop, phone = person(), person(PHONE)
    laptop.open_table(room.url)
    table = laptop.page.url
    phone.page.goto(private_link(laptop, room.url))
    phone.press("carry.yes")
    phone.page.locator("main li a").click()
    phone.wait_for_turn()

    laptop.press("close")
    laptop.page.locator("[data-device=other] button").click()
    assert laptop.accessibility_faults() == []
    laptop.press("sign-out.yes")
    phone.sees(phone.text("signed-out"))
    assert phone.cards() == []
    assert phone.accessibility_faults() == []
    expect(laptop.page.locator("[data-device]")).to_have_count(1)
    assert laptop.accessibility_faults() == []

    phone.page.reload()
    phone.press("signed-out.go-on")
    phone.sees(phone.text("have-a-code"))
    phone.page.goto(table)
    phone.sees(phone.text("watching"))


def test_hiding_a_game_changes_no_result_and_deleting_leaves_a_former_player(room, person):
    ana, ben = person(), person(PHONE)
    table = two_at_a_table(ana, ben, room.url, deals=1)
    ben.wait_for_turn()
    ben.page.goto(room.url)
    expect(ben.page.locator("main li")).to_contain_text(ben.text("your-turn"))
    assert ben.accessibility_faults() == []
    ben.page.goto(table)
    play_together([ana, ben], lambda: ana.phase == ben.phase == "over")
    totals = ana.totals()

    ben.page.goto(room.url)
    listed = ben.page.locator("main li a.row")
    for _ in range(2):
        expect(listed).to_contain_text("Con Ana")
        with ben.page.expect_response("**/hidden"):
            ben.button("Quitar de la lista: Corazones").dblclick()
        expect(listed).to_have_count(0)
        assert ben.accessibility_faults() == []
        with ben.page.expect_response("**/hidden"):
            ben.press("removed.undo")
    with ben.page.expect_response("**/hidden"):
        ben.press("removed.remove", name="Corazones")
    assert ben.page.request.get(f"{room.url}/api/tables").json() == []
    ana.page.goto(room.url)
    ana.sees("Con Ben")

    open_you(ben)
    assert ben.accessibility_faults() == []
    ben.press("delete-me")
    assert ben.accessibility_faults() == []
    ben.press("delete-me.yes")
    ben.saw(ben.text("delete-me.done"))
    is_called(ben, ben.text("you"))
    ana.page.reload()
    ana.sees("Con Exjugador")
    ana.page.goto(table)
    expect(ana.page.locator(".overlay")).to_contain_text("Exjugador")
    assert ana.totals() == totals
    # The names need no verdicts, and a coach at work would hold up the room's shutdown.
    ana.page.route("**/judge", lambda route: route.abort())
    ana.page.locator(".overlay a[href^=review]").click()
    expect(ana.page.locator(".seats")).to_contain_text("Exjugador")
