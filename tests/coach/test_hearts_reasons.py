"""Positions of Hearts in which a true remark would still mislead."""

import pytest

import tapete
from tapete.bots.strategy import Estimate
from tapete.coach import reasons
from tapete.coach.phrases import say
from tapete.core.moves import Move
from tests.bots.test_hearts import QUIET, SPLIT, position
from tests.support.scripts import pack_of

STAKES = dict.fromkeys(("queen", "moon", "rival-moon", "bonus", "defeat", "points"), 0.0)
# Seat 0 has run the spades, and has the three hearts that were thrown on them.
RUNNING = "3: 9S JS 8S KS / 2: TS 5S AS 5C / 0: 7S 7H 3S 4S / 0: 6S 6H 4H 9C"


def estimate(line, value=0.0, **stakes):
    verb, *cards = line.split()
    named = {name.replace("_", "-"): share for name, share in stakes.items()}
    return Estimate(Move(verb, tuple(cards)), value, 0.1, STAKES | named, 200)


def hinted(seen, best, *others):
    """The reason for the first move, in English. It can be said in Spanish too."""
    said, names = reasons.for_move(seen, best.move, [best, *others]), ["P0", "P1", "P2", "P3"]
    assert say(said, "es", names)
    return say(said, "en", names)


def compared(seen, line, other, **stakes):
    said, _ = reasons.for_mistake(seen, estimate(line, **stakes), estimate(other, -1))
    return say(said, "en", ["P0", "P1", "P2", "P3"])


def dealt(hand):
    return tapete.new("hearts", decks=[pack_of(hand, "", "", "", size=13)]).seen_by(0)


@pytest.mark.parametrize(("clubs", "is_told"), [("KC 5C", False), ("KC 2C", True)])
def test_a_suit_is_harder_to_duck_in_only_if_its_lowest_card_is_higher(clubs, is_told):
    seen = position(f"AD 5D {clubs}", "6S AS TS", "1: AC JC 3C 6C / 1: 7C 9C 8S 9S")
    assert ("harder to duck" in compared(seen, "play AD", "play KC")) == is_told


@pytest.mark.parametrize(("diamonds", "is_told"), [("AD KD", False), ("3D 2D", True)])
def test_a_card_is_not_passed_for_a_fault_that_a_kept_one_has(diamonds, is_told):
    seen = dealt(f"JS 9S 6S 5S 4S 2S JH 8H {diamonds} AC 9C 3C")
    assert ("only one low card" in compared(seen, "pass JH 8H AC", "pass JH 8H 9C")) == is_told


def test_three_low_spades_guard_the_ace_whether_it_is_kept_or_passed():
    seen = dealt("AS TS 8S 2S QH 9H 7H 5H 5D KC QC 8C 7C")
    kept, passed = "pass KC QC 8C", "pass AS KC QC"
    assert "can stay: you have 3 spades" in compared(seen, kept, passed)
    assert "3 lower spades guard it, but" in compared(seen, passed, kept)


def test_a_pass_for_the_moon_is_explained_as_one():
    seen = dealt("QS JS 7S 6S 2S AH QH JH TH 6D 6C 5C 2C")
    words = compared(seen, "pass 6D 6C 5C", "pass QS 6D 6C", moon=0.12)
    assert words.startswith("This hand can try for the moon")
    # The same holds where the other pass shoots as often.
    passes = estimate("pass 6D 6C 5C", moon=0.2), estimate("pass QS 6D 6C", -1, moon=0.2)
    assert reasons.for_mistake(seen, *passes)[0].code == "why-hearts-moon-pass"


@pytest.mark.parametrize(("card", "words"), [("AS", "to win this one"), ("JS", "may be beaten")])
def test_only_a_sure_winner_is_said_to_win(card, words):
    seen = position("AS QS JS 2S AH", "9S")
    assert words in compared(seen, f"play {card}", "play 2S", moon=0.4)


@pytest.mark.parametrize(("moon", "words"), [(0.2, "is worth a try"), (0.02, "is a long shot")])
def test_a_seat_with_every_point_is_told_whether_to_go_on(moon, words):
    seen = position("QS 2S AH QH JH TH", "", RUNNING)
    said = hinted(seen, estimate("play AH", moon=moon), estimate("play QS", -4, moon=moon))
    assert words in said
    assert ("cost you" in said) == (moon < 0.1)


def test_a_fair_chance_of_a_moon_is_mentioned_before_any_point_is_taken():
    moves = estimate("play KS", moon=0.2), estimate("play 2S", -1, moon=0.2)
    assert "within reach" in hinted(position("KS 2S AD", "9S TS 8S"), *moves)


def test_a_moon_from_a_long_suit_is_explained_by_that_suit():
    seen = position("QS JS 7S 6S 2S 9D JC 9C 4C", "", "1: 2C QC 3C KC / 1: 9S TS 8S KS")
    words = compared(seen, "play 4C", "play 2S", moon=0.4)
    assert "you have 5 spades and the others have 4 between them" in words


