import re

from playwright.sync_api import expect

from tests.browser.person import HAND, PHONE, PLAYABLE
from tests.support.reviews import BLUNDER, blundered

# The first review on a machine may have to wait for the expert to be compiled.
JUDGING_MS = 180_000


def open_record(someone, text):
    file = {"name": "record.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    someone.page.locator("input[name=record]").set_input_files(file)


def faces(someone, seat):
    return someone.cards(f"[data-seat='{seat}'] .holder [data-card]")


def test_a_planted_blunder_tops_the_review_and_is_played_again(open_room, person):
    # However busy the machine, the blunder check is not late.
    room = open_room(deadline_scale=200)
    ana, record = person(PHONE), blundered().record()
    ana.page.goto(f"{room.url}/tools")
    open_record(ana, record.replace("play JC", "play QC"))
    ana.sees(
        ana.text(
            "error-damaged-record", line=4, cause=ana.text("error-card-not-held", card="Q♣\ufe0e")
        )
    )
    open_record(ana, record)
    ana.page.wait_for_selector("[data-whole=true]", timeout=JUDGING_MS)
    worst, chart = ana.page.locator("ol button").first, ana.page.get_by_role("slider")
    expect(worst).to_contain_text("Baza 2: Q♠")
    expect(worst).to_be_in_viewport(ratio=1)
    expect(ana.page.locator("[data-role=accuracy]")).to_contain_text(re.compile(r"\d\d/100"))
    worst.tap()
    expect(chart).to_have_attribute("aria-valuenow", str(BLUNDER))
    expect(ana.page.locator(".card.mistake")).to_have_attribute("data-card", "QS")
    assert ana.cards(".card.better") in (["2S"], ["3S"])
    expect(ana.page.locator(".reason")).to_be_in_viewport(ratio=1)
    assert ana.accessibility_faults() == []

    assert len(faces(ana, 1)) == 11
    ana.press("review.as-seen", who="other")
    assert (len(faces(ana, 0)), faces(ana, 1)) == (11, [])
    ana.press("review-step.next")
    ana.page.keyboard.press("ArrowLeft")
    ana.page.wait_for_url(f"**/1?seat=0&at={BLUNDER}")
    chart.tap(position={"x": 350, "y": 30})
    ana.sees(ana.text("review.end"))

    ben = person(locale="en-GB")
    ben.page.goto(ana.page.url.split("/1?")[0] + "/9")
    ben.sees(ben.text("error-deal-not-finished", deal=9, finished=1))
    ben.page.goto(ana.page.url.split("?")[0] + f"?seat=0&at={BLUNDER}")
    ben.sees("It cost about")
    ben.press("review.replay")
    ben.wait_for_turn()
    assert sorted(ben.cards(PLAYABLE)) == ["2S", "3S", "QS"]
    ben.press("menu")
    ben.page.get_by_role("switch", name=ben.text("blunder-check")).check()
    ben.press("close")
    ben.tap_card("QS")
    expect(ben.page.locator("[data-role=blunder]")).to_contain_text("are you sure?")
    assert ben.accessibility_faults() == []
    ben.press("blunder-check.confirm")
    expect(ben.page.locator(f"{HAND}[data-card=QS]")).to_have_count(0)
    expect(ben.page.locator("[data-role=blunder]")).to_have_count(0)


def test_a_deal_is_reviewed_from_its_sheet_and_counts_towards_progress(room, person):
    ana = person(PHONE)
    ana.page.goto(f"{room.url}/progress")
    ana.sees(ana.text("progress.empty"))
    ana.open_table(room.url, seats=10)
    ana.play_deal()
    table, totals = ana.page.url, ana.totals()
    own = ana.page.get_by_role("row").filter(has=ana.page.get_by_text(ana.text("you"), exact=True))
    points = own.locator(".total").inner_text()
    ana.page.route("**/judge", lambda request: request.abort())
    ana.page.get_by_role("link", name=ana.text("review.open")).tap()
    ana.sees(ana.text("error-unreachable"))
    expect(ana.page.locator(".seat")).to_have_count(10)
    ana.press("review-step.next")
    expect(ana.page.locator(".move")).to_be_in_viewport(ratio=1)
    while not ana.page.get_by_text(ana.text("review-note.cancelled")).count():
        assert ana.page.get_by_text(ana.text("review.end"), exact=True).count() == 0
        ana.press("review-step.next")
    expect(ana.page.locator(".card.cancelled")).to_have_count(2)
    ana.page.get_by_role("link", name=ana.text("review.table")).tap()
    expect(ana.button(ana.text("hearts.next-deal"))).to_be_visible()
    assert (ana.page.url, ana.totals()) == (table, totals)

    ana.page.unroute("**/judge")
    ana.page.goto(room.url)
    ana.sees(f"Tus puntos: {points}")
    ana.go_to("learn")
    ana.page.get_by_role("link", name=ana.text("progress")).tap()
    expect(ana.page.locator("dd")).to_have_text(["1", points])
    expect(ana.page.locator("dt").first).to_have_text("ronda jugada")
    ana.page.locator("section button.primary").tap()
    expect(ana.page.locator(".note")).to_contain_text("ronda repasada", timeout=JUDGING_MS)
    expect(ana.page.locator("[data-role=accuracy]")).to_contain_text("Cancelación · Jugadores: 10")
    ana.sees(ana.text("progress-accuracy.unmeasured"))
    assert ana.accessibility_faults() == []
