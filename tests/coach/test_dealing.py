"""Deals by points and shape, and on a theme: that they meet what was asked, and are not biased."""

import re
from collections import Counter
from math import comb, sqrt

import numpy as np
import pytest

import tapete
from tapete.coach.dealing import auctions, boards, hands
from tapete.coach.dealing.boards import Recipe, deal_boards
from tapete.coach.dealing.constraints import Constraint, from_fields, from_text
from tapete.coach.dealing.themes import THEMES
from tapete.core.cards import PACK, SUITS
from tapete.core.errors import TapeteError, message_in
from tapete.formats.played import random_board
from tapete.games.bridge.conventions import SYSTEMS

AUCTIONS = {
    "notrump": "1NT",
    "stayman": "1NT P 2C P",
    "transfer": "1NT P 2[DH] P",
    "major-raise": r"1([HS]) P [234]\1",
    "weak-two": "2[DHS]",
    "preempt": "3[CDHS]",
    "strong-two": "2C P",
    "overcall": "1[CDHS] [12][CDHS]",
    "takeout-double": "1[CDHS] X",
    "negative-double": "1[CDHS] [12][CDHS] X",
    "slam": r"[12]\w+ P( \w+ P)* [67]\w+ P P P$",
}


def recipe(*texts, theme=None, dealer=None, **options):
    constraints = tuple(map(from_text, range(4), (*texts, "", "", "", "")))
    return Recipe(constraints, theme and THEMES[theme], auctions.rules_with(options), dealer)


def dealt(wanted, count, seed=1):
    return list(deal_boards(wanted, range(1, count + 1), seed))


def points(hand):
    return sum("JQKA".find(card[0]) + 1 for card in hand)


def shape(hand):
    return [sum(card[1] == suit for card in hand) for suit in SUITS]


def bid_by(level, board, most, **options):
    where = {"board": board.number, "first": board.dealer, "vulnerable": board.vulnerable}
    match = tapete.new("bridge", "duplicate", decks=[sum(board.hands, ())], **where, **options)
    bot = tapete.bot(level, seed=board.number)
    while len((view := match.view(0))["calls"]) < most and not view["contract"]:
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.seen_by(seat)))
    return " ".join(view["calls"])


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("theme", THEMES)
def test_the_tables_bots_bid_the_theme_from_the_dealer(theme, system):
    cards = {"ns_system": system, "ew_system": system}
    for board in dealt(recipe(theme=theme, **cards), 4):
        if theme == "slam":
            assert re.match(AUCTIONS[theme], bid_by("club", board, 99, **cards))
            continue
        for level in ("club", "expert"):
            calls = bid_by(level, board, len(THEMES[theme].steps), **cards)
            assert re.fullmatch(AUCTIONS[theme], calls), (level, board)


def test_a_handouts_auction_is_the_one_that_the_table_bids():
    wanted = recipe(theme="overcall", ew_system="five-card-major")
    for board in dealt(wanted, 8):
        printed = " ".join(auctions.bid_out(board, wanted.rules).calls)
        assert printed == bid_by("club", board, 99, ew_system="five-card-major")


def test_a_theme_follows_each_sides_own_card_and_the_hands_constraints():
    wanted = recipe("", "0-9", "4 hearts", theme="notrump", dealer=0, ns_notrump="12-14")
    for north, east, south, _ in (board.hands for board in dealt(wanted, 16)):
        assert (12 <= points(north) <= 14, points(east) < 10, shape(south)[1]) == (True, True, 4)
    ours, theirs = dealt(recipe(theme="notrump", ns_notrump="12-14"), 2)
    assert points(ours.hands[0]) < 15 <= points(theirs.hands[1])


def test_every_hand_meets_its_constraints():
    wanted = recipe("15-17 balanced", "unbalanced 1- clubs", "5-9, 5+ spades", "4432")
    for north, east, south, west in (board.hands for board in dealt(wanted, 16)):
        assert sorted(north + east + south + west) == sorted(PACK)
        assert 15 <= points(north) <= 17
        assert sorted(shape(north)) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
        assert (shape(east)[3] <= 1, 5 <= points(south) <= 9, shape(south)[0] >= 5) == (True,) * 3
        assert sorted(shape(west)) == [2, 3, 4, 4]


