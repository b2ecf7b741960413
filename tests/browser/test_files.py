"""A player brings a file, goes over it, and plays its boards."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tapete.bots.bridge.play import solver
from tapete.formats.pbn.writer import write_pbn
from tapete.formats.played import random_board
from tests.browser import bridge
from tests.browser.person import PHONE
from tests.support.boards import PBN, clean

# Ten points each, so all pass.
FLAT = "md|3SAKQJHT98D765C432,ST98HAKQJD432C765,S765H432DAKQJCT98,|sv|b|ah|Board 7|"
DUCKED = PBN.replace("S9 SK", "S9 S3")
COMMENTED = DUCKED.replace("CK", "CK {<b>Forzado</b>}")
REVOKED = PBN.replace("S4 S5", "H2 S5").replace('Board "1"', 'Board "2"')


def upload(someone, text, name="club.pbn"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    someone.page.locator("input[type=file]").set_input_files(file)


@pytest.mark.skipif(not solver.installed(), reason="DDS is not installed")
def test_an_upload_and_its_analysis(room, person):
    ana = person(PHONE)
    page = ana.page
    page.goto(f"{room.url}/tools")
    page.get_by_role("link", name="Abrir archivo").click()
    upload(ana, f"{COMMENTED}\n{REVOKED}")
    ana.sees("Tablilla 2, línea 45 (se omite): Hay un renuncio en la baza 2: Sur juega 2♥")
    ana.sees("Begoña")
    page.get_by_role("combobox").select_option(label="Centroeuropeo")
    ana.sees("Begońa")
    page.reload()
    ana.sees("Begońa")
    ana.button("Analizar todas las tablillas").click()
    ana.sees("El análisis está completo.")
    ana.saw("Analizando 1 de 1")
    assert ana.accessibility_faults() == []

    page.get_by_role("link", name="Par: N/S −100").click()
    expect(page.locator("[data-role=table] tbody tr").nth(2)).to_have_text(
        re.compile(r"4\s*5\s*7\s*8\s*4")
    )
    widths = page.locator(".choices button").evaluate_all("all => all.map(b => b.offsetWidth)")
    assert len(widths) == 13
    assert min(widths) >= 44
    expect(page.locator("[data-role=commentary] p")).to_have_text("<b>Forzado</b>")
    page.get_by_role("button", name="Después de K♣").click()
    expect(page.locator(".middle [data-card]")).to_have_count(2)
    page.locator("[data-slip='3S']").click()
    expect(page.get_by_role("status").first).to_contain_text("Este juega 3♠")
    assert ana.cards(".middle [data-card]") == ["9S"]
    assert ana.cards(".choices button:has(.best)") == ["KS", "QS", "TS"]
    assert ana.accessibility_faults() == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    # A better card starts a line of her own, which a reload keeps.
    page.locator(".choices [data-card=KS]").click()
    ana.sees("Juega Sur.")
    page.reload()
    ana.sees("Tu línea de juego")
    expect(page.locator(".middle [data-card]")).to_have_count(2)
    ana.button("Volver").click()
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert ana.cards(".middle [data-card]") == ["AS", "2S", "4S"]
    with page.expect_download() as saved:
        ana.button("Descargar como LIN").click()
    assert saved.value.suggested_filename == "club-1.lin"
    assert clean(saved.value.path().read_text("utf-8"))[0].play == clean(DUCKED)[0].play
    page.go_back()
    ana.sees("El análisis está completo.")

    # A file that is removed and put back has kept its analysis.
    page.get_by_role("link", name=ana.text("files.another")).click()
    ana.press("files.forget", name="club.pbn")
    expect(page.get_by_role("link", name="club.pbn")).to_have_count(0)
    ana.press("removed.undo")
    page.get_by_role("link", name="club.pbn").click()
    ana.sees("El análisis está completo.")


def test_a_link_is_played_against_bots_and_a_file_becomes_an_event(open_room, person):
    room, tom = open_room(limits={"upload_bytes": 1 << 20}), person(locale="en-GB")
    page = tom.page
    page.goto(f"{room.url}/files?from=../healthz")
    tom.sees(tom.text("error-no-such-file"))
    upload(tom, "")
    tom.sees("That file is empty.")
    upload(tom, "a shopping list")
    tom.sees("There is no bridge board here.")
    upload(tom, PBN * 4000)
    tom.sees("The file is over the limit of 1 MB.")

    page.get_by_label("Or paste").fill("https://example.org/handviewer.html?lin=" + quote(FLAT))
    page.keyboard.press("Enter")
    tom.button("Play it against bots").click()
    tom.button("West").last.click()
    tom.press("play-now")
    expect(page.locator("[data-role=hand]")).to_have_count(13)
    assert set(tom.cards("[data-role=hand]")) == set(clean(FLAT)[0].hands[3])
    bridge.make_call(tom, "P")
    page.wait_for_selector(".overlay")
    page.goto(f"{room.url}/files?from=tables/{page.url.split('/')[-1]}/files/boards.pbn")
    for text in ("Board 7", "North deals", "All vul.", "Passed out"):
        tom.sees(text)

    page.goto(f"{room.url}/files")
    upload(tom, write_pbn(random_board(number, 1) for number in range(1, 121)))
    tom.sees("Page 1 of 3")
    page.get_by_role("searchbox").fill("117")
    expect(page.get_by_role("listitem")).to_have_text([re.compile("117.*North deals")])
    tom.button("Use in an event").click()
    page.locator("input[name=boards]").fill("1")
    tom.press("level-beginner")
    tom.button("With bots").click()
    page.get_by_role("link", name=tom.text("event-next", board=1)).click()
    expect(page.locator("[data-role=hand]")).to_have_count(13)
    assert tuple(sorted(tom.cards("[data-role=hand]"))) in [
        tuple(sorted(hand)) for hand in random_board(1, 1).hands
    ]
