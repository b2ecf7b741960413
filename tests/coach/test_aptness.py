"""A reason in Hearts is the one that a good player would give, whatever the search comes to."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tapete.bots import ROSTERS
from tapete.bots.strategy import WORK, Estimate
from tapete.coach.advice import hint
from tapete.coach.phrases import say
from tapete.core.moves import Move
from tapete.games import GAMES
from tests.coach.positions import legal_moves, positions
from tests.coach.truth import aptness
from tests.coach.truth.hearts import Hearts

TABLES = [*GAMES["hearts"].presets, *["classic"] * 50]
NAMES = [f"P{seat}" for seat in range(10)]
# A move that the lessons reject is called an exception, unless nothing is left to play for.
SETTLED = ("all-taken", "rest-yours", "no-more-tricks")
EXCUSES = ("coach-hearts-exception", *(f"why-hearts-{code}" for code in SETTLED))
# What each stake costs the seat, in the classic game.
LOSSES = {"queen": 13, "rival-moon": 26}


def wild_search(seen, seed):
    """It may prefer any move, by a lot or a little, for any stake. It never shoots the moon."""
    random, moves = Random(seen.offers[0].token + str(seen.view.hand)), legal_moves(seen)
    spread, found = random.choice([0.1, 1, 4]), []
    for move in random.sample(moves, min(40, len(moves))):
        stakes = {name: random.choice([0, 0, 0.1, 0.4, 0.9]) for name in LOSSES}
        stakes |= {"moon": 0, "bonus": 0, "defeat": 0, "points": random.uniform(0, 9)}
        found.append(Estimate(move, random.gauss(0, spread), 0.2, stakes, 200))
    best, *others = sorted(found, key=lambda estimate: -estimate.value)
    return [replace(best, error=0), *others]


def hints(presets):
    for seed, preset in enumerate(presets):
        for snapshot, seen, _ in positions("hearts", preset, seed):
            if len(seen.offers[0].choices) > 1:
                found = hint(seen)
                verb, *cards = found.move.split()
                yield seen, found, Hearts(snapshot, seen.seat, Move(verb, tuple(cards)))


def sentences(phrase):
    return {one.code.removeprefix("why-hearts-"): one.details for one in phrase.sentences}


def faults(truth, phrase):
    said = sentences(phrase)
    checks = (aptness.high_with_a_higher, aptness.as_true_of_the_advised, aptness.smaller_risk)
    return [(check.__name__, fault) for check in checks if (fault := check(truth, said))]


def check(found, truth, met):
    for phrase in (found.reason, *(one.reason for one in found.why_not)):
        assert not faults(truth, phrase), (phrase, truth.move, truth.deal)
        met.update(list(sentences(phrase)))
    if (taker := aptness.moon_taker(truth)) is not None:
        words = say(found.reason, "en", NAMES)
        assert "moon" in words
        assert NAMES[taker] in words
        met["moon warned of"] += 1
    met["hints"] += 1


def test_whatever_the_search_prefers_the_reason_is_apt(monkeypatch):
    roster = replace(ROSTERS["hearts"], estimates=wild_search, compare=None, library=None)
    monkeypatch.setitem(ROSTERS, "hearts", roster)
    met = Counter()
    for seen, found, truth in hints(TABLES):
        check(found, truth, met)
        if lesson := aptness.against_the_lessons(truth):
            assert found.reason.code in EXCUSES, (lesson, found.reason, truth.deal)
            met[lesson] += 1
        if truth.rules.scoring == "classic" and truth.rules.packs == 1:
            check_stakes(found, {str(one.move): one for one in wild_search(seen, 0)}, met)
    assert met["hints"] > 2000
    rare = [*aptness.SPENT, *aptness.REMARKS, "queen kept", "ducked low", "lower discard"]
    assert [code for code in rare if not met[code]] == []
    assert min(met["moon warned of"], met["largest stake"]) > 50


def check_stakes(found, estimates, met):
    """Of the risks that a clearly worse move clearly runs, the largest is the one stated."""
    best = estimates[found.move]
    for one in found.why_not:
        other = estimates.get(one.move)
        if other and one.cost > 1 and one.reason.code != "coach-same":
            more = {name: other.stakes[name] - best.stakes[name] for name in LOSSES}
            largest = max(LOSSES, key=lambda name: LOSSES[name] * more[name])
            if more[largest] > 0.2:
                assert f"stake-hearts-{largest}" in sentences(one.reason), one
                met["largest stake"] += 1


def test_the_experts_reasons_are_apt_and_can_be_said():
    met, token = Counter(), WORK.set(0.05)
    try:
        for _, found, truth in hints(["classic"] * 3 + ["omnibus"]):
            check(found, truth, met)
            assert say(found.reason, "es", NAMES)
    finally:
        WORK.reset(token)
    assert met["stake-hearts-queen"]


@pytest.mark.parametrize(
    ("check", "said"),
    [
        (aptness.high_with_a_higher, "spend-now"),
        (aptness.as_true_of_the_advised, "void-hearts"),
        (aptness.smaller_risk, "play-low"),
    ],
)
def test_a_reason_given_blindly_is_caught(check, said):
    truths = (
        Hearts(snapshot, seen.seat, move)
        for seed in range(20)
        for snapshot, seen, move in positions("hearts", "classic", seed)
        if move.verb == "play"
    )
    assert any(check(truth, {said: {"card": truth.move.args[0]}}) for truth in truths)
