"""What phones ask of the page: an app on the home screen, and an old browser."""

from playwright.sync_api import expect

from tests.browser.belongings import is_called, open_you, private_link, take_name
from tests.browser.person import HAND, PHONE

IPHONE_APP = """navigator.standalone = true;
window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true } });
  return locks.at(-1);
};"""


def take_in(someone, text):
    someone.page.get_by_label(someone.text("take-link.field")).fill(text)
    someone.press("take-link.yes")


def test_an_app_on_the_home_screen_takes_over_its_player_and_stays_awake(room, person):
    safari, app, tablet = person(PHONE), person(PHONE), person(PHONE, locale="en-GB")
    safari.page.goto(room.url)
    safari.tile("hearts").wait_for()
    expect(safari.button(safari.text("take-link"))).to_have_count(0)
    take_name(safari, room.url, "Ana")
    safari.open_table(room.url)
    expect(safari.page.locator(HAND)).to_have_count(13)
    hand = safari.cards()
    private_link(safari, room.url)
    code = safari.page.locator("dialog .code").inner_text()
    assert safari.accessibility_faults() == []

    app.page.add_init_script(IPHONE_APP)
    app.page.goto(room.url)
    app.sees(app.text("new-app"))
    assert app.accessibility_faults() == []
    app.press("take-link")
    take_in(app, code[:-1])
    app.sees(app.text("error-bad-private-link"))
    assert app.accessibility_faults() == []
    take_in(app, code)
    app.press("carry.yes")
    is_called(app, "Ana")
    expect(app.page.get_by_text(app.text("new-app"))).to_have_count(0)

    assert app.page.evaluate("locks") == []
    app.page.locator("main a[href^='t/']").click()
    expect(app.page.locator(HAND)).to_have_count(13)
    assert app.cards() == hand
    app.page.wait_for_function("() => locks.length == 1 && !locks[0].released")
    app.page.go_back()
    app.page.wait_for_function("() => locks.length == 1 && locks[0].released")

    link = private_link(safari, room.url)
    open_you(tablet, room.url)
    tablet.press("take-link")
    take_in(tablet, f"Here it is: {link} ")
    tablet.press("carry.yes")
    is_called(tablet, "Ana")


def test_an_old_browser_is_told_so_even_if_it_cannot_read_the_bundle(room, person):
    ana = person(PHONE)
    ana.page.add_init_script("CSS.supports = () => false")
    ana.page.goto(room.url)
    ana.button("Probar de todos modos").click()
    ana.tile("hearts").locator(".rules").click()

    ana.page.add_init_script("delete window.structuredClone")
    ana.page.route(
        "**/assets/*.js", lambda it: it.fulfill(body="?", content_type="text/javascript")
    )
    ana.page.reload()
    for sentence in ("Este navegador es demasiado antiguo", "Tapete needs at least Safari 15.5"):
        ana.sees(sentence)
    expect(ana.page.get_by_role("button")).to_have_count(0)
    assert "Unexpected token" in ana.faults.pop()
