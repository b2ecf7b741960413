"""In Spades the coach advises the lessons' card, and says what is at stake."""

import pytest

import tapete
from tapete.bots.strategy import Estimate
from tapete.coach import reasons, weighing
from tapete.coach.phrases import say
from tapete.coach.reasons.spades.cards import SpadesPosition
from tapete.core.moves import Move
from tests.coach.test_reasons import is_true
from tests.coach.truth.spades import Spades
from tests.support.scripts import pack_of, play_all

HANDS = [
    "AS KS 9S 2H 3H 4H KD QD AC KC QC JC TC",
    "2S 3S 4S 5S 6S 7S 8H 5H AD 6D 4D 3D 2D",
    "8S TS AH KH QH 7D 8D 9D 2C 3C 4C 5C 6C",
    "QS JS 6H 7H 9H TH JH 5D TD JD 7C 8C 9C",
]
NOTHING = dict.fromkeys(
    ("set", "rivals-set", "nil-fails", "partner-nil-fails", "bags", "tricks"), 0.0
)


@pytest.fixture(autouse=True)
def no_second_search(monkeypatch):
    monkeypatch.setattr(weighing, "weigh_again", lambda *_: None)


def told(bids, cards, *weighed, hands=HANDS, error=0.5):
    """The advised move and its reason, from each move's value and stakes. The expert's is first."""
    match = tapete.new("spades", decks=[pack_of(*hands, size=13)], first=0)
    seen = play_all(play_all(match, "bid", bids), "play", cards).seen_by(match.waiting[0])
    estimates = [
        Estimate(Move(seen.offers[0].verb, (choice,)), value, error, NOTHING | stakes, 100)
        for choice, value, stakes in weighed
    ]
    estimates = reasons.advised(seen, estimates)
    move = estimates[0].move
    reason, truth = (
        reasons.for_move(seen, move, estimates),
        Spades(match._snapshot, seen.seat, move),
    )
    assert all(is_true(truth, one) for one in reason.sentences if one.code.startswith("why-"))
    assert say(reason, "es", "ABCD")
    return move.args[0], say(reason, "en", "ABCD")


def test_in_a_tie_a_nil_ducks_with_its_highest_loser():
    card, words = told("5 0 3 3", "KD", ("2D", 0, {}), ("6D", -1, {}), ("AD", -150, {}))
    assert card == "6D"
    assert "highest card that still loses: 6♦" in words


@pytest.mark.parametrize(
    ("bids", "cards", "weighed", "parts"),
    [
        (
            "5 0 3 3",
            "AC",
            [("8H", 0, {"nil-fails": 0.3}), ("AD", -60, {"nil-fails": 0.6, "bags": 2})],
            ["A♦ can wait", "your nil fails 6 times in 10 with A♦, and 3 times in 10 with 8♥"],
        ),
        (
            "5 3 3 2",
            "AC",
            [("2S", 0, {"set": 0.2}), ("5H", -30, {"set": 0.5, "rivals-set": 0.1})],
            ["trumping with 2♠", "fails its contract 5 times in 10 with 5♥"],
        ),
        (
            "5 1 3 1",
            "AC",
            [("8H", 0, {"bags": 1}), ("2S", -7, {"bags": 1.6})],
            ["usual card is 2♠", "is a bag: do not trump", "bag about 6 times in 10 with 2♠"],
        ),
        (
            "5 0 3",
            "",
            [("0", 0, {"nil-fails": 0.4}), ("1", -20, {})],
            ["Your partner bid nil too", "this nil succeeds 6 times in 10"],
        ),
    ],
)
def test_the_reason_goes_with_the_largest_stake(bids, cards, weighed, parts):
    choice, words = told(bids, cards, *weighed)
    assert choice == weighed[0][0]
    assert [part for part in parts if part not in words] == [], words


def test_a_bid_counts_only_on_what_the_hand_has():
    flat = ["AS 3S 2S QH 9H 8H QD 8D 5D 4D AC QC 6C", "", "", ""]
    words = told("", "", ("3", 0, {}), ("1", -20, {}), hands=flat)[1]
    assert words.endswith("the rest should come from your lesser cards.")
    assert "from your long spades, and trumping" in told("5", "", ("5", 0, {}), ("3", -20, {}))[1]


