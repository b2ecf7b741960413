"""A reason in Spades, bridge or Cuadrado is to the point, whatever the search comes to."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tapete.bots import ROSTERS
from tapete.bots.strategy import WAIT, Estimate
from tapete.coach import reasons
from tapete.coach.advice import hint
from tapete.coach.phrases import LABELS, say
from tapete.core.moves import Move
from tests.coach.positions import legal_moves, positions
from tests.coach.test_reasons import TRUTHS, is_true

NAMES = [f"P{seat}" for seat in range(4)]
SHARES = ("makes", "set", "rivals-set", "nil-fails", "partner-nil-fails", "rival-nil-fails")
# By the verb advised, the reasons of Cuadrado that are about that decision.
ABOUT = {
    "snap": "snap|steal",
    "wait": "no-match|leave|guess",
    "draw": "too-soon|too-high|not-lowest|improve|last-turn",
    "stand": "stand|stand-low",
    "keep": "keep-.*|wait-for-match|beats-a-snap",
    "discard": "discard.*|power|no-cards",
    "peek": "peek",
    "swap": "swap-.*",
    "skip": "no-peek|no-swap",
    "give": "give-.*",
}
# The reasons that play for a trick.
TO_WIN = {f"why-{code}" for code in ("take", "make-sure", "cash", "ruff", "overruff", "third-high")}


def wild_search(seen, seed):
    """It may prefer any move, by a lot or a little, for any stake. It never snaps on a guess."""
    random = Random(f"{len(seen.facts)}/{seen.seat}/{seen.offers[0].choices}")
    moves = [move for move in legal_moves(seen) if move.verb != "snap"] or [WAIT]
    if moves[0].verb in ("call", "ready"):
        return []
    spread = random.choice([0, 0.1, 3]) * reasons.mistake_threshold(seen)
    found = []
    for move in random.sample(moves, min(8, len(moves))):
        stakes = {name: random.choice([0, 0, 0.1, 0.9]) for name in SHARES}
        stakes |= {"tricks": random.uniform(0, 5), "bags": random.uniform(0, 2)}
        if seen.game == "spades":
            stakes |= possible_nils(seen.view, stakes)
        found.append(Estimate(move, random.gauss(0, spread), 0.1, stakes, 100))
    best, *others = sorted(found, key=lambda estimate: -estimate.value)
    return [replace(best, error=0), *others]


def possible_nils(view, stakes):
    seats = {"nil-fails": [0], "partner-nil-fails": [2], "rival-nil-fails": [1, 3]}
    return {
        name: stakes[name] * any(view.on_nil((view.seat + n) % 4) for n in offsets)
        for name, offsets in seats.items()
    }


def hints(game, deals, monkeypatch):
    """Each hint that a wild search leads to, with the whole position."""
    roster = replace(ROSTERS[game], estimates=wild_search, compare=None, library=None)
    monkeypatch.setitem(ROSTERS, game, roster)
    for seed in range(deals):
        for snapshot, seen, _ in positions(game, None, seed):
            found = hint(seen)
            verb, _, rest = (found.move or "wait").partition(" ")
            truth = TRUTHS[game](snapshot, seen.seat, Move(verb, (rest,) if rest else ()))
            told = [one for one in found.reason.sentences if one.code.startswith("why-")]
            if getattr(truth, "is_plain", True):
                assert all(is_true(truth, one) for one in told), (found.reason, truth.deal)
            yield seen, found, truth, {one.code for one in told}


@pytest.mark.parametrize(("game", "deals"), [("bridge", 12), ("spades", 20), ("cuadrado", 4)])
def test_no_remark_is_made_both_for_a_move_and_for_its_alternative(game, deals):
    pairs = 0
    for seed in range(deals):
        for _, seen, _ in positions(game, None, seed):
            moves = [move for move in legal_moves(seen) if move.verb not in ("call", "bid", "snap")]
            if len(moves) < 2:
                continue
            teacher, (one, two) = reasons.TEACHERS[game](seen), Random(seed).sample(moves, 2)
            if teacher.all_alike([one, two]):
                continue
            there, back = (
                {said.code for rule in rules if (said := rule.against(other))}
                for rules, other in (
                    (teacher.rules(Estimate(one, 0, 0), None), two),
                    (teacher.rules(Estimate(two, 0, 0), None), one),
                )
            )
            assert not there & back - {"why-spades-set", "why-spades-ducked"}, (one, two, seen.view)
            pairs += bool(there or back)
    assert pairs > 80


def test_a_reason_of_cuadrado_is_about_the_decision_and_names_no_covered_card(monkeypatch):
    told = set()
    for seen, found, truth, codes in hints("cuadrado", 5, monkeypatch):
        verb = truth.move.verb
        for code in codes:
            assert re.fullmatch(f"why-cuadrado-({ABOUT[verb]})", code), (found.move, code)
            told.add(code.removeprefix("why-cuadrado-"))
        answers = {repr(one.reason): one.reason for one in found.why_not}.values()
        words = " ".join(say(phrase, "en", NAMES) for phrase in (found.reason, *answers))
        named = set(re.findall(r"\w+[♠♥♦♣]|★", words.replace("the joker", "★")))
        assert named <= {LABELS.get(seen.view.drawn), LABELS.get(seen.view.top)}
    assert told >= {"no-match", "too-soon", "last-turn", "stand", "keep-lower", "discard"}


def test_in_spades_a_trick_is_played_for_only_if_it_is_wanted(monkeypatch):
    met = Counter()
    for seen, found, truth, codes in hints("spades", 16, monkeypatch):
        if seen.view.phase == "play" and codes & TO_WIN:
            is_wanted = truth.deal.bids[truth.seat] and truth.needed(truth.seat) > 0
            assert not truth.on_nil(truth.seat)
            assert is_wanted or "why-spades-set" in codes, found.reason
            assert "stake-spades-bags" not in [one.code for one in found.reason.sentences]
            met[bool(is_wanted)] += 1
        met["nil"] += check_nil_is_the_stake(seen, found)
    assert min(met[True], met[False], met["nil"]) > 0


def check_nil_is_the_stake(seen, found):
    """A nil swings 200 points, so no smaller stake is stated over one that is plainly lost."""
    estimates = {str(one.move): one for one in wild_search(seen, 0)}
    best, checked = estimates[found.move], 0
    for one in found.why_not if seen.view.phase == "play" else ():
        other = estimates.get(one.move)
        if other and one.cost > 8 and other.stakes["nil-fails"] - best.stakes["nil-fails"] > 0.85:
            codes = " ".join(sentence.code for sentence in one.reason.sentences)
            assert "nil-fails" in codes or codes == "coach-same"
            checked += 1
    return checked


def test_in_bridge_a_contract_at_stake_is_never_told_as_mere_tricks(monkeypatch):
    told = Counter()
    for seen, found, truth, _ in hints("bridge", 6, monkeypatch):
        estimates = {str(one.move): one for one in wild_search(seen, 0)}
        for one in found.why_not:
            codes = [sentence.code for sentence in one.reason.sentences]
            if one.move in estimates and one.cost > 25 and codes != ["coach-same"]:
                gap = estimates[found.move].stakes["makes"] - estimates[one.move].stakes["makes"]
                if (gap if truth.declaring else -gap) > 0.5:
                    assert codes[-1] == f"stake-bridge-{'makes' if truth.declaring else 'beaten'}"
                    told[truth.declaring] += 1
    assert min(told[True], told[False]) > 2
