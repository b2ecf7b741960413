import pytest
from playwright.sync_api import expect

from tapete.games.spades import SPADES
from tests.browser.person import PHONE


@pytest.mark.parametrize("preset", SPADES.presets)
def test_a_deal(room, person, preset):
    ana = person(PHONE)
    ana.open_table(room.url, "spades", preset=preset)
    ana.sees("Juegas con Búho.")
    ana.page.locator("[data-bid='13']").click()
    ana.press("spades-bid")
    ana.sees("0 de 13")
    ana.play_deal()
    assert ana.totals()[0] < 0
    assert ana.accessibility_faults() == []


def test_the_sheet_shows_what_each_deal_scored(room, person):
    ana = person()
    ana.open_table(room.url, "spades")
    for deal in (1, 2):
        ana.page.locator("[data-bid='5']").click()
        ana.press("spades-bid")
        expect(ana.page.locator(".bids")).to_have_count(0)
        ana.play_deal()
        if deal == 1:
            ana.next_deal()
    cells = ana.page.locator(".overlay tbody tr:not(.part) td:last-child").all_inner_texts()
    assert sum(int(cell.replace("−", "-")) for cell in cells) == ana.totals()[1]