def test_one_hand_may_be_as_rare_as_any_can_be():
    assert points(dealt(recipe("", "37"), 1)[0].hands[1]) == 37
    assert dealt(recipe("13 spades"), 1)[0].hands[0] == PACK[:13]


def test_a_seeded_board_depends_only_on_its_seed_and_number():
    wanted = recipe(theme="stayman")
    assert list(deal_boards(wanted, [3, 4], -5)) == dealt(wanted, 4, -5)[2:]
    assert len({dealt(wanted, 1, seed)[0] for seed in (1, 2, None, None)}) == 4
    assert dealt(recipe(), 3, 7) == [random_board(number, 7) for number in (1, 2, 3)]


def test_hands_are_counted_exactly():
    assert hands.size(hands.hand_set(Constraint())) == comb(52, 13)
    assert hands.size(hands.hand_set(Constraint(points=(0, 0)))) == comb(36, 13)
    assert hands.size(hands.hand_set(from_text(0, "4333"))) == 4 * comb(13, 4) * comb(13, 3) ** 3


def test_each_hand_of_a_small_set_comes_as_often():
    sets = [hands.hand_set(from_text(0, text)) for text in ("12+ spades", "", "", "")]
    kinds, each = 1 + 13 * 39, 40
    seen = Counter(map(bytes, hands.deal(sets, kinds * each, np.random.default_rng(1)) == 0))
    chi_squared = sum((count - each) ** 2 / each for count in seen.values())
    assert len(seen) == kinds
    assert abs(chi_squared - kinds) < 4 * sqrt(2 * kinds)


def figures(seats):
    """By deal: each seat's points, its suit lengths, and whether it has each of a few cards."""
    worth = [[points([card]), *shape([card]), card == "AS", card == "2H"] for card in PACK]
    return np.hstack([(seats == seat) @ np.array(worth, float) for seat in range(4)])


def test_the_dealing_matches_plain_shuffling_and_throwing_away():
    shuffled = np.tile(np.repeat(np.arange(4, dtype=np.int8), 13), (60_000, 1))
    plain = figures(np.random.default_rng(1).permuted(shuffled, axis=1))
    north_fits = (plain[:, 0] >= 12) & (plain[:, 1] >= 4)
    fair = plain[north_fits & (plain[:, 14] >= 10) & (plain[:, 15] >= 3)]
    deals = [board.hands for board in dealt(recipe("12+, 4+ spades", "", "10+, 3+ spades"), 1500)]
    holders = [{card: seat for seat, hand in enumerate(deal) for card in hand} for deal in deals]
    ours = figures(np.array([[holder[card] for card in PACK] for holder in holders]))

    def worst_gap(one, other):
        error = np.sqrt(one.var(axis=0) / len(one) + other.var(axis=0) / len(other))
        return abs((one.mean(axis=0) - other.mean(axis=0)) / error).max()

    assert max(worst_gap(ours, fair), worst_gap(ours**2, fair**2)) < 4
    # The usual bias: keeping North's first hand that fits, and dealing only the others again.
    assert worst_gap(ours[:, :7], plain[north_fits][:, :7]) > 6


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_deal_that_is_bid_on_a_theme_is_thrown_away_beforehand(system):
    conditions = auctions.Conditions.of(0, "None", auctions.rules_with({"ns_system": system}))
    deals = [random_board(number, 1).hands for number in range(1, 400)]
    rows, found = {tuple(lengths): row for row, lengths in enumerate(hands.SHAPES)}, 0
    for theme in (theme for theme in THEMES.values() if not theme.slam):
        sets = auctions.theme_sets(theme, conditions)
        for deal in (deal for deal in deals if auctions.try_theme(theme, deal, conditions)[0]):
            found += 1
            for seat, possible in sets.items():
                assert possible[rows[tuple(shape(deal[seat]))], points(deal[seat])], (theme, deal)
    assert found > 50


