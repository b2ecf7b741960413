import csv
from random import Random

import pytest

from tapete import locales
from tapete.bots.bridge.bidding import system
from tapete.bots.bridge.bidding.bidder import options
from tapete.bots.bridge.bidding.hand import Hand
from tapete.core.cards import PACK
from tapete.games.bridge import auction
from tests.support.bidding import calls_in, cards_in
from tests.support.process import ROOT

EXPECTED_CALLS = ROOT.parent / "shared/bridge-data/sayc_expected_calls.tsv"


def hand(text):
    return Hand(cards_in(text))


@pytest.mark.parametrize(
    ("cards", "calls", "call", "name"),
    [
        ("AQ4.KJ3.K972.Q85", "", "1NT", "notrump"),
        ("AKQJ73.AK4.AQ.83", "", "2C", "strong-two"),
        ("A4.AKJ.A.AJ76432", "", "2C", "strong-two"),
        ("KQJ963.842.73.J5", "", "2S", "weak-two"),
        ("6.84.KQJ9653.T72", "", "3D", "preempt"),
        ("KJ64.A93.Q852.J3", "1N P", "2C", "stayman"),
        ("84.QT9753.J62.73", "1N P", "2D", "transfer"),
        ("Q84.AKJ65.A7.952", "1S P", "2H", "two-over-one"),
        ("KQ84.A65.A73.Q52", "1S P", "2NT", "jacoby"),
        ("AKJ73.K62.A5.843", "1H P 1S P 2D P", "4H", "game"),
        ("AKJ73.K6.A52.843", "1H P 1S P 2D P", "3C", "fourth-suit"),
        ("AQJ84.K3.9752.63", "1D", "1S", "overcall"),
        ("KQ84.AJ93.5.K762", "1D", "X", "takeout-double"),
        ("83.KJ94.Q752.K63", "1C 1S", "X", "negative-double"),
        ("KJ4.AQ9.J752.863", "1C 1N", "X", "penalty"),
        ("KJT84.QJ973.5.62", "1D", "2D", "michaels"),
        ("5.62.KJT84.QJT73", "1S", "2NT", "unusual"),
        ("9763.852.J64.T73", "1D X P", "1S", "forced-suit"),
        ("K973.Q852.4.KJ73", "1D P P", "X", "takeout-double"),
        ("AKQ863.KQ4.A5.K3", "1S P 3S P", "4NT", "blackwood"),
        ("J752.A93.K84.A62", "1S P 3S P 4N P", "5H", "aces-2"),
        ("KQJ863.KQJ.KQ.A3", "1S P 3S P 4N P 5D P", "5S", "enough"),
        ("AQ4.KJ3.K972.Q85", "1N P 4C P", "4H", "aces-1"),
        ("72.T9.K743.K9754", "1S 2S P 2N P 4C P", "P", "pass"),
        ("KQ84.A65.A73.KQ2", "1S P 2N P 3H P", "4C", "control"),
        ("K2.K9873.AQ8.KQ4", "1N P 4C P 4H P 5C P", "5NT", "kings-3"),
        ("2.T865.A742.AK43", "1S P 2C P 2H P", "4H", "game"),
        ("8.843.953.J87632", "1H 1N X", "2C", "escape"),
        ("QT6.A85.J843.K72", "2C 2S", "2NT", "positive"),
        ("94.AK986.5.AK973", "1H 3S P P", "X", "reopening-double"),
        # Calls that a person may make and no bot does.
        ("AQ975.K3.842.KJ4", "1S P 4D P", "4S", "game"),
        ("AQ4.KJ3.K972.Q85", "1N P 4D P", "4H", "transfer-done"),
        ("AQ975.K3.842.KJ4", "1S P 5N P", "6S", "natural"),
        ("Q4.AQ975.K84.J42", "1H P 1S P 1N P 4C 4D", "P", "aces-1"),
        ("J752.K93.K84.Q62", "1S P 3S P 4N 5D", "X", "aces-0"),
        ("J752.A93.K84.A62", "1S P 3S P 4N 5D", "5H", "aces-2"),
        ("94.K3.K972.Q8532", "4S 4N P", "5C", "support"),
    ],
)
def test_the_conventions(cards, calls, call, name):
    here = options(calls_in(calls), (False, False))
    assert (here.choose(hand(cards)), here.meaning_of(call).name) == (call, name)


def bid_out(seed, off_system=0.0):
    """Yields each position with the bot's call in it. Some calls are replaced by wild ones."""
    random = Random(seed)
    pack = random.sample(PACK, 52)
    hands = [Hand(pack[seat * 13 : seat * 13 + 13]) for seat in range(4)]
    calls, vulnerable = (), (bool(seed & 1), bool(seed & 2))
    while not auction.is_over(calls):
        here = options(calls, vulnerable)
        call = here.choose(hands[len(calls) % 4])
        yield here, call
        wild = random.random() < off_system
        calls += (random.choice(auction.legal_calls(calls)[:9]) if wild else call,)


@pytest.mark.parametrize("batch", range(2))
def test_5000_auctions_are_legal_keep_forces_and_end_in_a_natural_bid(batch):
    forces = 0
    for seed in range(batch * 2500, (batch + 1) * 2500):
        for here, call in bid_out(seed):
            calls, read = here.position.calls, here.position.meanings
            assert call in auction.legal_calls(calls)
            if len(calls) > 1 and calls[-1] == "P" and read[-2].force in ("round", "game"):
                forces += 1
                # A take-out double may be left in on purpose, with their suit well held.
                converts = calls[-2] == "X" and here.meaning_of("P").name == "penalty"
                assert call != "P" or converts, (seed, calls)
        top = auction.last_bid(calls)
        assert top is None or not read[top].artificial, (seed, calls)
        for side in (0, 1):
            if any(meaning.force == "game" for meaning in read[side::2]):
                doubled_them = top % 2 != side and "X" in calls[top:]
                assert here.position.in_game or doubled_them, (seed, calls)
    assert forces > 1000


def test_calls_off_the_system_never_stop_it_and_every_meaning_has_words():
    names = {rule.blank.name for section in system.sections() for rule in section.rules}
    for seed in range(400):
        for here, call in bid_out(seed, off_system=0.3):
            assert call in here.position.legal
            names |= {meaning.name for meaning in (*here.meanings, *here.position.meanings)}
    assert all(locales.text(f"call-{name}", "es") for name in names)


@pytest.mark.skipif(not EXPECTED_CALLS.exists(), reason="saycbridge's expected calls are not here")
def test_three_quarters_of_saycbridges_expected_calls():
    with EXPECTED_CALLS.open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    agreed = 0
    for row in rows:
        vulnerable = tuple(row["vulnerability"] in (side, "Both") for side in ("N-S", "E-W"))
        call = options(calls_in(row["auction"]), vulnerable).choose(hand(row["hand_SHDC"]))
        agreed += (call,) == calls_in(row["expected"])
    print(f"{agreed} of {len(rows)}")
    assert agreed >= 0.75 * len(rows)
