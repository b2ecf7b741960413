"""Cuadrado's controls, for a `Person`."""

from playwright.sync_api import expect

# A place that has just changed meaning ignores taps for this long.
GUARD_MS = 650


def slot(person, place):
    return person.page.locator(f"[data-role='slot-{place}']")


def shows(person, place, card):
    expect(slot(person, place)).to_have_attribute("data-card", card)


def face_up(person):
    return person.cards("[data-role^=slot][data-card]")


def snap(person, place):
    person.tap(slot(person, place))


def choose(person, place):
    person.page.locator(f"[data-choose='{place}']").click()


def draw(person, card):
    person.press("cuadrado-draw")
    expect(person.page.locator("[data-role=drawn]")).to_have_attribute("data-card", card)


def throw(person, card):
    draw(person, card)
    person.press("cuadrado-discard")
    on_top(person, card)


def on_top(person, card):
    expect(person.page.locator("[data-role=discard]")).to_have_attribute("data-card", card)
