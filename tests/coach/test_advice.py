"""Hints, and `tapete.advise`."""

import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from pydantic import TypeAdapter

import tapete
from tapete import advise
from tapete.bots import ROSTERS
from tapete.bots.strategy import WORK, Estimate
from tapete.coach import reasons
from tapete.coach.advice import Hint, hint
from tapete.coach.phrases import say
from tapete.core.moves import Move
from tapete.games import GAMES
from tests.bots.test_hearts import POSITIONS, SPLIT, position
from tests.coach.positions import legal_moves, positions
from tests.support.scripts import pack_of, play_all
from tests.support.secrets import disguise, replay


@pytest.fixture(autouse=True)
def little_work():
    token = WORK.set(0.05)
    yield
    WORK.reset(token)


def valued(**values):
    return [Estimate(Move("play", (card[1:],)), value, 0.1) for card, value in values.items()]


def search(monkeypatch, **values):
    roster = replace(ROSTERS["hearts"], estimates=lambda *_: valued(**values), compare=None)
    monkeypatch.setitem(ROSTERS, "hearts", roster)


def codes(phrase):
    return [sentence.code for sentence in phrase.sentences]


@pytest.mark.parametrize(
    ("name", "code"),
    {
        "ducks the queen": "duck-queen",
        "drops the queen under the ace": "drop-under",
        "stops a moon": "stop-take",
        "leaves the bonus for the queen": "duck-queen",
        "takes the bonus": "bonus-take",
        "counts a suit": "lead-dead",
        "avoids a void": "void-queen",
        "ducks with the highest loser": "duck-high",
        "takes a clean trick with a dangerous card": "last-clean",
        "takes a clean spade trick with the ace": "shed-catcher",
        "keeps the ace from the queen": "under-queen",
        "flushes the queen": "flush",
        "discards the queen": "dump-queen",
        "discards a heart before they are broken": "dump-heart",
    }.items(),
)
def test_a_lesson_gets_the_reason_that_a_teacher_would_give(name, code):
    assert hint(POSITIONS[name][0], search=False).reason.code == f"why-hearts-{code}"


def test_among_moves_of_one_value_the_lesson_is_told_as_a_habit():
    seen, move = position("8D 3D 2S", "9D 5D", SPLIT), Move("play", ("8D",))
    said = reasons.for_move(seen, move, valued(_8D=0, _3D=0))
    assert codes(said) == ["coach-nearly", "why-hearts-duck-high"]


@pytest.mark.parametrize(("cost", "move"), [(0, "JD"), (0.19, "JD"), (0.6, "JD"), (2, "6D")])
def test_the_lessons_move_is_advised_unless_the_search_has_good_cause(monkeypatch, cost, move):
    seen = position("JD 6D 2D 2S", "KD", SPLIT)
    search(monkeypatch, _6D=0, _JD=-cost, _2D=-3)
    found = hint(seen)
    assert found.move == found.options[0].move == f"play {move}"
    assert found.reason.code.endswith("exception" if move == "6D" else "duck-high")


@pytest.mark.parametrize(("again", "move"), [(0.1, "play JD"), (2, "play 6D")])
def test_an_exception_must_stand_on_fresh_deals(monkeypatch, again, move):
    search(monkeypatch, _6D=0, _JD=-2)
    fresh = replace(ROSTERS["hearts"], compare=lambda *_: valued(_6D=0, _JD=-again))
    monkeypatch.setitem(ROSTERS, "hearts", fresh)
    assert hint(position("JD 6D 2S", "KD", SPLIT)).move == move


def test_a_review_names_the_queen_and_says_how_often_she_is_taken():
    seen = position("JC 4C 2D", "3C QS", "1: 2C AC KC QC")
    best, played = (
        Estimate(Move("play", (card,)), -13 * share, 0.1, {"queen": share}, 200)
        for card, share in [("4C", 0.12), ("JC", 0.68)]
    )
    said, habit = reasons.for_mistake(seen, best, played)
    words = say(said, "en", [])
    assert words.startswith("The queen of spades is in this trick")
    assert words.endswith("you take the queen 7 times in 10 with J♣, and once in 10 with 4♣.")
    assert habit == "habit-duck"
    # A handful of playouts gives no figure.
    said, _ = reasons.for_mistake(seen, replace(best, samples=9), played)
    assert codes(said) == ["why-hearts-low-queen"]


@pytest.mark.parametrize("game", GAMES)
def test_every_other_move_has_an_answer_to_why_not(game):
    for _, seen, _ in islice(positions(game, None, 2), 4, 40, 5):
        found = hint(seen, search=False)
        legal = {str(move) for move in legal_moves(seen) if move.verb != "ready"}
        assert {one.move for one in found.why_not} == legal - {found.move}
        for one in found.why_not:
            assert all(say(one.reason, language, "ABCD") for language in ("es", "en"))


