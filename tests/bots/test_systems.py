"""The three systems, and the switches that they set."""

from random import Random

import pytest

from tapete import locales
from tapete.bots.bridge import calls, explain
from tapete.games.bridge import auction
from tests.support.bidding import bid_out, drops_a_force, explanation_of, is_true, view_of


def both(**card):
    return {f"{side}_{name}": value for side in ("ns", "ew") for name, value in card.items()}


TWO_OVER_ONE, FRENCH = both(system="two-over-one"), both(system="five-card-major")
EXTRAS = both(
    bergen=True, support_doubles=True, two_way_checkback=True, notrump_defence="multi-landy"
)
CAPPELLETTI = both(notrump_defence="cappelletti")


@pytest.mark.parametrize(
    ("card", "cards", "before", "call", "name", "force"),
    [
        (TWO_OVER_ONE, "84.AK3.962.AQJ75", "1S P", "2C", "two-over-one", "game"),
        (TWO_OVER_ONE, "84.K73.Q62.AQ975", "1S P", "1NT", "forcing-notrump", "round"),
        (TWO_OVER_ONE, "AQ975.K84.J4.K62", "1S P 1N P", "2C", "second-suit", "none"),
        (TWO_OVER_ONE, "K84.A7.Q962.Q975", "1S P 1N P 2C P", "3S", "limit-raise", "invites"),
        (TWO_OVER_ONE, "84.AK3.962.AQJ75", "1S P 2C P 2S P", "2NT", "natural", "none"),
        (TWO_OVER_ONE, "A4.K73.KQ962.J75", "1D P", "2D", "inverted", "round"),
        (TWO_OVER_ONE, "4.873.KQ962.J752", "1D P", "3D", "barrage", "none"),
        (TWO_OVER_ONE, "AQ975.K84.K4.862", "1D P 1S P 1N P", "2C", "new-minor", "round"),
        (TWO_OVER_ONE, "K84.A7.KJ62.J973", "1D P 1S P 1N P 2C P", "2S", "support", "none"),
        (TWO_OVER_ONE, "KQ84.A653.7.Q952", "1S P", "4D", "splinter", "game"),
        (TWO_OVER_ONE, "K84.A7.Q962.Q975", "P P 1S P", "2C", "drury", "round"),
        (TWO_OVER_ONE, "AQJ75.K84.94.862", "P P 1S P 2C P", "2S", "minimum", "final"),
        (TWO_OVER_ONE, "KQ9753.A4.J62.73", "1N P", "4H", "transfer", "round"),
        (TWO_OVER_ONE, "84.73.KQ9753.J62", "1N 2S", "2NT", "lebensohl", "round"),
        (TWO_OVER_ONE, "84.73.KQ9753.J62", "1N 2S 2N P 3C P", "3D", "part-score", "final"),
        (TWO_OVER_ONE, "J752.A93.K84.Q62", "1S P 3S P 4N P", "5C", "keys-1", "round"),
        (TWO_OVER_ONE, "AKJ863.KQ4.A5.K3", "1S P 3S P 4N P 5C P", "6S", "slam", "final"),
        (TWO_OVER_ONE, "AKJ86.KQ4.A53.KQ", "1S P 3S P 4N P 5C P", "5D", "queen-ask", "round"),
        (TWO_OVER_ONE, "Q752.A93.K84.J62", "1S P 3S P 4N P 5C P 5D P", "6S", "queen-yes", "none"),
        (FRENCH, "AKQJ73.AK4.K3.83", "", "2C", "strong-two", "round"),
        (FRENCH, "AKQJ73.AK4.AK.83", "", "2D", "game-forcing-two", "game"),
        (FRENCH, "84.73.KQJ953.862", "", "P", "no-opening", "none"),
        (FRENCH, "A84.K73.QJ53.862", "2C P", "2D", "waiting", "round"),
        (FRENCH, "984.J73.Q953.862", "2D P", "2H", "no-ace", "game"),
        (FRENCH, "A84.J73.9753.862", "2D P", "2S", "major-ace", "game"),
        (FRENCH, "984.J73.9753.A62", "2D P", "3C", "this-ace", "game"),
        (FRENCH, "984.A73.A753.862", "2D P", "3H", "two-aces-colour", "game"),
        (FRENCH, "984.QJ753.97.862", "2D P 2H P 2N P", "3D", "transfer", "round"),
        (FRENCH, "84.73.Q97532.J62", "1N P", "3C", "minor-transfer", "round"),
        (FRENCH, "AQ4.KJ3.K972.Q85", "1N P 3C P", "3D", "transfer-done", "none"),
        (FRENCH, "AQ42.KJ32.K97.K8", "1N P 2C P", "2NT", "stayman-both", "round"),
        (FRENCH, "AQ975.K84.K4.862", "1C P 1S P 1N P", "2C", "roudi", "round"),
        (FRENCH, "K4.A72.KJ62.J973", "1D P 1S P 1N P 2C P", "2D", "roudi-two", "round"),
        (FRENCH, "AQ975.K84.K4.862", "1C P 1S P 2C P", "2D", "third-suit", "round"),
        (FRENCH, "AQ975.K4.Q84.862", "1H P 1S P 2D P", "3C", "fourth-suit", "round"),
        (FRENCH, "KQ975.AJ84.4.J62", "1N", "2C", "landy", "round"),
        (FRENCH, "K842.A7.Q962.J75", "1S X", "2NT", "truscott", "round"),
        (FRENCH, "J752.A93.K84.Q62", "1S P 3S P 4N P", "5D", "keys-1", "round"),
        (EXTRAS, "K842.A7.9632.875", "1S P", "3C", "bergen", "round"),
        (EXTRAS, "K84.A7.KJ962.J73", "1D P 1S 2C", "X", "support-double", "round"),
        (EXTRAS, "KQJ975.A84.4.J62", "1N", "2D", "one-major", "round"),
        (EXTRAS, "KQJ975.A84.4.J62", "1N 2D P 2H P", "2S", "natural", "none"),
        (EXTRAS, "AQ975.K84.K4.Q62", "1D P 1S P 1N P", "2D", "checkback-game", "game"),
        (FRENCH, "AQ975.K842.K4.86", "1N P 2C P 2D P", "3H", "smolen", "game"),
        (CAPPELLETTI, "KQ975.AJ84.4.J62", "1N", "2D", "landy", "round"),
    ],
)
def test_a_systems_conventions(card, cards, before, call, name, force):
    view = view_of(cards, before, **card)
    assert calls.club(view, Random(0)) == call
    told = explanation_of(view, call)
    assert (told.name, told.force) == (name, force)
    assert is_true(told, view.hand)


