"""The claims that bridge bots make."""

from random import Random

import pytest

import tapete
from tapete.bots import ROSTERS
from tapete.bots.bridge.play import solver
from tapete.core.cards import PACK, without
from tests.games.bridge.test_rules import after
from tests.support.scripts import finish, pack_of, play_all

CLAIMER = tapete.bot("beginner", seed=0, claims=True)
needs_solver = pytest.mark.skipif(not solver.available(), reason="the solver is missing")


def cards_of(hand):
    return " ".join(r + s for s, ranks in zip("SHDC", hand.split("."), strict=True) for r in ranks)


def declaring(strain, north, south, seed=0):
    """North has won the lead of the queen of clubs with the ace. The other cards are random."""
    north, south = cards_of(north), cards_of(south)
    rest = list(without(PACK, f"{north} {south} QC 2C".split()))
    Random(seed).shuffle(rest)
    pack = pack_of(north, " ".join(["QC", *rest[:12]]), south)
    return play_all(after(f"7{strain} P P P", pack=pack, deals=1), "play", "QC 3C 2C AC")


def choice(match, bot=CLAIMER):
    return bot.choose(match.seen_by(match.waiting[0]))


SURE = [
    ("NT", "AKQ.AKQ.AKQ.AK54", "432.432.JT987.J3"),
    # The diamonds must be unblocked before dummy's entry is used.
    ("NT", "AKQ2.K32.AK.AK54", "543.A4.QJT987.73"),
    # Trumps are drawn, and then a heart is ruffed.
    ("S", "AKQJT.AK2.AKQ.AK", "98762.43.432.543"),
    # A crossruff with the top trumps.
    ("S", "AKQJT9.5432.A2.A", "87654..KQ543.543"),
]
UNSURE = [
    # A finesse, a suit that must break, no entry to the long suit, and a trump that is out.
    ("NT", "AKQ.AKQ.AQ2.AK54", "J32.J32.JT987.73"),
    ("NT", "AKQ.AKQ.432.AK54", "432.432.AKQ65.73"),
    ("NT", "AKQ2.AK2.AK.AK54", "543.43.QJT987.73"),
    ("S", "AK432.AKQ.AKQ.AK", "98765.43.432.543"),
]


@pytest.mark.parametrize("hands", SURE)
def test_declarer_claims_sure_tricks_and_takes_them_if_the_claim_is_rejected(hands):
    for seed in range(3):
        match = declaring(*hands, seed)
        assert choice(match) == "claim 13"
        match.play(0, "claim 13")
        match.play(1, "reject")
        while not match.over:
            seat, move = match.waiting[0], choice(match)
            assert move.startswith("play")
            match.play(seat, move)
        assert match.view(0)["sheet"]["results"][0]["tricks"] == 13


@pytest.mark.parametrize("hands", UNSURE)
def test_a_line_that_could_fail_is_played_out(hands):
    assert choice(declaring(*hands)).startswith("play")


def test_a_bot_claims_only_if_asked_to():
    assert choice(declaring(*SURE[0]), tapete.bot("beginner", seed=0)).startswith("play")


def test_a_true_claim_is_accepted_with_the_solver_or_without():
    match = declaring(*SURE[1])
    match.play(0, "claim 13")
    assert str(ROSTERS["bridge"].quick(match.seen_by(1), 0)) == "accept"
    assert finish(match, [CLAIMER] * 4).scores[0] > 0


@pytest.mark.parametrize(("strain", "verb"), [("NT", "claim"), ("S", "play"), ("C", "play")])
def test_a_defender_with_winners_claims_only_if_nobody_can_ruff(strain, verb):
    assert choice(after(f"1{strain} P P P")).split()[0] == verb


@needs_solver
def test_every_claim_holds_however_the_other_cards_lie():
    random, claims = Random(0), 0
    for seed in range(25):
        match = tapete.new("bridge", seed=seed, deals=1)
        play_all(match, "call", f"1{random.choice(['S', 'H', 'NT'])} P P P")
        while not match.over and not (move := choice(match)).startswith("claim"):
            match.play(match.waiting[0], move)
        if match.over:
            continue
        claims, seen = claims + 1, match.seen_by(match.waiting[0])
        view, left = seen.view, len(seen.view.hand)
        assert left >= 3
        for hands in tapete.sample(seen, 8, seed=seed):
            taken = solver.solve(hands, view.contract.trumps, (), view.turn, False)
            assert max(taken.values()) == left
    assert claims >= 3
