"""The three levels' calls, and the expert's sampler and trick estimator."""

from contextvars import copy_context
from random import Random

import numpy as np
import pytest

from tapete.bots.bridge import calls, explain
from tapete.bots.bridge.bidding.hand import Hand
from tapete.bots.bridge.bidding.simulation import deals, tricks
from tapete.bots.bridge.bidding.simulation.batch import LENGTH_STEP, Batch, coded
from tapete.bots.strategy import DEADLINE, WORK
from tapete.core.cards import PACK
from tapete.games.bridge import auction
from tests.support.bidding import bid_out, cards_in, drops_a_force, explanation_of, is_true, view_of
from tests.support.process import ROOT

SOLVED = ROOT.parent / "shared/bridge-data/dds_list1000.txt"


@pytest.fixture
def little_work():
    token = WORK.set(0.1)
    yield
    WORK.reset(token)


@pytest.mark.parametrize(
    ("level", "count"), [(calls.beginner, 300), (calls.club, 300), (calls.expert, 30)]
)
def test_every_call_is_what_its_explanation_says(level, count, little_work):
    changed = 0
    for seed in range(count):
        for view, call in bid_out(level, seed):
            assert is_true(explanation_of(view, call), view.hand), (view.hand, view.calls, call)
            assert not drops_a_force(view, call), view.calls
            changed += call != calls.club(view, Random(0))
    assert (changed > 5) == (level is not calls.club)


def test_an_explanation_can_be_false():
    view = view_of("AQ4.KJ3.K972.985")
    assert not is_true(explanation_of(view, "1NT"), view.hand)


def test_the_expert_copes_with_random_auctions(little_work):
    for seed in range(12):
        for view, call in bid_out(calls.expert, seed, off_system=0.7):
            assert call in auction.legal_calls(view.calls)


def test_sampled_deals_are_whole_packs_even_when_the_auction_is_impossible():
    # Everyone shows a strong hand, and two of them long spades, which this hand holds.
    view = view_of("AKQJT9876.AK.A.A", "2C X 2S 3S 4S 6S X XX")
    history = [explain.reading(view_of("...", " ".join(view.calls[:at]))) for at in range(9)]
    sampled = deals.sample(view.hand, history, 50, np.random.default_rng(0))
    lengths, honours = np.divmod(sampled, LENGTH_STEP)
    assert (lengths.sum(axis=0) == 13).all()
    assert (lengths.sum(axis=1) == 13).all()
    assert (np.bitwise_or.reduce(honours) == 31).all()
    assert (honours.sum(axis=0) == 31).all()
    assert (np.bitwise_count(honours) <= lengths).all()


@pytest.mark.parametrize("before", ["", "1S", "1N P", "1D 1S X P", "1H P 1S P 2C P", "3S P P"])
def test_a_batch_of_hands_calls_as_each_would_alone(before):
    hands = [Random(seed).sample(PACK, 13) for seed in range(300)]
    options, batch = (
        explain.reading(view_of("...", before)),
        Batch(np.array(list(map(coded, hands))).T),
    )
    together = {
        at: meaning.call
        for meaning, among in options.choices(batch, batch.everyone)
        for at in np.flatnonzero(batch.flags(among))
    }
    assert together == {at: options.choose(Hand(hand)) for at, hand in enumerate(hands)}


@pytest.mark.parametrize(
    ("cards", "before", "by_rule", "judged"),
    [
        ("4.T74.AJT2.T9532", "P 2S 3C 4S", "P", "5C"),
        ("AQJ642.A.854.AT2", "1S P 2S P", "3S", "4S"),
    ],
)
def test_the_expert_judges_what_points_miss(cards, before, by_rule, judged):
    view = view_of(cards, before)
    assert (calls.club(view, Random(0)), calls.expert(view, Random(0))) == (by_rule, judged)
    best, *others = calls.estimates(view, Random(0))
    assert (str(best.move), best.error) == (f"call {judged}", 0)
    assert all(other.value < best.value and other.error > 0 for other in others)

    wild, usual = calls.compare(view, ["7NT", by_rule], Random(0))
    assert usual.value > wild.value + 2 * usual.error

    def hurried():
        DEADLINE.set(0)
        return calls.expert(view, Random(0))

    assert copy_context().run(hurried) == by_rule


@pytest.mark.skipif(not SOLVED.exists(), reason="DDS's solved deals are not here")
def test_the_estimator_is_close_on_deals_that_it_was_not_fitted_to():
    lines = SOLVED.read_text().splitlines()
    texts = [line.split('"')[1] for line in lines if line.startswith("PBN")]
    tables = np.array([line.split()[1:] for line in lines if line.startswith("TABLE")], int)
    sampled = np.array(
        [
            np.roll([coded(cards_in(hand)) for hand in text[2:].split()], "NESW".index(text[0]), 0)
            for text in texts
        ]
    ).transpose(1, 2, 0)
    for row, strain in enumerate(("S", "H", "D", "C", "NT")):
        for declarer in (0, 1):
            errors = (
                tricks.estimate(sampled, strain, declarer)[0].clip(0, 13)
                - tables[:, 4 * row + declarer]
            )
            if strain != "NT":
                errors = errors[(sampled[declarer::2, row] // LENGTH_STEP).sum(axis=0) >= 7]
            assert np.sqrt(np.mean(errors**2)) < (1.1 if strain == "NT" else 0.75)
