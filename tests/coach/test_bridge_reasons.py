"""In bridge's textbook positions, the coach says what a teacher would."""

import re

import pytest

import tapete
from tapete import locales
from tapete.bots.bridge import explain
from tapete.bots.bridge.play import solver, stakes
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.strategy import WORK, Estimate
from tapete.coach import reasons, weighing
from tapete.coach.advice import hint
from tapete.coach.phrases import say, seat_names
from tapete.core.moves import Move
from tests.coach.test_reasons import is_true
from tests.coach.truth.bridge import Bridge
from tests.support.scripts import pack_of, play_all

# From North, who deals.
HANDS = ["A54.AJ3.KQ2.8762", "62.KT98.J9876.54", "QJT98.Q2.A43.AK3", "K73.7654.T5.QJT9"]
BY_SOUTH, BY_NORTH = "P P 4S P P P", "4S P P P"
CLUBS = "QC 2C 4C AC / KC 9C 6C 5C / 3C TC 7C 6D / JC 8C"


def table(calls, cards="", dealt=HANDS):
    suits = (zip(hand.split("."), "SHDC", strict=True) for hand in dealt)
    hands = (" ".join(rank + suit for ranks, suit in hand for rank in ranks) for hand in suits)
    match = tapete.new("bridge", "duplicate", decks=[pack_of(*hands, size=13)])
    return play_all(play_all(match, "call", calls), "play", cards)


def on_turn(match):
    return match.seen_by(match.waiting[0])


def words(phrase, language="en"):
    return say(phrase, language, seat_names("bridge", 4, language))


@pytest.mark.parametrize(
    ("calls", "cards", "advised", "other", "code"),
    [
        ("", "", "1C", "P", "bridge-call"),
        ("1C", "", "P", "1D", "bridge-pass-weak"),
        ("P P 1S P", "", "3S", "2H", "bridge-lacks-length"),
        ("P 1H P 2H P 3H P", "", "P", "4H", "bridge-pass-minimum"),
        (BY_SOUTH, "", "QC", "4H", "sequence"),
        (BY_SOUTH, "", "TD", "4H", "bridge-doubleton"),
        (BY_SOUTH, "TD", "2D", "KD", "bridge-win-opposite"),
        (BY_SOUTH, "QC 2C 4C AC", "QS", "AD", "bridge-draw-trumps"),
        (BY_SOUTH, "QC 2C 4C AC", "QH", "2H", "bridge-run"),
        (BY_SOUTH, "QC 2C 4C AC / QH 4H", "3H", "AH", "bridge-let-run"),
        (BY_SOUTH, "QC 2C 4C AC / 2H 4H", "JH", "AH", "bridge-finesse"),
        (BY_SOUTH, "QC 2C 4C AC / QS", "KS", "3S", "bridge-cover"),
        (BY_NORTH, "5C AC 9C 2C / QS", "3S", "KS", "bridge-cover-later"),
        (BY_SOUTH, "4H 3H", "KH", "8H", "make-sure"),
        (BY_SOUTH, CLUBS, "6S", "2S", "ruff-high"),
        (BY_SOUTH, f"{CLUBS} 2S", "8S", "2H", "overruff"),
    ],
)
def test_a_textbook_position_gets_its_reason(calls, cards, advised, other, code):
    match = table(calls, cards)
    seen = on_turn(match)
    best, worse = (Move(seen.offers[0].verb, (choice,)) for choice in (advised, other))
    said, _ = reasons.for_mistake(seen, Estimate(best, 0, 0), Estimate(worse, -100, 100))
    told = [sentence for sentence in said.sentences if sentence.code.startswith("why-")]
    assert f"why-{code}" in [sentence.code for sentence in told], words(said)
    assert all(is_true(Bridge(match._snapshot, seen.seat, best), sentence) for sentence in told)


def test_a_call_says_what_partner_will_hear_with_its_suits_in_words():
    reason = hint(on_turn(table("P P")), search=False).reason
    assert words(reason).endswith("Your hand is balanced, as it should be.")
    reason = hint(on_turn(table("")), search=False).reason
    assert words(reason) == (
        "Opening bid. It shows 12–23 points, and you have 14. "
        "It promises 3 or more clubs, and you have 4."
    )
    assert not re.search("[♠♥♦♣]", words(reason, "es"))


