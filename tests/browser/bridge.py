"""The bridge table's controls, for a `Person`."""

from playwright.sync_api import expect

OPEN_CARDS = ":is([data-role=hand], [data-role=face-up]):not([inert]):not(.dimmed):has(button)"
ACCEPT = ".answers .primary"


def pick(person, call):
    if call[0].isdigit():
        person.page.locator(f"[data-level='{call[0]}']").click()
    person.page.locator(f"[data-call='{call}']").click()


def make_call(person, call):
    pick(person, call)
    person.page.locator(".confirm").click()


def claim(person, total):
    person.press("bridge-claim")
    person.page.locator(f"[data-claim='{total}']").click()
    person.page.locator("dialog .primary").click()


def play_any(person):
    """From whichever of the player's two hands is on turn."""
    card = person.cards(OPEN_CARDS)[-1]
    sprite = person.page.locator(f"{OPEN_CARDS}[data-card='{card}']")
    for _ in range(2 if person.touch else 1):
        person.tap(sprite)
    expect(sprite).to_have_count(0)


def act(person):
    if person.page.locator(".confirm").count():
        make_call(person, "P")
    elif person.page.locator(ACCEPT).count():
        person.page.locator(ACCEPT).click()
        expect(person.page.locator(ACCEPT)).to_have_count(0)
    else:
        play_any(person)