def test_why_not_values_a_pass_that_the_expert_never_weighed():
    pack = pack_of("QS AS 2S AH KH 9H 2H 9D 8D 2D 9C 7C 3C", "", "", "", size=13)
    seen = tapete.new("hearts", decks=[pack]).seen_by(0)
    plain, asked = advise(seen, "en"), advise(seen, "en", why_not="pass 2s 2h 2d")
    assert asked.move == plain.move
    assert next(one.cost for one in asked.options if one.move == "pass 2S 2H 2D") > 1
    assert asked.reason.startswith("Pass the queen of spades")
    assert advise(seen, "en", why_not=plain.move) == plain
    kept = set(seen.view.hand) - set(plain.move.split())
    assert {one.card for one in hint(seen).why_not} == kept
    for move, code in [("play 2S", "still-passing"), ("fold", "bad-move"), (7, "bad-move")]:
        with pytest.raises(tapete.TapeteError) as caught:
            advise(seen, why_not=move)
        assert caught.value.code == code


def test_a_call_is_explained_though_the_only_other_that_was_weighed_is_as_good():
    seen = tapete.new("bridge", decks=[pack_of("AS KS 9S 8S 7S AH 4H 3H KD 3D 2D 3C 2C")]).seen_by(
        0
    )
    calls = [Estimate(Move("call", (call,)), value, 1) for call, value in [("1S", 0), ("P", -0.1)]]
    words = say(reasons.for_move(seen, calls[0].move, calls), "en", [])
    assert "Opening bid. It shows 12–23 points, and you have 15 (14 HCP" in words


def test_a_move_that_no_rule_explains_is_left_to_the_simulations():
    seen, move = position("8D 3D 2S", "9D 5D", SPLIT), Move("play", ("3D",))
    said = reasons.for_move(seen, move, valued(_3D=0, _8D=-1))
    assert codes(said) == ["coach-hearts-exception", "coach-simulations"]


def test_advice_is_a_sentence_with_cards_and_seats_in_the_readers_words(monkeypatch):
    seen = POSITIONS["avoids a void"][0]
    search(monkeypatch, _9D=1.5, _9C=-2)
    advice = advise(seen)
    assert advice.reason.startswith("Juega 9♦: Jugador 1 no tiene tréboles")
    assert "9♣" in advice.reason
    assert advise(seen, "en").reason.startswith("Play 9♦: Player 1 has no clubs")
    options = [(option.move, option.value, option.cost) for option in advice.options]
    assert (advice.move, options) == ("play 9D", [("play 9D", 1.5, 0), ("play 9C", -2, 3.5)])


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_the_same_whatever_the_unseen_cards(game):
    random, compared = Random(0), 0
    for snapshot, seen, _ in islice(positions(game, None, 5), 2, None, 7):
        if compared < 5 and (steps := disguise(snapshot, seen.seat, random)):
            advice = advise(seen)
            assert advice == advise(replay(snapshot, steps)[-1].seen_by(seen.seat))
            assert advice.move == advice.options[0].move
            costs = {option.move: option.cost for option in advice.options}
            assert costs[tapete.bot("expert", 0).choose(seen)] == 0
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_needs_no_search_and_crosses_the_wire(game):
    wire = TypeAdapter(Hint)
    for _, seen, _ in islice(positions(game, None, 1), 60):
        found = hint(seen, search=False)
        assert (
            found == wire.validate_json(wire.dump_json(found)) == pickle.loads(pickle.dumps(found))
        )
        assert found.options[0].value is None


def test_a_seat_that_may_act_can_be_told_not_to():
    match = play_all(tapete.new("bridge", seed=1), "call", "1NT P P P")
    advice = advise(match.seen_by(0), "en")
    assert advice.move is None
    assert "need not claim" in advice.reason


def test_bad_requests_are_refused_by_name():
    match = tapete.new("spades", seed=1)
    for seen, language, code, words in [
        (match.seen_by(1), "es", "nothing-to-decide", "no move"),
        (match.seen_by(None), "es", "nothing-to-decide", "no move"),
        (match.seen_by(0), "fr", "unknown-language", "fr"),
        (match.seen_by(0), None, "unknown-language", "None"),
        (match.view(0), "es", "coach-not-seen", "dict"),
    ]:
        with pytest.raises(tapete.TapeteError, match=words) as caught:
            advise(seen, language)
        assert caught.value.code == code


def test_without_numba_or_a_solver_it_still_advises_and_loads_neither():
    program = """
import sys, dataclasses, tapete
from tapete.bots import ROSTERS
from tapete.coach import advice, counting, judging
assert not {"numba", "numpy", "endplay"} & set(sys.modules)
sys.modules["numba"] = None
from tapete.bots.bridge.play import solver
solver._path = lambda: None
for game, moves in {"hearts": [], "bridge": ["call 1NT", *["call P"] * 3]}.items():
    match = tapete.new(game, seed=1)
    for move in moves:
        match.play(match.waiting[0], move)
    seen = match.seen_by(match.waiting[0])
    found = advice.advise(seen, "en")
    assert [option.value for option in found.options] == [None], found
    assert not judging.judge(seen, match.legal(seen.seat)[-1 if not moves else 0]).mistake
    match.play(seen.seat, found.move)
    print(found.reason)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert len(done.stdout.splitlines()) == 2
    assert "simulations" not in done.stdout