def test_the_lesson_gives_the_points_that_the_table_shows_for_an_opening():
    for calls, step in {"1H": "points", "P P 1H": "raise"}.items():
        least = explain.auction(on_turn(table(calls)).view).made[-1].spans[0].least
        for language in locales.LANGUAGES:
            assert f" {least} " in locales.text(f"lesson-bridge-auction.{step}", language)


def test_a_signal_is_advised_and_explained_where_the_solver_sees_a_tie():
    seen = on_turn(table(BY_SOUTH, "QC 2C 4C AC / AD"))
    tied = [Estimate(Move("play", (card,)), -420, 0) for card in ("5D", "TD")]
    assert reasons.advised(seen, tied[::-1])[0] == tied[0]
    seen = on_turn(table(BY_SOUTH, "QC 2C 4C AC / AD 5D 2D"))
    tied = [Estimate(Move("play", (card,)), -420, 0) for card in ("JD", "9D", "8D", "7D", "6D")]
    advised = reasons.advised(seen, tied)
    assert str(advised[0].move) == "play 6D"
    assert "play low and keep J♦" in words(reasons.for_move(seen, advised[0].move, advised))


@pytest.mark.parametrize(
    ("cards", "advised", "other", "makes", "sentence"),
    [
        ("QC 2C 4C AC", "QS", "AD", (0.8, 0.5), "makes 8 times in 10 with Q♠, and 5 times in 10"),
        ("", "QC", "4H", (0.3, 1.0), "beat the contract 7 times in 10 with Q♣, and never with 4♥"),
        ("", "QC", "4H", (1.0, 1.0), "4♥ costs a trick about 4 times in 10"),
    ],
)
def test_the_stake_is_the_contract_or_else_the_tricks(cards, advised, other, makes, sentence):
    best = Estimate(Move("play", (advised,)), 0, 0, {"makes": makes[0], "tricks": 3.0}, 40)
    worse = Estimate(Move("play", (other,)), -90, 9, {"makes": makes[1], "tricks": 2.6}, 24)
    assert sentence in words(reasons.for_mistake(on_turn(table(BY_SOUTH, cards)), best, worse)[0])


def test_a_card_that_dropped_out_early_is_measured_in_the_deals_that_both_were_solved_in():
    # Declarer needs nine more. The first two deals are the unlucky ones, for either card.
    context = PlayContext(on_turn(table(BY_SOUTH, "QC 2C 4C AC")))
    best = [8, 9, 9, 9, 10, 9]
    assert stakes.outcome(context, best, best) == pytest.approx({"makes": 5 / 6, "tricks": 9})
    assert stakes.outcome(context, [8, 9], best) == pytest.approx({"makes": 5 / 6, "tricks": 9})
    assert stakes.outcome(context, [8, 8], best) == pytest.approx({"makes": 0, "tricks": 8.5})


@pytest.mark.skipif(not solver.available(), reason="needs DDS")
def test_the_solved_deals_give_each_card_its_stakes():
    # The defence has three tricks, so declarer must win this one.
    cards = "QC 2C 4C 3C / 4H 3H KH 2H / 5C AC 9C 6C / QS KS 4S 2S / TD 2D JD"
    token = WORK.set(0.1)
    try:
        found = weighing.weigh(on_turn(table(BY_SOUTH, cards)))
    finally:
        WORK.reset(token)
    makes = {estimate.move.args[0]: estimate.stakes["makes"] for estimate in found}
    assert makes["AD"] > 0.5
    assert makes["3D"] == makes["4D"] == 0


def call_explained(hand, calls, call, other):
    """For North, whose hand is the only one that matters."""
    seen = on_turn(table(calls, dealt=[hand, "...", "...", "..."]))
    best, worse = (Move("call", (choice,)) for choice in (call, other))
    said, _ = reasons.for_mistake(seen, Estimate(best, 0, 0), Estimate(worse, -100, 100))
    assert words(said, "es")
    return words(said)


WEAK, CLUBBY = "K94.Q43.T5.T9543", ".T53.Q85.AKQT852"