@pytest.mark.parametrize(
    "card", [TWO_OVER_ONE, FRENCH, TWO_OVER_ONE | EXTRAS, FRENCH | CAPPELLETTI]
)
def test_auctions_are_legal_and_true_keep_forces_and_end_in_a_natural_bid(card):
    names = set()
    for seed in range(300):
        for view, call in bid_out(calls.club, seed, **card):
            assert call in auction.legal_calls(view.calls)
            assert is_true(explanation_of(view, call), view.hand), (view.hand, view.calls, call)
            assert not drops_a_force(view, call), view.calls
        read, top = explain.reading(view).position.meanings, auction.last_bid(view.calls)
        assert top is None or not read[top].artificial, view.calls
        names |= {meaning.name for meaning in read}
    assert all(locales.text(f"call-{name}", "es") for name in names)


@pytest.mark.parametrize("card", [TWO_OVER_ONE | EXTRAS, FRENCH])
def test_wild_calls_stop_no_system_and_every_meaning_has_words(card):
    names = set()
    for seed in range(150):
        for view, call in bid_out(calls.club, seed, off_system=0.3, **card):
            assert call in auction.legal_calls(view.calls)
            assert not drops_a_force(view, call), view.calls
        names |= {meaning.name for meaning in explain.reading(view).position.meanings}
    assert all(locales.text(f"call-{name}", "es") for name in names)
