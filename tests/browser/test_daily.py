from playwright.sync_api import expect

from tests.browser.person import HAND, PHONE


def test_a_daily_deal_is_played_once_and_sent_to_a_friend(room, person):
    ana, ben = person(PHONE), person(locale="en-US")
    page = ana.page
    # The searches take many seconds, and tests/room/daily/ has them.
    page.route("**/expert", lambda route: route.fulfill(json={"score": None, "done": True}))
    page.route("**/judge", lambda route: route.abort())
    page.goto(room.url)
    page.get_by_role("link", name="Ronda del día").click()
    ana.sees(ana.text("daily-page.trust"))
    ana.tile("hearts").get_by_role("button").dblclick()
    expect(page.locator(HAND)).to_have_count(13)
    expect(ana.button(ana.text("hint"))).to_have_count(0)
    hand, table = ana.cards(), page.url
    ana.play_deal()
    ana.press("daily-deal.result")
    ana.sees("Racha de 1 día")
    ana.sees(ana.text("error-unreachable"))
    assert page.locator("textarea").input_value().startswith("Tapete · Corazones · ")
    assert ana.accessibility_faults() == []

    ana.press("challenge.send")
    ana.give_name("Ana")
    expect(page.locator("input[name=name]")).to_have_count(0)
    ana.press("open-lan")
    link = page.get_by_label(ana.text("link"), exact=True).input_value()
    ben.page.goto(table)
    ben.sees(ben.text("error-play-it-first"))
    ben.page.goto(link)
    ben.sees("Ana challenges you")
    ben.press("challenge-page.accept")
    expect(ben.page.locator(HAND)).to_have_count(13)
    assert ben.cards() == hand