def test_a_cautious_bid_says_why():
    words = told("", "", ("2", 0, {"set": 0.1, "tricks": 3}), ("4", -40, {"set": 0.6}))[1]
    assert "exception. Bid 2 to be safe" in words
    assert "can expect about 3 tricks. In the simulations, your side fails" in words


def test_a_bid_gets_no_figure_that_any_lower_bid_would_win():
    words = told("", "", ("1", 0, {"set": 0.1, "tricks": 4}), ("2", -40, {"set": 0.6}))[1]
    assert "fails" not in words
    assert "cannot rely" not in words


def test_a_count_that_is_far_behind_is_not_excused_by_noise():
    assert told("", "", ("2", 0, {}), ("4", -40, {}), error=25)[0] == "2"
    assert told("", "", ("2", 0, {}), ("4", -10, {}), error=25)[0] == "4"


def test_saving_a_partners_nil_is_told_before_saving_a_card():
    hands = ["2D", "7D", "6D", "TD 8D 4D"]
    weighed = ("8D", 0, {}), ("TD", -3, {}), ("4D", -90, {})
    words = told("3 0 3 3", "2D 7D 6D", *weighed, hands=hands)[1]
    assert words.startswith("Your partner bid nil, and is winning the trick with 7♦")


@pytest.mark.parametrize(
    ("bids", "cards", "weighed", "opening"),
    [
        ("5 3 0 3", "", ("2H", "3H", "AC"), "With your partner’s nil still alive, the usual card"),
        ("5 0 3 3", "", ("AC", "KD", "2H"), "With a rival’s nil still alive, the usual card is 2♥"),
    ],
)
def test_a_card_that_neglects_a_nil_is_an_exception(bids, cards, weighed, opening):
    first, *others = weighed
    worse = [(card, -30, {"bags": 2}) for card in others]
    words = told(bids, cards, (first, 0, {"rivals-set": 0.5}), *worse)[1]
    assert words.startswith(opening)
    assert not [word for word in ("bag", "contract", "Cash") if word in words]


def test_a_cover_is_kept_for_partners_nil_even_at_the_price_of_a_bag():
    hands = ["AD", "8D", "2D", "KD 9D 3D"]
    weighed = ("KD", 0, {}), ("9D", -4, {"bags": 0.4}), ("3D", -4, {"bags": 0.4})
    card, words = told("3 0 3 1", "AD 8D 2D", *weighed, hands=hands)
    assert card == "3D"
    assert "to cover it later" in words


def test_a_discard_under_a_rivals_nil_says_not_to_trump():
    words = told("0 3 3 3", "TC", ("AD", 0, {}), ("2S", -60, {}))[1]
    assert words.endswith("is winning the trick with 10♣: do not trump.")


def test_a_discard_is_not_explained_by_a_winner_that_any_other_would_keep():
    words = told("5 3 3 2", "AC", ("5H", 0, {}), ("AD", -30, {}), ("2D", -1, {}), ("2S", -9, {}))[1]
    assert "keep A♦" not in words


def test_to_play_low_is_to_play_the_lowest_of_equal_cards():
    weighed = ("4C", 0, {}), ("3C", 0, {}), ("2C", 0, {})
    assert told("5 3 3 2", "AC 2S", *weighed)[0] == "2C"


def position(bids, cards, hands):
    match = tapete.new("spades", decks=[pack_of(*hands, size=13)], first=0)
    play_all(play_all(match, "bid", bids), "play", cards)
    return SpadesPosition(match.seen_by(match.waiting[0]))


def test_the_usual_ruff_is_the_lowest_that_wins():
    assert position("5 3 3 2", "AC", HANDS).usual("7S") == "2S"


def test_a_nil_throws_from_a_suit_that_it_cannot_duck():
    hands = ["AH", "KC 7C 6C 5C 4C 3C 2C 8C 8D 5S 4S 3S 2S", "", ""]
    assert position("5 0 3 3", "AH", hands).usual("KC") == "8D"
