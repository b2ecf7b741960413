import pytest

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