@pytest.mark.parametrize(
    ("hand", "calls", "call", "other", "part"),
    [
        (WEAK, "P 1D X 1H", "P", "2C", "the opponent’s call lets you off"),
        (WEAK, "P 1D X 1H P 2D X P", "3C", "P", "no points. Bid clubs, a suit that your partner"),
        (CLUBBY, "1C P 1S P 2C P 2NT P", "3C", "P", "It shows 12–14 points"),
        ("AT82.Q975.5.KQ87", "", "P", "1C", "about 12 points, and you have 11"),
    ],
)
def test_a_call_is_explained_in_the_light_of_the_earlier_ones(hand, calls, call, other, part):
    assert part in call_explained(hand, calls, call, other)


def test_a_partner_who_has_doubled_is_given_no_range():
    said = call_explained(WEAK, "P 1D X 1H P 2D X P 3C P 4C P", "P", "5C")
    assert "partner has" not in said


def test_a_safe_lead_names_every_honour_that_it_protects():
    seen = on_turn(table("P 4S P P P", dealt=["...", "...", "632.Q98.T854.AQ6", "..."]))
    best, worse = (Estimate(Move("play", (card,)), 0, 0) for card in ("4D", "8H"))
    assert "(Q♥, Q♣)" in words(reasons.for_mistake(seen, best, worse)[0])


@pytest.mark.parametrize(
    ("cost", "card", "opening"),
    [(2, "QS", "Draw trumps"), (90, "AD", "The usual play is to draw the defenders’ trumps")],
)
def test_declarer_draws_trumps_or_is_told_of_an_exception(cost, card, opening):
    seen = on_turn(table(BY_SOUTH, "QC 2C 4C AC"))
    values = {"AD": 0, "8S": -cost, "QS": -cost}
    found = reasons.advised(seen, [Estimate(Move("play", (c,)), v, 0) for c, v in values.items()])
    assert found[0].move.args[0][1] == card[1]
    assert opening in words(reasons.for_move(seen, found[0].move, found))


def advised_among(match, **values):
    """The move to advise and its reason, from each card's or call's value. The best is first."""
    seen = on_turn(match)
    verb = seen.offers[0].verb
    moves = [Estimate(Move(verb, (name.strip("_"),)), value, 0) for name, value in values.items()]
    found = reasons.advised(seen, moves)
    reason = reasons.for_move(seen, found[0].move, found)
    assert words(reason, "es")
    return found[0].move.args[0], words(reason)


def test_a_call_leaves_the_system_only_for_a_large_gain_and_then_claims_nothing():
    match = table("P P 1S P", dealt=["432.8642.762.T86", "...", "...", "..."])
    assert advised_among(match, _2S=0, P=-50)[0] == "P"
    assert advised_among(match, _2S=0, P=-90) == (
        "2S",
        "The system’s call is a pass, but this hand is an exception. "
        "In the simulations, a pass scores about 90 points less.",
    )


def test_a_count_for_no_trumps_says_that_it_is_of_high_cards_alone():
    said = call_explained("K94.Q43.KQT54.J9", "P P 1NT P", "3NT", "P")
    assert "and you have 11 HCP" in said


# North declares, with South as dummy.
SPLIT_HONOURS = ["KQT742.AK94.5.Q4", "J9.T7.KQJT.JT987", "A8.J852.9874.A62", "653.Q63.A632.K53"]


@pytest.mark.parametrize(("cost", "card", "part"), [(5, "2C", "Second hand"), (90, "AC", "except")])
def test_declarer_plays_low_second_in_hand_if_the_fourth_can_force(cost, card, part):
    match = table("2H P P P", "JC", SPLIT_HONOURS)
    advised, said = advised_among(match, AC=0, _6C=-cost, _2C=-cost)
    assert advised == card
    assert part in said
    assert "Go for the trick" not in said


def test_declarer_is_told_which_hand_will_ruff():
    match = table("2H P P P", "JC AC 3C 4C / 2H 3H AH 7H", SPLIT_HONOURS)
    assert "your own hand has only one card" in advised_among(match, _5D=0, _4H=-90, KH=-90)[1]


MISFIT = [".AQ864.KQ76.T864", "KJT9.K73.JT5.AK7", "AQ764.J5.A9432.2", "8532.T92.8.QJ953"]


def test_declarers_counts_use_both_hands():
    match = table("3NT P P P", "AC 2C 3C 4C / KC", MISFIT)
    assert "J♥" not in advised_among(match, _4S=0, _5H=-90)[1]
    match = table("3NT P P P", "5D 2D 8D KD", MISFIT)
    assert "drive out" not in advised_among(match, _8H=0, _4C=-90)[1]
