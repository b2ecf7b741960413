"""A deal of each game with no pointer, reading only what a screen reader is given."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bridge import ACCEPT
from tests.browser.person import HAND, PLAYABLE


def tab_to(person, selector):
    for _ in range(60):
        person.page.keyboard.press("Tab")
        if person.page.evaluate("(s) => document.activeElement.matches(s)", selector):
            return person.page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {selector}")


def sit_down(person, url, game):
    person.page.goto(url)
    person.tile(game).wait_for()
    tab_to(person, f"[data-game={game}] .primary")
    person.page.wait_for_selector("[data-phase=playing]")


def turn_ends(person, press):
    """Does something on the keyboard, and waits until the table has taken it."""
    before = text_table(person).inner_text()
    press()
    expect(text_table(person)).not_to_have_text(before, use_inner_text=True)


def text_table(person):
    return person.page.get_by_role("region", name=person.text("text-table"))


def type_move(person, words):
    def type_it():
        person.page.keyboard.press("/")
        person.page.keyboard.insert_text(words)
        person.page.keyboard.press("Enter")
        person.page.keyboard.press("Escape")

    turn_ends(person, type_it)


def play_by_arrows(person):
    expect(person.page.locator("dialog")).to_have_count(0)
    person.page.wait_for_selector(".sprite:not(.dimmed, [inert]) > button", state="attached")
    person.page.keyboard.press("ArrowRight")
    turn_ends(person, lambda: person.page.keyboard.press("Enter"))


def spoken_names(person, selector):
    buttons = person.page.locator(f"{selector} button")
    return buttons.evaluate_all("all => all.map((button) => button.ariaLabel)")


def test_hearts_by_typing_in_spanish(room, person):
    ana = person()
    sit_down(ana, room.url, "hearts")
    ana.wait_for_turn()
    first, second, third = spoken_names(ana, HAND)[:3]
    ana.page.keyboard.press("/")
    ana.page.keyboard.type("el comodín\n")
    ana.saw("No entendí «el comodín»")
    assert ana.accessibility_faults() == []
    ana.page.keyboard.press("Escape")
    type_move(ana, f"{first}, {second.upper()} y {third}")
    ana.saw("Recibes ")
    while ana.wait_for_turn():
        card, name = ana.cards(PLAYABLE)[-1], spoken_names(ana, PLAYABLE)[-1]
        expect(text_table(ana)).to_contain_text(name)
        # In Spanish, C is hearts.
        type_move(ana, card[0].replace("T", "10") + "pcdt"["SHDC".index(card[1])])
        ana.saw(f"Juegas {name}.")
    tab_to(ana, ".overlay .primary")
    expect(ana.page.locator(".overlay")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "locale", "first", "later", "told"),
    [
        ("spades", "en-GB", "nil", "", "You: Nil."),
        ("bridge", "es-ES", "7ST", "paso", "Tú: 7 sin triunfo."),
    ],
)
def test_bids_by_typing_and_cards_by_arrows(room, person, game, locale, first, later, told):
    ana = person(locale=locale)
    sit_down(ana, room.url, game)
    ana.wait_for_turn()
    type_move(ana, first)
    ana.saw(told)
    ana.page.keyboard.press("t")
    expect(ana.page.locator("dialog")).to_contain_text(ana.text("typed.keys"))
    assert ana.accessibility_faults() == []
    ana.page.keyboard.press("Escape")
    while ana.wait_for_turn():
        if ana.page.locator(".confirm").count():
            type_move(ana, later)
        elif ana.page.locator(ACCEPT).count():
            type_move(ana, "aceptar")
            expect(ana.page.locator(ACCEPT)).to_have_count(0)
        else:
            play_by_arrows(ana)
    assert ana.accessibility_faults() == []


def test_cuadrado_by_typing(room, person):
    ana = person(locale="en-GB")
    sit_down(ana, room.url, "cuadrado")
    expect(text_table(ana)).to_contain_text(re.compile(r"Your card \d: \w+"))
    type_move(ana, "ready")
    expect(text_table(ana)).not_to_contain_text("Your card ")
    ana.wait_for_turn()
    type_move(ana, "draw")
    ana.saw("You have drawn: ")
    type_move(ana, "keep 1")
    ana.saw("You keep it")
    while ana.wait_for_turn():
        type_move(ana, "stand" if ana.button("Stand").count() else "draw")
        if ana.page.locator(".holding").count():
            type_move(ana, "keep 2")
    assert ana.accessibility_faults() == []


def draw_by_typing(person):
    expect(person.button("Draw")).to_be_enabled()
    type_move(person, "draw")
    person.button("Discard").wait_for()


def test_cuadrados_arrows_reach_the_drawn_cards_choices_and_no_snap(room, person):
    # No bot sits here, since one might end the deal before the second turn.
    ana, ben = person(locale="en-GB"), person(locale="en-GB")
    ana.open_table(room.url, "cuadrado", "with-friends", seats=2)
    ana.give_name("Ana")
    ben.sit_at(ana.page.url, "Ben")
    ana.press("start", bots=0)
    for one in (ana, ben):
        one.button("Got them").wait_for()
        type_move(one, "got them")
    for one in (ana, ben):
        draw_by_typing(one)
        type_move(one, "replace 3")
    draw_by_typing(ana)
    expect(ana.page.get_by_role("button", name="Snap:").first).to_be_attached()
    reached = set()
    for _ in range(8):
        ana.page.keyboard.press("ArrowRight")
        reached.add(ana.page.locator(":focus").evaluate("(one) => one.ariaLabel ?? one.innerText"))
    assert {"Replace: Your card 3", "Discard"} <= reached
    assert not [label for label in reached if label.startswith("Snap:")]
