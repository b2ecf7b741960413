from playwright.sync_api import expect

from tests.browser.person import HAND, PHONE


def test_a_hint_the_counting_aid_and_a_take_back_on_a_phone(room, person):
    ana = person(PHONE)
    ana.open_table(room.url)
    ana.wait_for_turn()
    ana.press("hint")
    expect(ana.page.locator(".suggested")).to_have_count(3)
    expect(ana.page.locator("[data-role=hint] .reason")).not_to_be_empty()
    assert ana.accessibility_faults() == []
    passed = ana.cards(".suggested")
    ana.tap_card(next(card for card in ana.cards() if card not in passed))
    ana.sees("Elige 2 más")
    ana.press("hint.make")
    expect(ana.page.locator("[data-role=hint], .suggested")).to_have_count(0)
    expect(ana.page.locator(f"{HAND}.new")).to_have_count(3)
    assert not set(passed) & set(ana.cards())

    ana.press("menu")
    ana.page.get_by_role("switch", name=ana.text("pref-counting"), exact=True).click()
    ana.page.keyboard.press("Escape")
    ana.wait_for_turn()
    assert ana.cards(".lifted") == []
    hand, before = ana.cards(), ana.page.locator("[data-role=count]")
    expect(before).to_contain_text(ana.text("counting-aid.gone"))
    counted = before.inner_text()
    ana.play_card()
    expect(before).not_to_have_text(counted, use_inner_text=True)
    ana.press("menu")
    ana.press("take-back")
    ana.saw(ana.text("take-back.done"))
    expect(before).to_have_text(counted, use_inner_text=True)
    expect(ana.page.locator(HAND)).to_have_count(13)
    assert sorted(ana.cards()) == sorted(hand)


def test_asking_why_not_plays_nothing_by_touch_or_by_keyboard(room, person):
    ana = person(PHONE)
    ana.open_table(room.url)
    ana.wait_for_turn()
    hand = ana.cards()
    ana.press("hint")
    ana.press("hint.others")
    moves = ana.page.get_by_role("dialog").get_by_role("group").get_by_role("button")
    answer = ana.page.locator("[data-role=why-not]")
    expect(moves).to_have_count(10)
    moves.first.tap()
    expect(answer).to_contain_text(moves.first.inner_text())
    assert ana.accessibility_faults() == []
    moves.first.focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        ana.page.keyboard.press(key)
    expect(moves.nth(1)).to_have_attribute("aria-pressed", "true")
    expect(answer).to_contain_text(moves.nth(1).inner_text())
    ana.page.keyboard.press("Escape")
    expect(ana.button(ana.text("hint.others"))).to_be_focused()
    assert (ana.cards(), ana.cards(".lifted")) == (hand, [])


def test_friends_agree_to_a_take_back_and_see_that_hints_are_allowed(room, person):
    ana, beto = person(), person(PHONE, "en-GB")
    ana.open_table(room.url, how="with-friends")
    ana.give_name("Ana")
    beto.sit_at(ana.page.url, "Beto")
    ana.press("start", bots=2)
    beto.wait_for_turn()
    expect(beto.button(beto.text("hint"))).to_have_count(0)
    beto.pass_cards()
    beto.press("menu")
    beto.press("take-back")
    ana.sees(ana.text("take-back.asks", name="Beto"))
    ana.press("take-back.agree")
    expect(beto.page.locator(HAND)).to_have_count(13)
    ana.press("menu")
    ana.page.get_by_role("switch", name=ana.text("setting-hints")).click()
    beto.saw(beto.text("setting-hints.on"))
    expect(beto.button(beto.text("hint"))).to_be_visible()
