import pytest

import tapete
from tapete.core.cards import PACK, of_suit, without
from tapete.games.hearts import HEARTS
from tapete.games.hearts.scoring import score_deal
from tests.support.scripts import pack_of, play_all


def rules_of(preset=None, **options):
    return tapete.new("hearts", preset, **options)._snapshot.rules


def points(match):
    return [seat["points"] for seat in match.view(None)["seats"]]


@pytest.mark.parametrize(
    ("preset", "options", "hand", "aside", "removed"),
    [
        ("two", {}, 13, 26, ""),
        ("three", {}, 17, 0, "2D"),
        ("three", {"spare": "kitty"}, 17, 1, ""),
        ("black-maria", {}, 17, 0, "2C"),
        ("black-maria", {"seats": 4}, 13, 0, ""),
        ("five", {}, 10, 2, ""),
        ("five", {"spare": "remove"}, 10, 0, "2D 2C"),
        *[
            ("cancellation", {"seats": seats}, hand, kitty, "")
            for seats, hand, kitty in [(6, 17, 2), (7, 14, 6), (8, 13, 0), (9, 11, 5), (10, 10, 4)]
        ],
    ],
)
def test_what_is_dealt(preset, options, hand, aside, removed):
    view = tapete.new("hearts", preset, **options).view(0)
    assert (len(view["hand"]), view["kitty_size"] + view["dead_hand_size"]) == (hand, aside)
    assert set(PACK) - set(rules_of(preset, **options).pack) == set(removed.split())


@pytest.mark.parametrize("preset", HEARTS.presets)
def test_changing_the_seats_alone_gives_a_working_game(preset):
    for seats in range(2, 11):
        assert tapete.new("hearts", preset, seats=seats).seats == seats


@pytest.mark.parametrize(
    ("preset", "options", "elsewhere", "expected"),
    [
        ("classic", {}, "", (0, 26, 26, 26)),
        ("classic", {"moon": "new"}, "", (-26, 0, 0, 0)),
        ("classic", {"moon": "off"}, "", (26, 0, 0, 0)),
        ("classic", {}, "2H", (25, 1, 0, 0)),
        ("short", {}, "", (0, 26, 26, 26)),
        ("jack", {}, "", (-10, 26, 26, 26)),
        ("jack", {}, "JD", (0, 16, 26, 26)),
        ("jack", {"bonus": "TD", "moon": "new"}, "JD", (-36, 0, 0, 0)),
        ("omnibus", {}, "", (-10, 26, 26, 26)),
        ("omnibus", {}, "JD", (26, -10, 0, 0)),
        ("spot", {}, "", (0, 129, 129, 129)),
        ("spot", {}, "AH 2H", (113, 16, 0, 0)),
        ("black-maria", {}, "", (0, 43, 43)),
        ("black-maria", {}, "AS", (36, 7, 0)),
        ("three", {}, "", (0, 26, 26)),
        ("five", {}, "", (0, 26, 26, 26, 26)),
        ("two", {}, "", (26, 0)),
        ("cancellation", {}, "", (0, 52, 52, 52, 52, 52)),
        ("cancellation", {}, "QS", (39, 13, 0, 0, 0, 0)),
        ("omnibus", {"seats": 6}, "", (-20, 52, 52, 52, 52, 52)),
        ("omnibus", {"seats": 6}, "JD", (42, -10, 0, 0, 0, 0)),
    ],
)
def test_each_moon(preset, options, elsewhere, expected):
    rules = rules_of(preset, **options)
    taken = [without(rules.pack, elsewhere.split()), elsewhere.split()] + [()] * (rules.seats - 2)
    assert score_deal(rules, taken).points == expected


def play_on(match, until=lambda: False):
    while not match.over and not until():
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])


def test_the_kitty_is_seen_by_its_taker_alone_and_counts():
    dealt = pack_of("3C", "4C", "AC", "5C", "6C", pack=without(PACK, ["QS", "2C"]), size=10)
    match = tapete.new("hearts", "five", decks=[[*dealt, "QS", "2C"]], passing=["hold"], deals=1)
    assert match.legal(0) == ["play 3C"]
    play_all(match, "play", "3C 4C AC 5C 6C")
    assert [match.view(seat)["kitty"] for seat in (2, 0, None)] == [["QS", "2C"], [], []]
    assert [match.view(seat)["kitty_points"] for seat in (2, 0, None)] == [13, 0, 0]
    assert match.view(0)["kitty_taker"] == 2
    assert points(match) == [0] * 5
    play_on(match)
    assert match.view(0)["sheet"][0]["kitty"] == {"seat": 2, "points": 13}
    assert match.scores[2] >= 13 or sum(match.scores) == 4 * 26
    assert sum(match.scores) in (26, 4 * 26)


