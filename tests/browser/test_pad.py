from playwright.sync_api import expect

from tests.browser.belongings import new_pad
from tests.browser.person import PHONE


def enter(person, number, *choices):
    person.button(f"Anotar la mano {number}").click()
    for choice in choices:
        person.page.get_by_role("dialog").get_by_role("button", name=choice, exact=True).click()
    person.press("save")


def test_a_rubber_is_kept_corrected_and_shared(room, person):
    ana, ben = person(PHONE), person()
    new_pad(ana, room.url, "Bridge")
    enter(ana, 1, "2", "♥\ufe0e")
    enter(ana, 2, "4", "♠\ufe0e", "Doblado", "Este", "Bazas ganadas: uno menos")
    enter(ana, 3, "2", "♦\ufe0e", "N/S 100")
    enter(ana, 4, "3")
    ana.sees("Ganan Marta y")
    north_south = "[data-side='0']"
    expect(ana.page.locator(north_south)).to_have_text(str(60 + 100 + 40 + 100 + 100 + 700))
    assert ana.accessibility_faults() == []

    ben.page.goto(ana.page.url)
    ben.page.locator("[data-deal='1']").click()
    ben.button("Bazas ganadas: uno más").click()
    ben.press("save")
    expect(ana.page.locator(north_south)).to_have_text("1130")
    ana.page.goto(f"{room.url}/tools")
    ana.sees("Bridge Marta")


def test_a_second_phone_follows_the_pad_by_its_socket_through_a_restart(room, person):
    ana, ben = person(PHONE), person(PHONE)
    new_pad(ana, room.url, "Bridge")
    ana.button("Anotar la mano 1").wait_for()
    fetched = []
    ben.page.on("request", lambda request: fetched.append(request.url))
    ben.page.goto(ana.page.url)
    ben.button("Anotar la mano 1").wait_for()
    enter(ana, 1, "2", "♥\ufe0e")
    ben.button("Anotar la mano 2").wait_for()

    room.kill()
    ben.sees(ben.text("link-lost"))
    room.start()
    enter(ana, 2, "1", "♥\ufe0e")
    ben.button("Anotar la mano 3").wait_for()
    expect(ben.page.get_by_text(ben.text("link-lost"))).to_have_count(0)
    assert not [url for url in fetched if "/api/pads/" in url]

    ben.page.goto(f"{room.url}/tools")
    listed = ben.page.get_by_role("link", name="Bridge Marta")
    ben.press("removed.remove", name="Bridge Marta")
    expect(listed).to_have_count(0)
    ben.press("removed.undo")
    expect(listed).to_be_visible()
    ben.page.goto(f"{room.url}/pad/nowhere")
    ben.sees(ben.text("error-no-such-pad"))


def test_hearts_that_do_not_add_up_are_refused_and_kept_on_the_screen(room, person):
    ana, ben = person(PHONE), person()
    new_pad(ana, room.url, "Corazones")
    ana.button("Anotar la ronda 1").click()
    ana.page.locator("[name=points-0]").fill("20")
    ana.press("save")
    ana.sees("Puntos que faltan: 6")
    assert ana.accessibility_faults() == []
    ana.page.locator("[name=points-2]").fill("6")

    # Someone else writes first. Her figures stay, and become the next deal.
    ben.page.goto(ana.page.url)
    ben.button("Anotar la ronda 1").click()
    for seat in "13":
        ben.page.locator(f"[name=points-{seat}]").fill("13")
    ben.press("save")
    ben.button("Anotar la ronda 2").wait_for()
    ana.press("save")
    ana.press("pad-conflict.another", deal="ronda", number=2)
    expect(ana.page.locator("td.total")).to_have_text(["6", "13", "13", "20"])

    for deal in range(3, 6):
        ana.button(f"Anotar la ronda {deal}").click()
        ana.page.locator("[name=points-0]").fill("13")
        ana.page.locator(f"[name=points-{1 + deal % 2}]").fill("13")
        ana.press("save")
    ana.button("Anotar la ronda 6").wait_for()
    latest = ana.page.locator("td.latest").first
    expect(latest).to_be_in_viewport(ratio=1)
    assert latest.bounding_box()["x"] < ana.page.locator("td.total").first.bounding_box()["x"] - 30