@pytest.mark.parametrize(
    ("wanted", "typed"),
    [
        ((15, 17), ["15-17", " 15 – 17 ", "15—17 HCP", "15 a 17", "15 to 17", "15..17", "15/17H"]),
        (
            (15, 37),
            ["15+", "15 +", "+15", "≥15", ">= 15", ">14", "15 or more", "15 o más", "15-40"],
        ),
        ((0, 7), ["7-", "-7", "≤ 7", "<8", "7 or fewer", "hasta 7", "máx. 7", "0−7 puntos"]),
        ((12, 12), ["12", "１２", "12\xa0PH"]),
        ((0, 37), ["", "  "]),
    ],
)
def test_a_range_is_read_as_people_type_it(wanted, typed):
    assert {from_fields(0, text, [""] * 4, "").points for text in typed} == {wanted}


@pytest.mark.parametrize(
    "text",
    [
        "8-10 points, 5+ hearts, 0-3 spades, unbalanced",
        "8–10 5+H 3-S unbal",
        "Desequilibrada; 5 o más corazones; hasta 3 picas; 8 a 10",
        "5+♥️ ≤3♠ 8-10 hcp irregular",
        "hearts 5+, S: 0-3, 8-10 unbalanced",
    ],
)
def test_a_hand_is_read_from_a_phrase(text):
    assert from_text(0, text) == Constraint((8, 10), ((0, 3), (5, 13), (0, 13), (0, 13)), False)


@pytest.mark.parametrize(
    ("texts", "more", "words"),
    [
        (["strong"], {}, "North: “strong” is not clear"),
        (["10-12 spades 5+"], {}, "is not clear"),
        (["5-5"], {}, "is not clear"),
        (["5 hearts 6 hearts"], {}, "is not clear"),
        (["1" * 5000], {}, "is not clear"),
        (["17-15"], {}, "the lower one goes first"),
        (["", "38+"], {}, "East: .* at most 37 points"),
        (["14 clubs"], {}, "at most 13 clubs"),
        (["7+ spades, 7+ hearts"], {}, "at least 14 cards"),
        (["4-4-3-3"], {}, "at least 14 cards"),
        (["balanced 6 spades"], {}, "cannot have that shape"),
        (["13 spades, 11+"], {}, "from 10 to 10"),
        (["22+", "", "19+"], {}, "at least 41 points"),
        (["9-"] * 4, {}, "at most 36 points"),
        (["7+ hearts", "7+ hearts"], {}, "at least 14 hearts"),
        (["2- clubs"] * 4, {}, "at most 8 clubs"),
        (["0 diamonds 0 clubs"] * 2 + ["5- diamonds 5- clubs"], {}, "29 spades and hearts"),
        (["0-5"], {"theme": "stayman"}, "When North deals, “Stayman” needs a call that North"),
        (["", "14+", "", "14+"], {"theme": "notrump", "dealer": 0}, "at least 43 points"),
        (["", "12+"], {"theme": "slam", "dealer": 0}, "N/S can have only 28"),
        ([], {"theme": "transfer", "ew_transfers": False}, "E/W, whose .* “Transfers” turned off"),
        ([], {"theme": "weak-two", "ns_weak_twos": False}, "“Weak twos” turned off"),
    ],
)
def test_what_no_deal_can_meet_is_refused_before_any_is_dealt(texts, more, words, monkeypatch):
    monkeypatch.delattr(hands, "deal")
    with pytest.raises(TapeteError, match=words) as refusal:
        dealt(recipe(*texts, **more), 2)
    assert message_in(refusal.value, "es") != str(refusal.value)


@pytest.mark.parametrize(
    ("texts", "more"),
    [(["9 spades", "9 hearts", "9 clubs"], {}), (["", "19+"], {"theme": "stayman", "dealer": 0})],
)
def test_what_is_too_rare_is_refused_after_so_much_work(texts, more, monkeypatch):
    monkeypatch.setattr(boards, "WORK_AT_START", 5000)
    monkeypatch.setattr(boards, "WORK_FOR_A_BOARD", 0)
    with pytest.raises(TapeteError, match=r"too rare .* found \d of 16"):
        dealt(recipe(*texts, **more), 16)
