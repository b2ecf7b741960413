"""A teacher prepares and prints boards, and a player practises a theme."""

from playwright.sync_api import expect

from tests.browser import bridge
from tests.browser.belongings import add_player, take_name
from tests.browser.person import HAND, PHONE

NOTE = '<b>Cuenta</b> {bazas}\n\n% el "50%"'


def test_a_teacher_deals_edits_saves_and_prints(room, person):
    ana = person(PHONE)
    page, notes = ana.page, ana.page.locator("textarea")
    assert page.goto(f"{room.url}/boards").status == 200
    ana.press("editor.deal")
    page.get_by_label("Tema").select_option(label="Stayman")
    page.locator("[name=boards]").fill("2")
    page.get_by_text("Puntos y distribución").click()
    page.locator("[data-seat='1'] [name=points]").fill("0 – 5")
    ana.press("dealing.go")
    ana.sees("Cuando da Este, «Stayman» exige una voz que Este no puede dar")
    page.get_by_label("Dador").select_option(label="Norte")
    assert ana.accessibility_faults() == []
    ana.press("dealing.go")
    notes.first.fill(NOTE)
    ana.press("editor.later", number=1)
    ana.press("editor.remove", number=2)
    ana.press("removed.undo")
    cards = page.locator(".diagram").last
    before = cards.text_content()
    ana.button("Otras cartas").last.click()
    expect(cards).not_to_have_text(before)
    ana.press("editor.old-cards")
    expect(cards).to_have_text(before)
    expect(notes.last).to_have_value(NOTE)

    ana.press("editor.type")
    for seat, suit in enumerate("SHD"):
        page.locator(f"dialog [data-seat='{seat}'] [name={suit}]").fill("akqj 10 98765432")
    expect(page.locator("dialog [role=status].problem")).to_have_count(0)
    page.locator("dialog [data-seat='1'] [name=S]").fill("Q")
    page.reload()
    ana.sees("Q♠︎ aparece dos veces: en Norte y en Este.")
    expect(ana.button("Apuntes")).to_be_disabled()
    ana.button("Editar").last.click()
    page.locator("dialog [data-seat='1'] [name=S]").fill("")
    ana.press("fixed-bidding.auction")
    bridge.make_call(ana, "7D")
    assert ana.accessibility_faults() == []
    ana.press("editor.done")

    with page.expect_download() as saved:
        ana.press("files.save", format="PBN")
    ana.press("editor-clear")
    ana.press("editor-clear.yes")
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(notes.nth(1)).to_have_value(NOTE)
    ana.sees("Voces fijadas: 7♦︎")

    ana.press("handout")
    assert page.locator("article .text").text_content() == NOTE
    page.get_by_role("switch", name="Subasta").click()
    expect(page.locator("article .calls").first).to_contain_text("1STPaso2♣︎")
    page.emulate_media(media="print")
    expect(page.locator(".controls")).to_be_hidden()

    pupil = ana.another_tab()
    take_name(pupil, room.url, "Ana")
    add_player(pupil, "Leo")
    expect(page.locator("article")).to_have_count(0)
    pupil.page.goto(f"{room.url}/boards")
    expect(pupil.button(pupil.text("editor.deal"))).to_be_visible()
    expect(pupil.page.locator("textarea")).to_have_count(0)


def test_a_player_practises_a_theme_and_takes_another_deal(room, person):
    ben = person(PHONE, locale="en-GB")
    ben.page.goto(f"{room.url}/learn")
    ben.page.get_by_role("link", name="Bridge by theme").click()
    ben.page.locator("[data-theme=stayman]").click()
    ben.wait_for_turn()
    expect(ben.page.locator("[data-made]")).to_have_text(["1NT", "Pass"])
    ben.press("hint")
    expect(ben.page.locator("[data-role=hint]")).to_contain_text("2♣")
    first, cards = ben.page.url, ben.cards()
    ben.page.goto(room.url)
    ben.page.locator(f"a[href$='{first.rpartition('/')[2]}']").click()
    ben.press("themes.another")
    expect(ben.page).not_to_have_url(first)
    expect(ben.page.locator(HAND)).to_have_count(13)
    assert ben.cards() != cards
