import pytest

import tapete
from tapete.bots.spades.bidding import certain_tricks
from tapete.bots.strategy import DEADLINE
from tapete.core.cards import PACK
from tests.support.scripts import finish, pack_of, play_all

CLUB = tapete.bot("club", seed=0)
EVERY_SPADE = " ".join(PACK[:13])


@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("2S 4S 2H 3H 5H 7H 2D 4D 6D 9D 3C 4C 6C", {0}),
        ("AS 2S 3S 2H 3H 5H 7H 2D 4D 6D 3C 4C 6C", {1}),
        ("AS KS QS 5S 3S AH KH 4H AD 4D 3D 3C 4C", {7, 8}),
        (EVERY_SPADE, {13}),
    ],
)
def test_bids(hand, bids):
    match = tapete.new("spades", decks=[pack_of(hand, "", "", "", size=13)])
    assert int(CLUB.choose(match.seen_by(0)).split()[1]) in bids


@pytest.mark.parametrize(
    ("hand", "certain"), [("AH KS", 0), ("KS QS", 1), ("AS QS 2S", 1), ("KS JS TS 9S 8S", 3)]
)
def test_trumps_that_must_win(hand, certain):
    assert certain_tricks(hand.split()) == certain


def test_partners_take_all_that_every_spade_is_worth():
    match = tapete.new("spades", deals=1, decks=[pack_of(EVERY_SPADE, "", "", "", size=13)])
    assert finish(match, [CLUB] * 4).scores[0] == 130 + 100


def test_out_of_time_the_expert_still_bids_a_freak_hand():
    match = tapete.new("spades", decks=[pack_of(EVERY_SPADE, "", "", "", size=13)])
    token = DEADLINE.set(0.0)
    try:
        move = tapete.advise(match.seen_by(0)).move
    finally:
        DEADLINE.reset(token)
    # The partner of its playouts bids one more, where a nil would be right.
    assert move in ("bid 12", "bid 13")


HEARTS = ("8H 6H 2H", "9H 5H 3H", "QH 7H 4H", "AH KH JH TH")


@pytest.mark.parametrize(
    ("bids", "trick", "card"),
    [
        ("0 3 3 3", "8H 3H", "QH"),
        ("3 3 0 3", "8H 3H", "7H"),
        ("0 3 3 3", "6H", "5H"),
        ("3 3 3 3", "6H 3H QH", "KH"),
    ],
    ids=["covers partner's nil", "keeps its own", "leaves a nil on top", "wins cheaply"],
)
def test_play(bids, trick, card):
    match = tapete.new("spades", decks=[pack_of(*HEARTS, size=13)])
    play_all(play_all(match, "bid", bids), "play", trick)
    assert CLUB.choose(match.seen_by(match.waiting[0])) == f"play {card}"


def test_most_contracts_and_nils_are_made():
    matches = [finish(tapete.new("spades", seed=seed, deals=1), [CLUB] * 4) for seed in range(80)]
    deals = [match.view(None)["sheet"][0] for match in matches]
    made = [side["contract"] > 0 for deal in deals for side in deal["sides"]]
    nils = [
        won == 0 for d in deals for bid, won in zip(d["bids"], d["tricks"], strict=True) if not bid
    ]
    assert sum(made) > 0.8 * len(made)
    assert sum(nils) > 0.6 * len(nils)
