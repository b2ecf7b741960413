import pytest

import tapete
from tapete.core.cards import PACK
from tapete.games.spades.rules import build
from tapete.games.spades.state import scored, start
from tests.support.scripts import pack_of, play_all, refusal


def after(*deals, **options):
    """Each deal is like `4 3 0 3/5 3 0 5`: the bids, then the tricks."""
    state = start(build(options))
    for deal in deals:
        state = scored(state, *(tuple(map(int, part.split())) for part in deal.split("/")))
    return state


@pytest.mark.parametrize(
    ("deal", "options", "score", "bags"),
    [
        ("4 3 2 3/3 3 3 4", {}, 60, 0),
        ("4 3 2 3/5 3 3 2", {}, 62, 2),
        ("4 3 2 3/3 4 2 4", {}, -60, 0),
        ("4 3 0 3/5 4 0 4", {}, 141, 1),
        ("4 3 0 3/4 4 2 3", {}, -58, 2),
        ("4 3 0 3/3 4 2 4", {}, -138, 2),
        ("0 3 0 3/0 6 1 6", {}, 1, 1),
        ("4 3 2 3/5 3 2 3", {"overtricks": "set"}, -60, 0),
        ("4 3 0 3/4 4 2 3", {"overtricks": "set"}, -58, 2),
    ],
)
def test_a_sides_score(deal, options, score, bags):
    side = after(deal, **options).sheet[0].sides[0]
    assert (side.total, side.bags) == (score, bags)


def test_bags_carry_across_deals_apart_from_a_negative_score():
    state = after("6 3 4 3/3 4 2 4", "1 3 1 3/4 3 4 2", "1 3 1 3/4 3 4 2")
    lines = [(deal.sides[0].total, deal.sides[0].bags) for deal in state.sheet]
    assert lines == [(-100, 0), (-74, 6), (-148, 2)]


@pytest.mark.parametrize(
    ("deals", "options", "winners"),
    [
        (["4 3 3 3/4 3 3 3"], {"target": 70}, (0, 2)),
        (["3 3 3 3/3 3 3 4"], {"target": 62}, ()),
        (["10 3 10 3/4 3 3 3"], {}, (1, 3)),
        (["3 3 3 3/3 3 3 4", "3 3 3 3/4 3 3 3"], {"target": 100}, ()),
        (["3 3 3 3/3 3 3 4", "3 3 3 3/4 3 3 3"], {"deals": 2}, (0, 1, 2, 3)),
    ],
)
def test_the_end(deals, options, winners):
    assert after(*deals, **options).standing.winners == winners


def test_bidding_and_leading_spades():
    pack = pack_of("AS AH KH", "2H", "3H", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S 2D", size=13)
    match = tapete.new("spades", decks=[pack])
    assert (refusal(match, 0, "bid 14"), refusal(match, 0, "play AH")) == (
        "bid-too-high",
        "bids-first",
    )
    play_all(match, "bid", "3 0 2 13")
    assert refusal(match, 0, "play AS") == "spades-not-broken"
    play_all(match, "play", "AH 2H 3H 2S")
    assert "play KS" in match.legal(3)


def test_a_hand_of_only_spades_may_lead_one():
    match = play_all(tapete.new("spades", decks=[PACK]), "bid", "13 0 0 0")
    assert len(match.legal(0)) == 13
