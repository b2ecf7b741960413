"""In Cuadrado the coach advises the lessons' move, unless the search is clearly against it."""

import pytest

import tapete
from tapete.bots.strategy import Estimate
from tapete.coach import reasons, weighing
from tapete.coach.phrases import say
from tapete.coach.reasons.rulebook import because
from tapete.games.cuadrado.rules import FULL_PACK
from tests.coach.positions import legal_moves
from tests.support.scripts import pack_of


def table(hand, stock, moves):
    """The first seat knows its last two cards. Its rival discards each card that it draws."""
    pack = pack_of(hand, "3C 3D 3H 3S", stock, pack=FULL_PACK)
    match = tapete.new("cuadrado", seats=2, first=0, decks=[pack])
    for move in f"ready, ready, {moves}".split(", "):
        match.play(match.waiting[0], move)
    return match.seen_by(0)


def told(seen, favourite, lead=1.0):
    """The advised move and its reason, where the search puts one move ahead of all the others."""
    moves = sorted(legal_moves(seen), key=lambda move: str(move) != favourite)
    estimates = [
        Estimate(move, lead * (move == moves[0]), 0.1) for move in moves if move.verb != "snap"
    ]
    estimates = reasons.advised(seen, estimates)
    reason = reasons.for_move(seen, estimates[0].move, estimates)
    assert say(reason, "es", "AB")
    return str(estimates[0].move), say(reason, "en", "AB")


ALL_KNOWN = "draw, keep 0, draw, discard, draw, keep 1, draw, discard, draw"
JACK = ("6C 6D TD 4S", "JD", "draw, discard")


@pytest.mark.parametrize(
    ("position", "favourite", "advised", "part"),
    [
        (JACK, "swap 0 1.2", "swap 2 1.2", "above the average"),
        (JACK, "swap 3 1.2", "swap 2 1.2", "above the average"),
        (("6C 6D 7H QH", "7S", "draw"), "keep 0", "discard", "matches another card of yours"),
        (("6C 6D 7H QH", "AC", "draw"), "keep 0", "keep 0", "Your highest card can wait"),
        (("6C 6D 5S 2S", "AC 8C AS 8D 2H", ALL_KNOWN), "discard", "keep 2", "than discarding it"),
    ],
)
def test_a_small_lead_does_not_outweigh_the_lessons(position, favourite, advised, part):
    move, words = told(table(*position), favourite)
    assert move == advised
    assert part in words
    assert "exception" not in words


def test_a_large_lead_is_an_exception_that_only_the_simulations_explain():
    move, words = told(table(*JACK), "swap 3 1.2", lead=3)
    assert move == "swap 3 1.2"
    assert "exception. No simple rule" in words


def test_the_lessons_move_is_weighed_if_the_search_left_it_out(monkeypatch):
    def weigh_again(seen, best, other):
        return Estimate(best, 5, 0), Estimate(other, 4.5, 0.1)

    monkeypatch.setattr(weighing, "weigh_again", weigh_again)
    seen = table(*JACK)
    first, _ = reasons.advised(seen, [Estimate(weighing.legal(seen, "swap 3 1.2"), 0, 0)])
    assert (str(first.move), first.value) == ("swap 2 1.2", -0.5)


def test_a_high_card_is_not_kept_just_to_be_known():
    assert told(table("6C 6D 5H JH", "TS", "draw"), "keep 0")[0] == "discard"
    assert "counts 7, against about 6" in told(table("6C 6D 5H 2H", "7S", "draw"), "keep 0")[1]


def test_the_joker_is_named_in_words():
    assert "Put the joker in" in told(table("6C 6D 5H JH", "JK", "draw"), "keep 3")[1]


def test_snapping_a_rivals_card_says_what_it_gains():
    phrase = because("cuadrado-discard-to-snap", card="4S", whose="rival")
    assert say(phrase, "en", "AB").endswith("snap, and give them your worst card in its place.")
    assert say(phrase, "es", "AB").endswith("con ella y darle a cambio tu peor carta.")
