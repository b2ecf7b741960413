"""Puzzles on a phone, and by keyboard."""

from playwright.sync_api import expect

from tapete.coach.puzzles.stock import stock
from tests.browser.lessons import make
from tests.browser.person import PHONE


def shows(person, puzzle):
    person.page.wait_for_url(f"**/puzzles/{puzzle.id}?*")
    person.sees(person.text("puzzle.task"))


def test_a_wrong_answer_is_explained_and_comes_back(person, room):
    ana = person(PHONE)
    first, second, *_ = (one for one in stock("hearts").values() if one.difficulty == "medium")
    ana.page.goto(f"{room.url}/learn")
    ana.page.get_by_role("link", name=ana.text("puzzles")).click()
    ana.press("puzzle-difficulty.medium")
    ana.press("puzzle-stock.start")
    shows(ana, first)
    played = first.position().view(first.seat).tricks_played
    expect(ana.page.locator("aside td")).to_have_count(4 * played)
    make(ana, first.tempting)
    expect(ana.page.locator("[data-right=false]")).to_be_visible()
    expect(ana.page.locator("[data-role=reason]")).not_to_be_empty()
    ana.sees(ana.text("puzzle-again", days=1))
    assert ana.accessibility_faults() == []
    ana.press("puzzle.next")
    shows(ana, second)
    ana.page.go_back()
    ana.sees(ana.text("puzzle-due.later", count=1, days=1))
    ana.sees(ana.text("puzzle-stock.solved", solved=0, count=0)[:-2])


def test_cuadrado_shows_the_cards_seen_and_is_solved_by_keyboard(person, room):
    ana = person(locale="en-GB")
    puzzle = next(one for one in stock("cuadrado").values() if one.right[0].startswith("keep"))
    ana.page.goto(f"{room.url}/puzzles/{puzzle.id}?game=cuadrado")
    shows(ana, puzzle)
    assert ana.page.locator("[data-role^=slot][data-card]").count() > 0
    assert ana.accessibility_faults() == []
    ana.page.keyboard.press("/")
    ana.page.locator("#typed-move").fill(f"keep {int(puzzle.right[0].split()[1]) + 1}")
    ana.page.keyboard.press("Enter")
    expect(ana.page.locator("[data-right=true]")).to_be_visible()
    ana.page.keyboard.press("Enter")
    ana.sees(ana.text("puzzle.task"))
    assert puzzle.id not in ana.page.url
