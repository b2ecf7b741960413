"""The leads and signals that the bots give, and what they read into the cards of others."""

from random import Random
from statistics import fmean

import pytest

import tapete
from tapete.bots.bridge.play import bits, conventions, sampling
from tapete.bots.bridge.play.context import PlayContext
from tapete.core.cards import PACK, RANKS
from tapete.core.tricks import Played, voids_shown
from tests.bots.test_card_play import DEAL, NORTH, SOUTH
from tests.games.bridge.test_rules import after
from tests.support.scripts import pack_of, play_all


def chance(match, viewer, holder, card):
    deals = sampling.deals(match.seen_by(viewer), 200, Random(1))
    return fmean(card in deal[holder] for deal in deals)


@pytest.mark.parametrize(
    ("strain", "ranks", "card"),
    [
        ("NT", "KJ742", "4"),
        ("NT", "QJT4", "Q"),
        ("NT", "KQ53", "3"),
        ("NT", "KQ5", "K"),
        ("NT", "KJT52", "J"),
        ("S", "KQ53", "K"),
        ("S", "AK4", "A"),
        ("S", "83", "8"),
        ("S", "Q73", "3"),
    ],
)
def test_standard_leads(strain, ranks, card):
    clubs = PlayContext(after(f"3{strain} P P P", pack=DEAL).seen_by(1)).scenes[3]
    holding = bits.packed(rank + "S" for rank in ranks)
    assert RANKS[conventions.standard(clubs, holding) - 2] == card


def test_the_solver_picks_the_suit_of_an_opening_lead_and_never_an_odd_card():
    pack = pack_of(NORTH.replace("KD", "QD"), "JS 6S 3S 2S KH QH 5H KD JD 5D QC 8C 7C", "", size=13)
    seen = after("3NT P P P", pack=pack).seen_by(1)
    leads_made = {tapete.bot("club", seed=seed).choose(seen)[-2:] for seed in range(3)}
    assert leads_made <= {"2S", "KH", "5D", "7C"}


def defending(west_hearts):
    """North plays 2♠, and dummy has three small hearts and the top diamonds."""
    north, south = "AS KS QS JS 2S JH 4H 5D 4D KC", "TS 9S 8S TH 7H 6H AD KD QD 3C 4C 5C 6C"
    east = "AH KH 7S 6S JD TD 9D JC TC 9C"
    west = f"{west_hearts} 5S 4S 3S 8D 7D 3D 2D AC 8C 7C"
    return after("1S P 2S P P P", pack=pack_of(north, east, south, west, size=13))


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
@pytest.mark.parametrize(("west", "signal"), [("QH 8H 2H", "8H"), ("9H 8H 2H", "2H")])
def test_a_high_card_encourages(level, west, signal):
    match = play_all(defending(west), "play", "AH 6H")
    assert tapete.bot(level, seed=0).choose(match.seen_by(3)) == f"play {signal}"


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_a_defender_gives_count_on_declarers_lead(level):
    match = play_all(defending("9H 8H 2H"), "play", "6S TS 3S 2S / AD")
    assert tapete.bot(level, seed=0).choose(match.seen_by(3)) in ("play 8D", "play 7D")


@pytest.mark.parametrize(("diamonds", "signal"), [("KD 8D 3D 2D", "8D"), ("JD 8D 3D 2D", "2D")])
def test_a_high_discard_shows_an_ace_or_king(diamonds, signal):
    scenes = PlayContext(play_all(after("1S P P P"), "play", "AH AD").seen_by(3)).scenes
    holding = bits.holding(bits.packed(diamonds.split()), 2)
    assert RANKS[conventions.standard(scenes[2], holding) - 2] + "D" == signal


def test_partners_signal_is_read():
    high, low = (play_all(defending("QH 8H 2H"), "play", f"AH 6H {n}H 4H") for n in "82")
    assert chance(high, 1, 3, "QH") > chance(low, 1, 3, "QH") + 0.2


def test_the_lead_of_a_king_shows_the_queen():
    match = play_all(after("1S P 4S P P P", pack=DEAL), "play", "KH")
    assert chance(match, 0, 1, "QH") > 0.85


def test_a_card_that_was_not_played_is_not_held():
    """Third hand would have beaten dummy's jack if it could."""
    north, east = "AS KS QS 7S 4S AH KH 3H 9D 6D 2D 9C 4C", "JS 9S QH 7H 5H 2H QD KD 5D JC 8C 7C 3C"
    match = after("1S P 2S P P P", pack=pack_of(north, east, SOUTH))
    assert chance(play_all(match, "play", "2H JH"), 0, 3, "QH") > 0.15
    assert chance(play_all(match, "play", "6H"), 0, 3, "QH") < 0.1


def test_samples_fit_the_auction():
    match = after("1NT P 3NT P P P", pack=DEAL)
    deals = sampling.deals(match.seen_by(1), 100, Random(1))
    points = [sum("JQKA".find(card[0]) + 1 for card in deal[0]) for deal in deals]
    assert fmean(15 <= total <= 17 for total in points) > 0.9


def test_before_any_call_a_card_is_as_likely_in_each_hand():
    match = after("", pack=DEAL)
    assert all(0.23 < chance(match, 0, seat, "AD") < 0.43 for seat in (1, 2, 3))


@pytest.mark.parametrize("seed", range(6))
def test_sampling_never_fails_with_players_who_follow_no_system(seed):
    random, match = Random(seed), tapete.new("bridge", seed=seed, deals=1)
    viewers = [0, 1, 2, 3, None]
    while not match.over:
        if random.random() < 0.1:
            seen = match.seen_by(viewer := random.choice(viewers))
            played = [fact.card for fact in seen.facts if isinstance(fact, Played)]
            deals = sampling.deals(seen, 3, random)
            assert len(deals) == 3
            for deal in deals:
                assert tuple(map(len, deal)) == seen.view.cards_held
                assert sorted(played + [card for hand in deal for card in hand]) == sorted(PACK)
                assert viewer is None or tuple(deal[viewer]) == seen.view.hand
                for hand, voids in zip(deal, voids_shown(seen.facts, 4), strict=True):
                    assert not voids & {card[1] for card in hand}
        moves = [m for m in match.legal(match.waiting[0]) if not m.startswith("claim")]
        passes = "call P" in moves and random.random() < 0.5
        match.play(match.waiting[0], "call P" if passes else random.choice(moves[:12]))
