from itertools import product
from random import Random

import pyspiel
import pytest
from endplay import types as endplay

import tapete
from tapete.core.cards import PACK, RANKS
from tapete.games.bridge import scoring
from tapete.games.bridge.auction import BIDS, STRAINS, Contract
from tapete.games.bridge.rules import build
from tapete.games.bridge.scoring import Honours, Result, Sheet


def rubber(*deals, **options):
    """Each deal is like `2H 0 8`: the contract, declarer's seat, and the tricks made."""
    rules, sheet = build({"scoring": "rubber", **options}), Sheet()
    for deal in deals:
        contract, declarer, tricks = deal.split()
        played = Contract(
            int(contract[0]), contract[1:].rstrip("X"), contract.count("X"), int(declarer)
        )
        sheet = scoring.add(rules, sheet, Result(played, int(tricks)))
    return sheet


def entries(sheet):
    return [(entry.side, entry.reason, entry.points) for entry in sheet.entries]


def test_above_and_below_the_line():
    assert entries(rubber("2H 0 8")) == [(0, "tricks", 60)]
    assert entries(rubber("2H 0 9")) == [(0, "tricks", 60), (0, "overtricks", 30)]
    assert entries(rubber("1SXX 1 7")) == [(1, "tricks", 120), (1, "doubled", 100)]


@pytest.mark.parametrize(
    "deal", ["1SXX 0 7", "3NT 0 9", "4H 2 10", "4S 0 10", "5C 0 11", "5D 2 11"]
)
def test_game_in_one_deal(deal):
    assert rubber(deal).games == (0,)


def test_part_scores_add_up_and_a_game_wipes_them_out():
    assert rubber("2H 0 8", "2D 2 8").games == (0,)
    assert rubber("2H 0 8", "3NT 1 9", "2D 2 8").games == (1,)
    assert rubber("4C 0 13").games == ()


def test_a_game_makes_a_side_vulnerable():
    assert entries(rubber("3NT 0 9", "1C 0 6", "1C 1 6"))[1:] == [
        (1, "undertricks", 100),
        (0, "undertricks", 50),
    ]


def test_the_rubber_bonus():
    assert (rubber("3NT 0 9", "3NT 0 9").total(0), rubber("3NT 0 9").over) == (900, False)
    assert rubber("3NT 0 9", "3NT 1 9", "3NT 0 9").total(0) == 700


def test_the_side_with_fewer_games_can_win():
    match = tapete.new("bridge", seed=1, honours=False)
    for auction, tricks in (("3NT", 9), ("P 7NT X", 6), ("3NT", 9)):
        for call in [*auction.split(), "P", "P", "P"]:
            match.play(match.waiting[0], f"call {call}")
        match.play(match.view(None)["contract"]["declarer"], f"claim {tricks}")
        for defender in match.waiting:
            match.play(defender, "accept")
    assert (match.view(0)["sheet"]["games"], match.scores) == ([0, 0], (900, 2000, 900, 2000))
    assert match.winners == (1, 3)


@pytest.mark.parametrize(
    ("deals", "bonuses"),
    [
        (("3NT 0 9", "1C 1 7"), [(0, 300), (1, 100)]),
        (("3NT 0 9", "3NT 1 9"), []),
        (("1C 0 7", "1C 1 7"), []),
        (("1C 1 7", "3NT 0 9"), [(0, 300)]),
    ],
)
def test_an_unfinished_rubber(deals, bonuses):
    sheet = rubber(*deals, deals=2)
    assert sheet.over
    assert [
        (side, points) for side, why, points in entries(sheet) if why == "unfinished"
    ] == bonuses


@pytest.mark.parametrize(
    ("east", "strain", "honours"),
    [
        ("AH KH QH JH TH", "H", Honours(1, 150)),
        ("AH KH JH TH", "H", Honours(1, 100)),
        ("AH KH QH", "H", None),
        ("AH KH QH JH TH", "S", None),
        ("AH AS AD AC", "NT", Honours(1, 150)),
    ],
)
def test_honours_score_for_either_side(east, strain, honours):
    assert scoring.honours_in([[], east.split(), [], []], Contract(4, strain, 0, 0)) == honours


def test_every_result_scores_as_in_endplay():
    penalties = (endplay.Penalty.passed, endplay.Penalty.doubled, endplay.Penalty.redoubled)
    for level, strain, doubled, tricks, vulnerable in product(
        range(1, 8), STRAINS, range(3), range(14), (False, True)
    ):
        theirs = endplay.Contract(
            level=level,
            denom=endplay.Denom.find(strain),
            declarer=endplay.Player.north,
            penalty=penalties[doubled],
            result=tricks - level - 6,
        ).score(endplay.Vul.both if vulnerable else endplay.Vul.none)
        assert (
            scoring.duplicate_score(Contract(level, strain, doubled, 0), tricks, vulnerable)
            == theirs
        )


def action(move):
    verb, word = move.split()
    if verb == "call":
        return 52 + ("P", "X", "XX", *BIDS).index(word)
    return RANKS.index(word[0]) * 4 + "CDHS".index(word[1])


@pytest.mark.parametrize("vulnerable", ["None", "NS", "EW", "All"])
def test_random_deals_agree_with_openspiel(vulnerable):
    sides = {
        "dealer_vul": vulnerable in ("NS", "All"),
        "non_dealer_vul": vulnerable in ("EW", "All"),
    }
    game = pyspiel.load_game("bridge", {"use_double_dummy_result": False, **sides})
    for seed in range(150):
        random = Random(f"{vulnerable}{seed}")
        pack = random.sample(PACK, 52)
        match = tapete.new("bridge", "duplicate", decks=[pack], deals=1, vulnerable=vulnerable)
        state = game.new_initial_state()
        for dealt in range(52):
            state.apply_action(action(f"play {pack[dealt % 4 * 13 + dealt // 4]}"))
        while not match.over:
            (seat,) = match.waiting
            legal = [move for move in match.legal(seat) if not move.startswith("claim")]
            assert (seat, sorted(map(action, legal))) == (
                state.current_player(),
                state.legal_actions(),
            )
            # Mostly the cheaper calls, or every auction would end in seven.
            move = random.choice(legal[:1] * 3 + legal[:6] if legal[0] == "call P" else legal)
            match.play(seat, move)
            state.apply_action(action(move))
        assert list(match.scores) == state.returns()
