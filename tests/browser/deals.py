"""A deal of each game, for a `Clicker`."""

from tests.browser.bridge import ACCEPT, OPEN_CARDS
from tests.browser.clicker import control
from tests.browser.person import HAND

CARD, SCORE = control(f"{OPEN_CARDS} button", on_turn=True), control(".overlay h2")
CONFIRM = control(".confirm:enabled")


def hearts(ana):
    to_pass = control(f".page:has(.pass) {HAND} [aria-pressed=false]", on_turn=True)
    play_out(ana, control("button.pass:enabled"), to_pass)


def spades(ana):
    play_out(ana, CONFIRM, control("[data-bid='3']"))


def bridge(ana):
    """A bot may claim as soon as it has the lead."""
    accept = control(ACCEPT, on_turn=True)
    play_out(ana, CONFIRM, control("[data-call=P]:enabled"), accept, least=0)


def cuadrado(ana):
    ready, draw, discard, skip, stand = (
        ana.button(f"cuadrado-{move}") for move in ("ready", "draw", "discard", "skip", "stand")
    )
    ana.click_until(discard, ready, draw)
    ana.click_until(stand, discard, skip)
    ana.click_until(SCORE, control("dialog .primary"), stand)


def play_out(ana, *before_play, least=5):
    """The room plays the cards that no longer matter, so there may be fewer than thirteen."""
    *_, cards = ana.click_until(SCORE, *before_play, CARD)
    assert cards >= least
