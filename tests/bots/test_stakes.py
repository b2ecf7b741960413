"""What the search reports of how its playouts ended, where the ending is certain."""

import pytest

import tapete
from tapete.bots import ROSTERS
from tapete.bots.strategy import WORK
from tapete.core.moves import Move
from tests.support.scripts import pack_of, play_all


@pytest.fixture(autouse=True)
def little_work():
    token = WORK.set(0.05)
    yield
    WORK.reset(token)


def stakes(seen, *moves):
    asked = [Move(verb, (word,)) for verb, word in map(str.split, moves)]
    return [estimate.stakes for estimate in ROSTERS[seen.game].compare(seen, 0, asked)]


def test_the_queen_counts_for_whoever_takes_her_from_here_on():
    pack = pack_of(
        "KD 4D 3C 2S 3S 4S 5S 2H 3H 4H 5H 6C 7C",
        "2C AC 8D 9D TD JD QD 6S 7S 8S 6H 7H 8H",
        "QS 4C 9S TS JS KS AS 9H TH JH QH 8C 9C",
        size=13,
    )
    match = tapete.new("hearts", passing=["hold"], decks=[pack], target=13)
    play_all(match, "play", "2C 9C KC 3C QC 7C AC 8C 8D QS 5D")
    takes, ducks = stakes(match.seen_by(0), "play KD", "play 4D")
    assert (takes["queen"], takes["rival-moon"], ducks["queen"], ducks["moon"]) == (1, 0, 0, 0)
    assert takes["defeat"] == pytest.approx(1 - takes["moon"])
    assert ducks["points"] < 13 <= takes["points"]
    match.play(0, "play KD")
    assert stakes(match.seen_by(0), "play 2S")[0]["queen"] == 0


def test_a_contract_that_is_set_and_a_nil_that_fails():
    pack = pack_of("AS 3S 2S 2H 3H 4H 5H 2D 3D 4D 2C 3C 4C", "", "", "", size=13)
    match = tapete.new("spades", decks=[pack])
    nil, wild = stakes(match.seen_by(0), "bid 0", "bid 13")
    assert (nil["nil-fails"], wild["nil-fails"], wild["set"]) == (1, 0, 1)
    assert nil["tricks"] >= 1
    match.play(0, "bid 13")
    assert stakes(match.seen_by(1), "bid 1")[0]["rivals-set"] == 1