def test_a_heart_in_the_kitty_does_not_break_hearts():
    dealt = pack_of("2C", "4C", "AC", "5C", "6C", pack=without(PACK, ["2H", "3H"]), size=10)
    match = tapete.new("hearts", "five", decks=[[*dealt, "2H", "3H"]], passing=["hold"])
    assert not play_all(match, "play", "2C 4C AC 5C 6C").view(2)["hearts_broken"]


def test_two_seats_open_freely_when_no_club_was_dealt():
    pack = [*of_suit(PACK, "S"), *of_suit(PACK, "D"), *of_suit(PACK, "H"), *of_suit(PACK, "C")]
    match = tapete.new("hearts", "two", decks=[pack], passing=["hold"], first=1, deals=1)
    assert len(match.legal(1)) == 13
    play_on(match)
    assert match.scores == (0, 13)


def cancellation(*hands):
    pack = pack_of(*hands, pack=PACK * 2, size=17)
    return tapete.new("hearts", "cancellation", decks=[pack], deals=1)


def test_equal_cards_cannot_win():
    match = cancellation("3C", "AC", "KC", "AC", "4C", "KC")
    assert play_all(match, "play", "3C AC KC AC 4C KC").waiting == (4,)


def test_a_wholly_cancelled_first_trick_waits_with_the_kitty():
    match = cancellation("2C 5D", "2C 6D", "3C AD", "3C 7D", "4C 8D", "4C 9D")
    view = play_all(match, "play", "2C 2C 3C 3C 4C 4C").view(0)
    assert (match.waiting, view["carried_tricks"], view["kitty_size"]) == ((0,), 1, 2)
    view = play_all(match, "play", "5D 6D AD 7D 8D 9D").view(2)
    assert (view["seats"][2]["tricks"], view["carried_tricks"], len(view["kitty"])) == (2, 0, 2)


def test_the_leader_takes_all_that_waits_after_a_cancelled_last_trick():
    # Neighbours hold equal hands and play alike, so no trick is ever won.
    cards = without(PACK, ["2H"])
    hands = [cards[17 * (seat // 2) : 17 * (seat // 2 + 1)] for seat in range(6)]
    pack = [card for hand in hands for card in hand] + ["2H", "2H"]
    match = tapete.new("hearts", "cancellation", decks=[pack], deals=1, first=2, moon="off")
    play_on(match, until=lambda: match.view(None)["tricks_played"] == 16)
    assert match.view(None)["carried_tricks"] == 16
    play_on(match)
    assert match.scores == (0, 0, 52, 0, 0, 0)


def test_two_equal_cards_can_be_passed_together():
    pack = pack_of("QS QS 2C", *[""] * 5, pack=PACK * 2, size=17)
    match = tapete.new("hearts", "cancellation", decks=[pack], passing=["left"])
    assert match.legal(0).count("pass QS QS 2C") == 1
    match.play(0, "pass QS 2C QS")
    assert "QS" not in match.view(0)["hand"]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"seats": 6, "opening": "club"}, ("opening", "seats")),
        ({"seats": 7, "spare": "remove"}, ("spare", "seats")),
        ({"seats": 2, "passing": ["left2"]}, ("passing", "seats")),
        ({"seats": 2, "moon": "old"}, ("moon", "seats")),
        ({"seats": 5, "passing": ["across"]}, ("passing", "seats")),
        ({"moon_needs_bonus": True}, ("moon_needs_bonus", "bonus")),
        ({"first": 4}, ("first", "seats")),
    ],
)
def test_options_that_cannot_work_together_are_both_named(options, names):
    with pytest.raises(tapete.BadRules, match=f"{names[0]}=.* and {names[1]}=") as caught:
        tapete.new("hearts", **options)
    assert caught.value.code == "options-conflict"