def test_a_rivals_likely_moon_is_mentioned_from_the_first_point():
    seen = position("5H 2S 4S", "AD", "1: 2C 3C 4C 5C / 1: 6C 7H AC 9C")
    assert "moon" not in compared(seen, "play 5H", "play 2S", rival_moon=0.05)
    assert "Watch P3" in compared(seen, "play 5H", "play 2S", rival_moon=0.3)


def test_on_lead_the_suit_that_may_draw_the_queen_is_the_one_named():
    earlier = "3: 2C JC QD 3C / 0: 3S AS 9S 4C / 1: 6D 5D 6H KD"
    seen = position("JH 4H TD 7D 9C 8C", "", earlier)
    others = (estimate(f"play {card}", -1) for card in ("7D", "8C"))
    assert "P1 has no clubs, and may drop the queen" in hinted(seen, estimate("play 4H"), *others)
    assert "There is a risk: P1 has no clubs" in compared(seen, "play 8C", "play JH")


def test_the_last_spade_out_is_forced():
    earlier = "0: 6S 8S TS AS / 0: 5S 4C 3S 8D / 0: 4S 5C 7S 7D"
    seen = position("KS JS 9S 2S 9C 2C", "", earlier)
    assert compared(seen, "play JS", "play 2C").startswith("The queen is the only spade still out")


def test_saving_a_low_card_owns_up_to_the_trick_that_it_takes():
    words = compared(position("QH 3H 5D", "4H 6H 5H"), "play QH", "play 3H")
    assert "although it wins this trick and any points in it" in words


def test_a_void_is_made_for_a_card_that_is_named():
    words = compared(position("KS 4D 9H 8H", "", QUIET), "play 4D", "play 8H")
    assert "you can throw K♠" in words


def test_a_card_that_cannot_win_is_not_thrown_for_fear_of_winning():
    earlier = f"{SPLIT} / 3: AD KD QD JD / 3: TD 9D 8D 7D / 3: 6D 5D 4D 3D"
    assert "gives a point" in compared(position("2H 2D", "3S", earlier), "play 2H", "play 2D")


@pytest.mark.parametrize(("earlier", "is_told"), [(QUIET, True), ("1: 8D JD 7C TD", False)])
def test_a_lower_card_is_kept_only_if_it_beats_fewer(earlier, is_told):
    seen = position("AD KD QD 9D 6D 8H", "7D 5D KS", earlier)
    assert ("keep the lower" in compared(seen, "play AD", "play 6D")) == is_told


@pytest.mark.parametrize(("diamonds", "is_told"), [("7D 4D", True), ("7D 2D", False)])
def test_a_suit_with_a_sure_loser_is_not_one_to_empty(diamonds, is_told):
    seen = position(f"{diamonds} KS JH 6H 5H 4H 3H", "9C", "1: AC JC 3C 6C")
    assert ("once that suit is gone" in compared(seen, "play 7D", "play 5H")) == is_told


@pytest.mark.parametrize(("card", "is_told"), [("JH", True), ("6H", False)])
def test_only_the_best_try_for_a_trick_is_said_to_stop_a_moon(card, is_told):
    seen = position("JH 6H 3H 9S", "5H 2H", "2: AC 6C TC KH / 2: 7C 3C 5C QH")
    assert ("cheaper than a moon" in compared(seen, f"play {card}", "play 3H")) == is_told


@pytest.mark.parametrize(("trick", "card"), [("", "8C"), ("AH", "8C")])
def test_saving_a_low_card_is_no_reason_for_a_lead_or_a_discard(trick, card):
    seen = position("8C 7C 6C 2D", trick, "1: AS KS QS JS")
    assert "2♦ for losing" not in compared(seen, f"play {card}", "play 2D")


def test_against_a_moon_a_dead_suit_goes_before_a_card_that_may_win():
    earlier = "3: AS KS QS JS / 3: TS 9S 8S 7S / 3: AH 2H 3H 4H / 3: KH 5H 4S 3S"
    seen = position("6S 5S 2S KD TD", "QH", earlier)
    level = [estimate(f"play {card}") for card in ("KD", "TD", "6S", "5S", "2S")]
    assert str(reasons.advised(seen, level)[0].move).endswith("S")
    assert "could still win" not in compared(seen, "play KD", "play 6S")


def test_with_the_queen_in_hand_a_spade_is_not_the_usual_lead():
    seen = position("QS 6S 2S QC 8C", "", "1: 2C 3C 4D 5C / 1: 6C 7C 8D 9C")
    assert "usual play is 2♠" not in hinted(seen, estimate("play QC"), estimate("play 2S", -3))


@pytest.mark.parametrize(("hand", "is_told"), [("9D 2D", True), ("9D 5D 2D", False)])
def test_a_low_card_is_saved_by_winning_only_if_no_other_card_ducks(hand, is_told):
    assert ("saves 2♦" in compared(position(hand, "8D 7D 3H"), "play 9D", "play 2D")) == is_told
