"""Positions in which the solver alone would go wrong, and the search's estimates."""

from contextvars import copy_context

import pytest

import tapete
from tapete.bots import ROSTERS
from tapete.bots.bridge.play import stakes
from tapete.bots.bridge.play.context import PlayContext
from tapete.bots.strategy import DEADLINE
from tapete.core.moves import Move
from tests.games.bridge.test_rules import after
from tests.support.scripts import finish, pack_of, play_all


def played(auction, hands, cards, **options):
    return play_all(after(auction, pack=pack_of(*hands), deals=1, **options), "play", cards)


def choices(match, level="expert", seeds=2):
    seen = match.seen_by(match.waiting[0])
    return {tapete.bot(level, seed=seed).choose(seen)[-2:] for seed in range(seeds)}


def long_diamonds(**options):
    """Dummy has no other entry. Ducking gives up an overtrick, and copes with a 4-1 break."""
    hands = (
        "AS KS 6S 5S AH KH 5H 4H 6D 2D AC 5C 4C",
        "QS JS TS 9S QH 8H 7H JD 9D 8D 7D KC 7C",
        "4S 3S 2S 3H 2H AD KD QD 5D 4D 3D 3C 2C",
    )
    return played("1S P 2D P 3NT P P P", hands, "QS 2S 7S AS / 2D 9D", **options)


def test_the_contract_comes_before_an_overtrick():
    assert choices(long_diamonds()) == {"3D"}


def test_at_matchpoints_a_likely_overtrick_is_worth_the_risk():
    match = long_diamonds(scoring="duplicate", goal="matchpoints")
    assert choices(match, seeds=1) <= {
        "AD",
        "KD",
        "QD",
    }


@pytest.mark.parametrize(
    ("earlier", "made"),
    [
        # 60 and a part-score; the same that completes a game; and a game that stops their 60.
        ([], 60 + 100),
        (["2H P P P"], 60 + 300 - 100),
        (["2H P P P", "2H P P P"], 60 + 300 - 100 + 100),
        (["4H P P P", "4H P P P", "P P 2H P P P"], 60 + 500 - 100),
    ],
)
def test_in_a_rubber_a_contract_is_worth_what_it_does_for_the_rubber(earlier, made):
    match = tapete.new("bridge", seed=1, honours=False)
    for auction in earlier:
        contract = play_all(match, "call", auction).view(0)["contract"]
        match.play(contract["declarer"], f"claim {contract['level'] + 6}")
        while match.view(0)["claim"]:
            match.play(match.waiting[0], "accept")
    play_all(match, "call", "P " * (-len(earlier) % 4) + "2S P P P")
    assert stakes.points(PlayContext(match.seen_by(0)))[8] == made


@pytest.mark.parametrize(("east", "west"), [("8S", "JS"), ("JS", "8S")])
def test_an_endplay_is_preferred_to_a_guess(east, west):
    """The solver always finds the jack of spades. A heart makes the defence find it."""
    hands = (
        "KS TS 9S AH KH 2H AD KD QD AC KC QC JC",
        f"{east} 7S 6S 5S 8H 7H 6H 7D 6D 5D 8C 7C 6C",
        "QS 3S 2S 5H 4H 3H 4D 3D 2D 5C 4C 3C 2C",
        f"{west} AS 4S QH JH TH 9H JD TD 9D 8D TC 9C",
    )
    cards = """5D 2D 8D AD / KD 6D 3D 9D / QD 7D 4D TD / AH 6H 3H 9H / KH 7H 4H TH
        AC 6C 2C 9C / KC 7C 3C TC / QC 8C 4C JD / JC 8H 5C JH"""
    match = played("5NT P P P", hands, cards)
    assert choices(match) == {"2H"}
    assert finish(match, [tapete.bot("expert", seed=0)] * 4).scores[0] > 0


@pytest.mark.parametrize("level", ["club", "expert"])
def test_the_setting_trick_is_cashed_and_not_left_for_later(level):
    hands = (
        "AS KS QS KH QH JH AD KD QD 2D QC JC 2C",
        "JS TS 9S AH 7H 6H 5H 7D 6D 5D AC 7C 6C",
        "4S 3S 2S 4H 3H 2H JD 4D 3D KC TC 4C 3C",
    )
    match = played("2C P 2D P 3NT P 6NT P P P", hands, "JS 2S 5S AS / QC AC 3C 5C")
    assert choices(match, level) == {"AH"}


def test_an_ace_is_led_against_seven_no_trumps():
    hands = ("AS KS QS JS KH QH AD KD QD JD AC KC QC", "TS 9S 8S AH 7H 6H 5H 7D 6D 5D 7C 6C 5C")
    assert choices(played("7NT P P P", hands, ""), "club") == {"AH"}


def test_every_card_has_an_estimate_and_the_experts_own_is_first():
    seen = long_diamonds().seen_by(0)
    best, *others = ROSTERS["bridge"].estimates(seen, 1)
    assert (best.move, best.error) == (ROSTERS["bridge"].levels["expert"](seen, 1), 0)
    assert sorted(e.move.args[0] for e in (best, *others)) == sorted(seen.offers[0].choices)
    ace = next(estimate for estimate in others if estimate.move == Move("play", ("AD",)))
    assert 300 < best.value < 460
    assert 0 < ace.error < 80
    assert ace.value < best.value - 30


def test_play_goes_on_after_a_claim_has_shown_a_hand():
    match = play_all(long_diamonds(), "play", "AD TD")
    match.play(0, "claim 13")
    match.play(match.waiting[0], "reject")
    assert finish(match, [tapete.bot("club", seed=0)] * 4).scores[0] <= 430


def test_with_no_time_at_all_instinct_plays_a_card():
    def hurried():
        DEADLINE.set(0)
        return choices(play_all(long_diamonds(), "play", "3D"))

    assert copy_context().run(hurried) <= {"TD"}
