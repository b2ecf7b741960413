"""Each switch changes what a side bids, how that is explained, and the hands sampled for it."""

from random import Random

import numpy as np
import pytest

import tapete
from tapete.bots.bridge import calls, explain
from tapete.bots.bridge.bidding.bidder import options
from tapete.bots.bridge.bidding.simulation import deals
from tapete.bots.bridge.bidding.simulation.batch import Batch
from tapete.games.bridge import auction
from tests.support.bidding import bid_out, drops_a_force, explanation_of, is_true, view_of

WEAK_NOTRUMP, STRONG_NOTRUMP = {"ns_notrump": "12-14"}, {"ns_notrump": "16-18"}
NO_TRANSFERS, STRONG_TWOS = {"ns_transfers": False}, {"ns_weak_twos": False}
KEYCARD = {"ns_keycard": True}


@pytest.mark.parametrize(
    ("card", "cards", "before", "standard", "call", "name"),
    [
        (WEAK_NOTRUMP, "AQ4.KJ3.K972.985", "", "1D", "1NT", "notrump"),
        (WEAK_NOTRUMP, "AQ4.KJ3.K972.K85", "", "1NT", "1D", "opening"),
        (WEAK_NOTRUMP, "AQ4.KJ3.K972.K85", "1D P 1S P", "1NT", "1NT", "notrump"),
        (WEAK_NOTRUMP, "K84.A93.QJ52.873", "1N P", "3NT", "P", "pass"),
        (STRONG_NOTRUMP, "AQ4.KJ3.KQ72.K85", "", "1D", "1NT", "notrump"),
        (STRONG_NOTRUMP, "K84.A93.Q852.873", "1N P", "2NT", "3NT", "game"),
        (NO_TRANSFERS, "84.QT9753.J62.73", "1N P", "2D", "2H", "part-score"),
        (NO_TRANSFERS, "K4.AQT75.Q62.732", "1N P", "2D", "3H", "natural"),
        (NO_TRANSFERS, "AQ4.KJ3.K972.Q85", "1N P 2H P", "2S", "P", "pass"),
        (NO_TRANSFERS, "K4.QT753.862.732", "2N P", "3D", "3H", "natural"),
        (STRONG_TWOS, "KQJ963.842.73.J5", "", "2S", "P", "no-opening"),
        (STRONG_TWOS, "AKQJ73.AK4.K3.83", "", "1S", "2S", "strong-natural"),
        (STRONG_TWOS, "82.9753.J642.873", "2S P", "P", "2NT", "negative"),
        (KEYCARD, "AKQ863.KQ4.A5.K3", "1S P 3S P", "4NT", "4NT", "keycard"),
        (KEYCARD, "K752.A93.K84.962", "1S P 3S P 4N P", "5D", "5H", "keys-2"),
        (KEYCARD, "KQ52.A93.J84.962", "1S P 3S P 4N P", "5D", "5S", "keys-2-queen"),
        (KEYCARD, "J752.A93.K84.Q62", "1S P 3S P 4N P", "5D", "5C", "keys-1"),
        (KEYCARD, "QJ8632.AKQ.AK.K3", "1S P 3S P 4N P 5C P", "5S", "5S", "enough"),
        (KEYCARD, "QJ8632.AKQ.AK.K3", "1S P 3S P 4N P 5H P", "6S", "6S", "slam"),
    ],
)
def test_a_switch_changes_the_calls_of_its_own_side_alone(
    card, cards, before, standard, call, name
):
    view = view_of(cards, before, **card)
    assert (calls.club(view, Random(0)), explanation_of(view, call).name) == (call, name)
    assert is_true(explanation_of(view, call), view.hand)
    assert calls.club(view_of(cards, before, first=1, **card), Random(0)) == standard
    theirs = {option.replace("ns", "ew", 1): value for option, value in card.items()}
    assert calls.club(view_of(cards, before, first=1, **theirs), Random(0)) == call


@pytest.mark.parametrize(
    ("card", "before", "figure", "standard", "switched"),
    [
        (WEAK_NOTRUMP, "1N P", "hcp", (15, 17), (12, 14)),
        (NO_TRANSFERS, "1N P 2H P", "length:S", (5, 13), (0, 4)),
        (STRONG_TWOS, "2S P", "hcp", (5, 11), (17, 24)),
        (KEYCARD, "1S P 3S P 4N P 5D P", "aces", (1, 1), (0, 0)),
    ],
)
def test_the_sampler_reads_partner_by_the_card(card, before, figure, standard, switched):
    for chosen, (least, most) in (({}, standard), (card, switched)):
        view = view_of("Q86.AJ3.A972.985", before, **chosen)
        history = [
            options(view.calls[:at], *explain.conditions(view)) for at in range(len(view.calls) + 1)
        ]
        values = Batch(deals.sample(view.hand, history, 100, np.random.default_rng(0))[2])[figure]
        assert np.mean((least <= values) & (values <= most)) > 0.8


@pytest.mark.parametrize("notrump", ["12-14", "14-16", "16-18"])
def test_auctions_on_other_cards_are_legal_true_and_keep_forces(notrump):
    card = {"ns_notrump": notrump, "ew_notrump": notrump, "ew_weak_twos": False, **KEYCARD}
    for seed in range(150):
        for view, call in bid_out(calls.club, seed, **card, **NO_TRANSFERS):
            assert call in auction.legal_calls(view.calls)
            assert is_true(explanation_of(view, call), view.hand), (view.hand, view.calls, call)
            assert not drops_a_force(view, call), view.calls


def test_the_cards_are_kept_in_the_record():
    match = tapete.new("bridge", seed=1, ew_notrump="12-14", ns_keycard=True)
    rules = tapete.load(match.record()).seen_by(0).view.rules
    assert rules.conventions(1)[:4] == ((12, 14), True, True, False)
    assert rules.conventions(2)[:4] == ((15, 17), True, True, True)


def test_an_unknown_range_is_refused_with_those_that_exist():
    with pytest.raises(tapete.BadRules, match="12-14, 14-16, 15-17, 16-18"):
        tapete.new("bridge", ns_notrump="10-12")
