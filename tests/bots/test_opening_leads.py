"""The opening lead that partner has asked for."""

import pytest

import tapete
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.bridge.play.partners_suit import suits_to_lead
from tapete.games.bridge.auction import contract_of
from tests.bots.test_claims import cards_of
from tests.games.bridge.test_rules import after
from tests.support.scripts import pack_of


def on_lead(hand, auction):
    leader = (contract_of(auction.split(), 0).declarer + 1) % 4
    hands = [cards_of(hand) if seat == leader else "" for seat in range(4)]
    return after(auction, pack=pack_of(*hands, size=13)).seen_by(leader)


@pytest.mark.parametrize(
    ("hand", "auction", "suit"),
    [
        ("J7.T863.J875.Q95", "1D 2C 2NT P 3NT P P P", "C"),
        ("84.QT632.J87.952", "1D 1S 2NT P 3NT P P P", "S"),
        ("QJT4.863.75.J952", "1C 1D 1H P 2H P 4H P P P", "D"),
        ("J74.83.KJ752.952", "2H 2NT P 3NT P P P", "H"),
        # Doubles of Stayman, of a transfer, and of the answer to Blackwood.
        ("QJT42.863.J75.95", "1NT P 2C X 2D P 3NT P P P", "C"),
        ("QJT4.863.75.J952", "1NT P 2D X 2H P 4H P P P", "D"),
        ("74.QJT3.875.J952", "1S P 3S P 4NT P 5D X 6S P P P", "D"),
        # Dummy's suit, against a doubled slam and a doubled no-trump game.
        ("74.QJT3.8752.952", "1D P 1S P 3S P 6S P P X P P P", "D"),
        ("QJT42.863.75.952", "1D P 1H P 1NT P 3NT X P P P", "H"),
    ],
)
def test_every_level_leads_the_suit_that_partner_asked_for(hand, auction, suit):
    seen = on_lead(hand, auction)
    bots = [tapete.bot(level, seed) for level in ("beginner", "club", "expert") for seed in (0, 1)]
    assert {bot.choose(seen)[-1] for bot in bots} == {suit}


@pytest.mark.parametrize(
    ("hand", "auction", "suits"),
    [
        ("J7.KQJT8.875.952", "1D 2C 2NT P 3NT P P P", "CH"),
        ("J74.T8632.J8752.", "1D 2C 2NT P 3NT P P P", ""),
        ("4.863.J8752.9852", "1C 1D 1H P 2H P 4H P P P", "DS"),
        ("QJT4.863.A75.952", "1C 1D 1H P 2H P 4H P P P", ""),
        # A take-out double asks for no suit, and a double of a sacrifice is for penalties.
        ("QJT4.863.875.952", "1D X 1H P 2H P 4H P P P", ""),
        ("QJT4.863.875.952", "1D 1H 2C 4H 5C 5H 6C P P X P P P", ""),
    ],
)
def test_other_leads_stay_open_where_there_is_a_reason(hand, auction, suits):
    assert suits_to_lead(PlayContext(on_lead(hand, auction))) == set(suits)
