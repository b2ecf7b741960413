from playwright.sync_api import expect

from tests.browser import bridge
from tests.browser.person import PHONE

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
NOTE = "<b>Count</b> your winners"


def follow(person, message, **details):
    person.page.get_by_role("link", name=person.text(message, **details), exact=True).click()


def deal_stayman(teacher):
    teacher.press("editor.deal")
    teacher.page.get_by_label(teacher.text("dealing.theme")).select_option(label="Stayman")
    teacher.page.locator("input[name=boards]").fill("1")
    teacher.press("dealing.go")
    expect(teacher.page.locator("dialog")).to_have_count(0)


def concede(pupil):
    pupil.wait_for_turn()
    bridge.claim(pupil, 0)
    pupil.sees(NOTE)


def test_a_class_of_two_tables_goes_from_a_theme_to_its_homework(room, person):
    ana, eva, leo = person(TABLET), person(PHONE), person(PHONE, "en-GB")
    ana.page.goto(f"{room.url}/tools")
    follow(ana, "class.new")
    deal_stayman(ana)
    ana.page.locator("textarea").fill(NOTE)
    ana.press("editor.edit")
    ana.press("fixed-bidding.contract")
    ana.press("editor.done")
    ana.give_name("Ana")
    ana.page.wait_for_selector("[data-class=gathering]")
    link = ana.page.url
    for pupil, name in ((leo, "Leo"), (eva, "Eva")):
        pupil.page.goto(link)
        pupil.sees(pupil.text("class-sight", name="Ana"))
        pupil.give_name(name)
        pupil.sees(pupil.text("class-wait.start", name="Ana"))
    eva.page.locator("[data-place='6']").click()
    expect(ana.page.locator("[data-place='6']")).to_contain_text("Eva")
    ana.press("class-start")

    second = ana.page.locator("[data-table='1']")
    eva.wait_for_turn()
    eva.sees(eva.text("class-sight.short", name="Ana"))
    bridge.play_any(eva)
    expect(second.locator(".ranks > s")).to_have_count(3)
    expect(second.locator(".ranks > *")).to_have_count(52)
    eva.press("class-call")
    ana.sees(ana.text("class-call.from", tables="Mesa 2"))
    assert ana.accessibility_faults() == eva.accessibility_faults() == []
    second.get_by_role("button", name="Deshacer").click()
    expect(second.locator(".ranks > s")).to_have_count(1)
    ana.press("class-pause")
    leo.sees(leo.text("class-pause.by", name="Ana"))

    room.kill()
    room.start()
    leo.page.reload()
    leo.sees(leo.text("class-pause.by", name="Ana"))
    ana.press("class-call.answer")
    ana.press("class-write.all")
    ana.page.locator("input[name=message]").fill("<i>Plan</i> first")
    ana.page.keyboard.press("Enter")
    for pupil in (eva, leo):
        pupil.sees("Ana: <i>Plan</i> first")
        pupil.press("class-messages.read")
        assert not any("your winners" in frame for frame in pupil.received)
    ana.press("class-pause.end")
    expect(eva.page.get_by_text(eva.text("class-pause.by", name="Ana"))).to_have_count(0)
    for pupil in (eva, leo):
        concede(pupil)
    expect(ana.page.locator("[data-role=result]")).to_have_count(2)

    second.get_by_role("link", name="Mesa 2").click()
    ana.press("class-deal.again")
    ana.press("class-deal.yes", board=1)
    eva.page.wait_for_selector("[data-phase=playing]")
    follow(ana, "class-tables.all")
    follow(ana, "class-boards")
    deal_stayman(ana)
    ana.press("class-boards.save")
    leo.sees(leo.text("event-next", board=2))
    ana.press("class-close")
    ana.press("class-close.yes")
    eva.sees(eva.text("error-class-over"))

    follow(ana, "class-homework")
    ana.press("class-homework")
    follow(leo, "class-homework.go")
    leo.sees(leo.text("class-sight.homework", name="Ana"))
    leo.press("class-enter.homework")
    concede(leo)
    follow(leo, "event-next", board=2)
    leo.page.wait_for_selector(".bidding")
    expect(ana.page.locator("tbody tr")).to_contain_text(["Leo"])
    assert ana.accessibility_faults() == []
    ana.page.locator("[data-role=result]").click()
    ana.sees(ana.text("review"))
    assert "seat=2" in ana.page.url
    leo.page.goto(room.url)
    leo.sees(leo.text("class.by", name="Ana"))
